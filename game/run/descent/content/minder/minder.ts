import { asNumber } from '../../../content/units';
import type { Boss } from '../../boss';
import type { Foe } from '../../foe';
import { BEDTIME } from './bedtime';
import { seek } from './dare';
import { BPM } from './hands';
import { MANNERS } from './manners';
import { PLAYTIME } from './playtime';

export const MINDER_BOSS: Boss = {
  bpm: BPM,
  phases: [PLAYTIME, MANNERS, BEDTIME],
  encore: 'We do not get down until *everyone has finished.*',
  sameSpot: 'How many times *have I told you?*',
  dareMovement: seek,
};

export const MINDER: Foe = {
  fighter: {
    id: 'minder',
    name: 'The Minder',
    faction: 'fallen',
    tagline: 'Until somebody comes to fetch them.',
    accent: '#ff6b57',
    unlockLevel: Infinity,
    stats: { hp: 640, atk: 14, def: 2, spd: 0 },
    special: {
      name: 'House Rules',
      power: { label: 'Phases', base: 3, perRank: 0, format: asNumber },
      describe: (phases) => `Fights in ${phases} parts`,
    },
    asEnemy: {
      patterns: [],
      lines: {
        start: PLAYTIME.line,
        half: MANNERS.line,
        beaten: 'But who will do the buttons?',
        victorious: 'There. Fast asleep.',
      },
    },
  },
  boss: MINDER_BOSS,
  dareId: 'hide',
  lines: {
    dare: 'One last game. I shall count, and you shall not be found.',
    fallback: 'One last game. I shall count, and you shall not be found.',
    passed: 'I looked everywhere. Oh, well done.',
    failed: 'Found you. I always find them.',
    spared: 'You have come to fetch them. All of them? Then I shall get their coats.',
  },
  taunts: [],
  jeer: '*Now* look at your knees.',
  greetings: {
    spared: 'You said you would be back by six.',
    felled: 'You broke my face. We say sorry in this house.',
    fellTo: 'Up already? I put you down for ever.',
  },
};
