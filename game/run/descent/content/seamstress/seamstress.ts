import { asNumber } from '../../../content/units';
import type { Boss } from '../../boss';
import type { Foe } from '../../foe';
import { CUTTING } from './cutting';
import { theEye } from './dare';
import { MEASURING } from './measuring';
import { SEWING } from './sewing';
import { BPM } from './workbox';

const SEAMSTRESS_BOSS: Boss = {
  bpm: BPM,
  phases: [MEASURING, CUTTING, SEWING],
  encore: 'I do not stop *in the middle of a row.*',
  sameSpot: 'Twice through one hole? *It tears.*',
  dareMovement: theEye,
};

export const SEAMSTRESS: Foe = {
  fighter: {
    id: 'seamstress',
    name: 'The Seamstress',
    faction: 'fallen',
    tagline: 'Four worlds, and one thread.',
    accent: '#c9b4ff',
    unlockLevel: Infinity,
    stats: { hp: 1080, atk: 25, def: 2, spd: 0 },
    special: {
      name: 'Invisible Mending',
      power: { label: 'Phases', base: 3, perRank: 0, format: asNumber },
      describe: (phases) => `Fights in ${phases} parts`,
    },
    asEnemy: {
      patterns: [],
      lines: {
        start: MEASURING.line,
        half: CUTTING.line,
        beaten: 'Oh. That was the knot.',
        victorious: 'Pull through, and again.',
      },
    },
  },
  boss: SEAMSTRESS_BOSS,
  dareId: 'thread',
  lines: {
    dare: 'My eyes are going. Thread yourself.',
    fallback: 'My eyes are going. Thread yourself.',
    passed: 'First time. I have never done it first time.',
    failed: 'Lick the end, and try again.',
    spared: 'Hold this a moment. Just a moment. Oh, my hands.',
  },
  taunts: [],
  jeer: 'That is what *thimbles* are for.',
  greetings: {
    spared: 'I had a sit down. It came undone. Again, please.',
    felled: 'Do you know how long that took to pick up?',
    fellTo: 'One more stitch. It is always one more.',
  },
};
