import { fromEnd, ORB } from '../../../content/pattern-kit';
import { asNumber } from '../../../content/units';
import { type Boss, type Movement, run } from '../../boss';
import type { Foe } from '../../foe';

const draft = (id: string, name: string): Movement => ({
  id,
  name,
  line: name,
  volleys: [],
  beats: 16,
  score: run(0, 12, 1, (boss) => {
    const gate = fromEnd(1, boss.wave.soul.x);
    boss.perform('pin', gate, 1, [{ ...gate, shape: ORB, speed: 4 }]);
  }),
});

export const SEAMSTRESS_BOSS: Boss = {
  bpm: 100,
  phases: [
    {
      name: 'Measuring',
      line: 'There you are, needle. *You are late.*',
      movements: [
        draft('seamstress-pins', 'Pins'),
        draft('seamstress-tape', 'Inside Leg'),
        draft('seamstress-tether', 'On a Thread'),
      ],
    },
    {
      name: 'Cutting',
      line: 'Measure twice. *That was twice.*',
      movements: [
        draft('seamstress-shears', 'Shears'),
        draft('seamstress-hem', 'Edge to Edge'),
        draft('seamstress-unpick', 'Unpicking'),
      ],
    },
    {
      name: 'Sewing',
      line: 'If I let go, it *all* comes apart.',
      movements: [
        draft('seamstress-loom', 'Warp and Weft'),
        draft('seamstress-drawstring', 'Drawstring'),
        draft('seamstress-sampler', 'The Sampler'),
      ],
    },
  ],
  encore: 'I do not stop *in the middle of a row.*',
  sameSpot: 'Twice through one hole? *It tears.*',
  dareMovement: draft('seamstress-eye', 'The Eye'),
};

export const SEAMSTRESS: Foe = {
  fighter: {
    id: 'seamstress',
    name: 'The Seamstress',
    faction: 'fallen',
    tagline: 'Four worlds, and one thread.',
    accent: '#c9b4ff',
    unlockLevel: Infinity,
    stats: { hp: 780, atk: 11, def: 2, spd: 0 },
    special: {
      name: 'Invisible Mending',
      power: { label: 'Phases', base: 3, perRank: 0, format: asNumber },
      describe: (phases) => `Fights in ${phases} parts`,
    },
    asEnemy: {
      patterns: [],
      lines: {
        start: SEAMSTRESS_BOSS.phases[0].line,
        half: SEAMSTRESS_BOSS.phases[1].line,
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
