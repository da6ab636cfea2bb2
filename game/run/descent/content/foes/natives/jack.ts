import { asNumber } from '../../../../content/units';
import type { Foe } from '../../../foe';
import { popGoes } from '../../waves/pop-goes';
import { woundUp } from '../../waves/wound-up';

export const jack: Foe = {
  fighter: {
    id: 'jack',
    name: 'Jack',
    faction: 'fallen',
    tagline: 'Wound up, and waiting.',
    accent: '#ffb03c',
    unlockLevel: Infinity,
    stats: { hp: 30, atk: 10, def: 2, spd: 0 },
    special: {
      name: 'Surprise',
      power: { label: 'Power', base: 14, perRank: 4, format: asNumber },
      describe: (more) => `Your first blow of a battle deals ${more} more`,
      onStrike(_fight, more, blow, own) {
        if (!own.isSpent) blow.bonus += more;
        own.isSpent = true;
      },
    },
    asEnemy: {
      patterns: [popGoes, woundUp],
      lines: {
        start: 'Go on. Turn the handle. Nothing will happen.',
        half: 'You have bent my spring! I only have the one!',
        beaten: 'Back in the box, then.',
        victorious: 'Surprise!',
      },
    },
  },
  dareId: 'still',
  lines: {
    dare: 'Three goes. If you jump, I win.',
    fallback: 'Bet you flinch.',
    passed: 'You did not jump. Everybody jumps.',
    failed: 'You jumped! Oh, that is the stuff.',
    spared: 'You mean I can just stay out?',
  },
  rally: 'Bet you did not see this coming!',
  taunts: ['Wait for it. *Wait for it.*', 'Round and round and *round.*', 'Not yet. *NOW!*'],
  jeer: '*Boing.*',
  greetings: {
    spared: 'I left the lid open. It is ruining my timing.',
    felled: 'Do you know how dark it is in there?',
    fellTo: 'Act surprised. You did it so well before.',
  },
};
