import { asNumber } from '../../../../content/units';
import type { Foe } from '../../../foe';
import { pincushion } from '../../waves/pincushion';
import { takenIn } from '../../waves/taken-in';

export const dummy: Foe = {
  fighter: {
    id: 'dummy',
    name: 'Dummy',
    faction: 'bonecraft',
    tagline: 'Everybody’s size, and nobody.',
    accent: '#d8d2ea',
    unlockLevel: Infinity,
    stats: { hp: 38, atk: 9, def: 4, spd: 0 },
    special: {
      name: 'Allowance',
      power: { label: 'Power', base: 7, perRank: 2, format: asNumber },
      describe: (more) => `A blow that is not Perfect deals ${more} more`,
      onStrike(_fight, more, blow) {
        if (blow.grade !== 'perfect') blow.bonus += more;
      },
    },
    asEnemy: {
      patterns: [pincushion, takenIn],
      lines: {
        start: 'That is a nice self. May I try it on?',
        half: 'It pinches. Is it meant to pinch?',
        beaten: 'It did not suit me anyway.',
        victorious: 'A little tight across the soul.',
      },
    },
  },
  dareId: 'still',
  lines: {
    dare: 'Stand as I do, while I count the pins in.',
    fallback: 'Do not crease. I am wearing you later.',
    passed: 'You would have made a lovely dummy.',
    failed: 'You breathed. They always breathe.',
    spared: 'You said “you”. To me.',
  },
  rally: 'I know all her measurements.',
  taunts: ['Arms *out.*', 'I shall have to *take you in.*', 'Just a little *off the top.*'],
  jeer: 'Was that *a pin?*',
  greetings: {
    spared: 'I have been trying out an opinion. I like green.',
    felled: 'I have been reupholstered. Ask me if I felt it.',
    fellTo: 'I wore you for a day. Nobody noticed.',
  },
};
