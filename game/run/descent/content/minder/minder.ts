import { fromEnd, ORB } from '../../../content/pattern-kit';
import { asNumber } from '../../../content/units';
import { type Boss, type Movement, run } from '../../boss';
import type { Foe } from '../../foe';

const draft = (id: string, name: string): Movement => ({
  id,
  name,
  line: name,
  volleys: [],
  beats: 24,
  score: run(0, 12, 1, (boss) => {
    const gate = fromEnd(1, boss.wave.soul.x);
    boss.perform('toss', gate, 1, [{ ...gate, shape: ORB, speed: 4 }]);
  }),
});

export const MINDER_BOSS: Boss = {
  bpm: 150,
  phases: [
    {
      name: 'Playtime',
      line: 'Another one nobody came for. *In you come.*',
      movements: [
        draft('minder-catch', 'Catch'),
        draft('minder-hopscotch', 'Hopscotch'),
        draft('minder-roundabout', 'The Roundabout'),
      ],
    },
    {
      name: 'Manners',
      line: 'I am not angry. I am *disappointed.*',
      movements: [
        draft('minder-statues', 'Statues'),
        draft('minder-tea', 'Tea Party'),
        draft('minder-swing', 'The Swing'),
      ],
    },
    {
      name: 'Bedtime',
      line: 'Somebody is overtired. *It is me.*',
      movements: [
        draft('minder-mobile', 'The Mobile'),
        draft('minder-tuck', 'Tucking In'),
        draft('minder-lullaby', 'Lullaby'),
      ],
    },
  ],
  encore: 'We do not get down until *everyone has finished.*',
  sameSpot: 'How many times *have I told you?*',
  dareMovement: draft('minder-hide', 'Hide and Seek'),
};

export const MINDER: Foe = {
  fighter: {
    id: 'minder',
    name: 'The Minder',
    faction: 'fallen',
    tagline: 'Until somebody comes to fetch them.',
    accent: '#ff6b57',
    unlockLevel: Infinity,
    stats: { hp: 560, atk: 10, def: 2, spd: 0 },
    special: {
      name: 'House Rules',
      power: { label: 'Phases', base: 3, perRank: 0, format: asNumber },
      describe: (phases) => `Fights in ${phases} parts`,
    },
    asEnemy: {
      patterns: [],
      lines: {
        start: MINDER_BOSS.phases[0].line,
        half: MINDER_BOSS.phases[1].line,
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
