import { asNumber } from '../../../content/units';
import type { Boss } from '../../boss';
import type { Foe } from '../../foe';
import { FUGUE } from './fugue';
import { PRELUDE } from './prelude';
import { cadenza, REQUIEM } from './requiem';

export const ORGANIST_BOSS: Boss = {
  bpm: 120,
  phases: [PRELUDE, FUGUE, REQUIEM],
  encore: 'Sit down. The piece is *not finished.*',
  sameSpot: 'The same spot? Then *louder.*',
  dareMovement: cadenza,
};

export const ORGANIST: Foe = {
  fighter: {
    id: 'organist',
    name: 'The Organist',
    faction: 'bonecraft',
    tagline: 'Still waiting for the applause.',
    accent: '#ff6a24',
    unlockLevel: Infinity,
    stats: { hp: 360, atk: 9, def: 2, spd: 0 },
    special: {
      name: 'Voluntary',
      power: { label: 'Phases', base: 3, perRank: 0, format: asNumber },
      describe: (phases) => `Plays in ${phases} parts`,
    },
    asEnemy: {
      patterns: [],
      lines: {
        start: PRELUDE.line,
        half: FUGUE.line,
        beaten: 'It wanted only one more bar.',
        victorious: 'A rest. You played that beautifully.',
      },
    },
  },
  boss: ORGANIST_BOSS,
  dareId: 'cadenza',
  lines: {
    dare: 'Listen, then. Stay in my light, and do not spoil one note.',
    fallback: 'Do not spoil one note.',
    passed: 'You heard it. You heard all of it.',
    failed: 'From the top. It is always from the top.',
    spared: 'So that is how it ends. It ends quietly.',
  },
  taunts: [],
  jeer: 'You are dying *off the beat.*',
  greetings: {
    spared: 'My audience! I have written a second ending. It is harder.',
    felled: 'You stopped me one bar short. We shall take it again.',
    fellTo: 'Your last performance is the pipe on the left.',
  },
};
