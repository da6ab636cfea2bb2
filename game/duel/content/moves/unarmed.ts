// What each school's armour teaches.

import type { Stance } from '../../../body/stance';
import { FIST_GUARD } from '../../../body/stances';
import type { School } from '../../item';
import type { StringSet } from '../../technique';
import { formsOf } from './forms';

const SWEEP = {
  leg: 'rear',
  height: 0.16,
  rise: -0.46,
  turn: 0.7,
  force: 'crushing',
  beats: 'standing',
} as const;

export const KICKS: Record<School, (stance: Stance) => StringSet> = {
  bastion(stance) {
    const { kick } = formsOf(stance);
    return {
      neutral: [
        kick('Door Kick', [15, 5, 22], {
          leg: 'rear',
          height: 1.05,
          step: 0.5,
          damage: 7,
          force: 'heavy',
        }),
      ],
      forward: [
        kick('Battering Heel', [21, 5, 24], {
          leg: 'rear',
          height: 1.2,
          step: 1,
          turn: 0.9,
          damage: 10,
          force: 'crushing',
        }),
      ],
      back: [
        kick('Shin Breaker', [15, 4, 22], {
          leg: 'lead',
          height: 0.4,
          step: 0.4,
          turn: 0.4,
          damage: 5,
          beats: 'standing',
        }),
      ],
      up: [
        kick('Falling Beam', [23, 7, 26], {
          leg: 'rear',
          height: 1.05,
          step: 0.6,
          falls: true,
          damage: 10,
          force: 'crushing',
          beats: 'ducking',
        }),
      ],
      down: [kick('Clear the Floor', [22, 5, 28], { ...SWEEP, step: 0.6, damage: 8 })],
      upForward: [
        kick('Thrown Boulder', [22, 9, 26], {
          leg: 'lead',
          height: 1.3,
          step: 2,
          rise: 0.4,
          damage: 10,
          force: 'crushing',
        }),
      ],
    };
  },
  reed(stance) {
    const { kick, flipKick } = formsOf(stance);
    return {
      neutral: [
        kick('Reed Flick', [12, 4, 20], {
          leg: 'lead',
          height: 1.1,
          step: 0.4,
          turn: 0.4,
          damage: 4,
        }),
        kick('Reed Whip', [15, 5, 24], {
          leg: 'rear',
          height: 1.55,
          step: 0.6,
          turn: 1,
          damage: 6,
          force: 'heavy',
        }),
      ],
      forward: [
        kick('Turning Tide', [21, 5, 24], {
          leg: 'rear',
          height: 1.5,
          step: 1,
          turn: 1,
          spins: true,
          damage: 8,
          force: 'crushing',
        }),
      ],
      back: [
        kick('Willow Drop', [23, 7, 24], {
          leg: 'rear',
          height: 1.05,
          step: 0.6,
          falls: true,
          damage: 7,
          force: 'heavy',
          beats: 'ducking',
        }),
      ],
      up: [flipKick('Kingfisher', [13, 8, 30], { damage: 8, force: 'crushing' })],
      down: [kick('Skimming Stone', [20, 5, 26], { ...SWEEP, step: 0.8, damage: 7 })],
      upForward: [
        kick('Crane Crosses', [20, 10, 24], {
          leg: 'lead',
          height: 1.45,
          step: 2.4,
          rise: 0.55,
          turn: 0.9,
          damage: 7,
          force: 'crushing',
        }),
      ],
    };
  },
  glass(stance) {
    const { kick } = formsOf(stance);
    return {
      neutral: [kick('Glint', [11, 4, 26], { leg: 'lead', height: 1.15, step: 0.35, damage: 6 })],
      forward: [
        kick('Straight Edge', [14, 4, 30], {
          leg: 'lead',
          height: 1.25,
          step: 0.8,
          turn: 1,
          damage: 8,
          force: 'heavy',
        }),
      ],
      back: [
        kick('Mirror Turn', [22, 4, 30], {
          leg: 'rear',
          height: 1.15,
          step: 0.6,
          turn: 1,
          spins: true,
          damage: 10,
          force: 'crushing',
        }),
      ],
      up: [
        kick('High Noon', [13, 5, 32], {
          leg: 'rear',
          height: 1.62,
          step: 0.6,
          turn: 0.5,
          damage: 7,
          force: 'crushing',
        }),
      ],
      down: [kick('Long Shadow', [17, 4, 34], { ...SWEEP, step: 0.55, damage: 7 })],
      upForward: [
        kick('Shooting Star', [18, 8, 32], {
          leg: 'lead',
          height: 1.25,
          step: 2,
          rise: 0.35,
          turn: 0.6,
          damage: 9,
          force: 'crushing',
        }),
      ],
    };
  },
};

const { punch, barge } = formsOf(FIST_GUARD);

/** For a fighter who has been disarmed. */
export const PUNCHES: Record<School, StringSet> = {
  bastion: {
    neutral: [
      punch('Brick', [13, 4, 20], { hand: 'L', height: 1.3, step: 0.45, damage: 6 }),
      punch('Second Brick', [15, 4, 26], {
        hand: 'R',
        height: 1.42,
        step: 0.55,
        damage: 7,
        force: 'heavy',
      }),
    ],
    forward: [barge('Wall Walks', [18, 5, 26], { step: 1.2, damage: 9, force: 'crushing' })],
    up: [
      punch('Chimney', [17, 5, 28], {
        hand: 'R',
        height: 1.75,
        step: 0.55,
        damage: 9,
        force: 'crushing',
      }),
    ],
    down: [
      punch('Foundation', [19, 4, 26], {
        hand: 'R',
        height: 1.15,
        step: 0.6,
        damage: 6,
        aim: 'low',
      }),
    ],
  },
  reed: {
    neutral: [
      punch('Drop', [10, 4, 16], { hand: 'L', height: 1.42, step: 0.45, damage: 3 }),
      punch('Drizzle', [11, 4, 18], { hand: 'R', height: 1.25, step: 0.5, damage: 4 }),
      punch('Downpour', [13, 4, 24], {
        hand: 'L',
        height: 1.7,
        step: 0.6,
        damage: 6,
        force: 'heavy',
      }),
    ],
    forward: [
      punch('Gust', [16, 4, 22], { hand: 'R', height: 1.3, step: 1.2, damage: 7, force: 'heavy' }),
    ],
    up: [
      punch('Spout', [14, 5, 26], {
        hand: 'R',
        height: 1.8,
        step: 0.5,
        damage: 7,
        force: 'crushing',
      }),
    ],
    down: [
      punch('Puddle', [16, 4, 22], { hand: 'L', height: 1.15, step: 0.7, damage: 5, aim: 'low' }),
    ],
  },
  glass: {
    neutral: [
      punch('Tap', [9, 4, 25], { hand: 'L', height: 1.44, step: 0.4, damage: 4 }),
      punch('Crack', [10, 4, 30], {
        hand: 'R',
        height: 1.44,
        step: 0.5,
        damage: 6,
        force: 'heavy',
      }),
    ],
    forward: [
      punch('Focus', [13, 4, 32], {
        hand: 'R',
        height: 1.25,
        step: 0.95,
        damage: 9,
        force: 'heavy',
      }),
    ],
    up: [
      punch('Prism', [11, 5, 34], {
        hand: 'L',
        height: 1.75,
        step: 0.5,
        damage: 7,
        force: 'crushing',
      }),
    ],
    down: [
      punch('Chip', [14, 4, 32], { hand: 'L', height: 1.15, step: 0.6, damage: 6, aim: 'low' }),
    ],
  },
};
