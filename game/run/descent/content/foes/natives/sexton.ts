import { asPercent } from '../../../../content/units';
import type { Foe } from '../../../foe';
import { sixFeet } from '../../waves/six-feet';
import { spadework } from '../../waves/spadework';

export const sexton: Foe = {
  fighter: {
    id: 'sexton',
    name: 'Sexton',
    faction: 'bonecraft',
    tagline: 'Has a place for everyone.',
    accent: '#8fe3a8',
    unlockLevel: Infinity,
    stats: { hp: 36, atk: 8, def: 3, spd: 0 },
    special: {
      name: 'Last Spadeful',
      power: { label: 'Power', base: 0.3, perRank: 0.1, format: asPercent },
      describe: (more) => `Blows deal ${more} more to a foe under half its health`,
      onStrike({ state, enemy }, more, blow) {
        if (state.enemyHp * 2 < enemy.stats.hp) blow.multiplier *= 1 + more;
      },
    },
    asEnemy: {
      patterns: [sixFeet, spadework],
      lines: {
        start: 'Hold still. I am guessing your length.',
        half: 'Halfway down. That is where the clay starts.',
        beaten: 'Well, it is dug. Shame to waste it.',
        victorious: 'Fits like a glove.',
      },
    },
  },
  dareId: 'fetch',
  lines: {
    dare: 'Three of my tenants have got out. Round them up.',
    fallback: 'Keep off the graves.',
    passed: 'All tucked in. You have the touch.',
    failed: 'They will be all over the crypt by morning.',
    spared: 'I will put potatoes in yours.',
  },
  rally: 'I have dug one his size, too.',
  taunts: ['Mind the *hole.*', 'Six feet. *I can do seven.*', 'Earth to earth. *Catch.*'],
  jeer: 'One foot *in.*',
  greetings: {
    spared: 'The potatoes are doing well. I dug you a fresh one.',
    felled: 'I had to fill myself in. It took all night.',
    fellTo: 'I put you somewhere. I distinctly remember.',
  },
};
