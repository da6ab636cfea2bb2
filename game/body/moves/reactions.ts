import { createMove, lastPose, type Move } from '../move';
import type { Pose } from '../pose';
import { type Stance, settled } from '../stance';
import { add, type V3 } from '../vector';

const ARMS_FLUNG: Partial<Pose> = {
  onHilt: 0,
  handL: [0.56, 1.22, 0.06],
  handR: [-0.54, 1.3, 0.06],
  bladeR: [0, 48, -84],
};

const ON_BACK: Partial<Pose> = {
  pelvis: [0, 0.15, 0],
  hips: [6, -86, 0],
  chest: [0, -2, 0],
  head: [0, -82, 12],
  onHilt: 0,
  handL: [0.62, 0.1, -0.36],
  handR: [-0.62, 0.1, -0.2],
  bladeL: [0, -90, -60],
  bladeR: [0, 88, -60],
  elbowL: 0,
  elbowR: 0,
  footL: [0.26, 0.17, 0.82],
  footR: [-0.18, 0.02, 0.66],
  ankleL: [20, -60, 0],
  ankleR: [-12, -6, 0],
};

const KNEELING: Partial<Pose> = {
  pelvis: [0, 0.53, 0],
  hips: [8, 14, 0],
  chest: [0, 18, 0],
  head: [0, 30, 0],
  onHilt: 0,
  handL: [0.22, 0.6, 0.26],
  handR: [-0.36, 0.62, 0.32],
  bladeR: [0, 84, -30],
  bladeL: [0, -70, -50],
  footL: [0.15, 0, -0.42],
  footR: [-0.16, 0, 0.5],
  ankleL: [6, 72, 0],
  ankleR: [-6, 0, 0],
};

function back(metres: number): V3 {
  return [0, 0, -metres];
}

/** The head snaps back from a high blow, and the body folds over a low one. */
export function flinch(stance: Stance, height: 'high' | 'low'): Move {
  const { pelvis, hips, handL, handR, bladeR } = stance.ready;
  const jolted: Partial<Pose> =
    height === 'high'
      ? {
          pelvis: add(pelvis, [0, 0, -0.08]),
          hips: [hips[0], -8, 0],
          chest: [16, -22, 6],
          head: [26, -26, 8],
        }
      : {
          pelvis: add(pelvis, [0, -0.08, -0.2]),
          hips: [hips[0], 22, 0],
          chest: [-10, 26, -6],
          head: [-8, 30, 0],
        };
  const drop = height === 'high' ? 0.08 : -0.14;
  const arms = {
    handL: add(handL, [0.14, drop, -0.16]),
    handR: add(handR, [-0.12, drop, -0.16]),
    bladeR: add(bladeR, [0, 0, -18]),
  };
  return createMove(stance.ready, [
    [4, { ...jolted, ...arms }, 'out'],
    [
      11,
      {
        pelvis: add(pelvis, [0, -0.08, -0.12]),
        chest: [6, height === 'high' ? -8 : 16, 0],
        head: [8, 10, 0],
      },
    ],
    [22, settled(stance)],
  ]);
}

/** Thrown open, and two steps back to find the ground. */
export function stagger(stance: Stance, ticks: number): Move {
  return createMove(stance.ready, [
    [
      5,
      {
        ...ARMS_FLUNG,
        travel: back(0.12),
        pelvis: [0, 0.86, -0.06],
        hips: [8, -14, 0],
        chest: [-14, -22, 0],
        head: [-16, -28, 0],
      },
      'out',
    ],
    [
      14,
      {
        travel: back(0.5),
        footR: [-0.22, 0, -0.34],
        ankleR: [-25, 18, 0],
        footL: [0.2, 0, 0.24],
        ankleL: [10, 0, 0],
        hips: [-14, -10, 4],
        chest: [-8, -14, 0],
        handR: [-0.56, 1.2, -0.14],
      },
    ],
    [
      ticks * 0.68,
      {
        travel: back(0.72),
        pelvis: [0, 0.72, -0.04],
        hips: [-6, 20, 0],
        chest: [0, 18, 0],
        head: [0, 18, 0],
        handL: [0.3, 0.78, 0.3],
        handR: [-0.42, 0.8, 0.14],
        bladeR: [0, 84, -34],
        footL: stance.ready.footL,
      },
    ],
    [ticks, settled(stance)],
  ]);
}

/** Off the feet and on to the back. */
export function knockDown({ ready }: Stance): Move {
  return createMove(ready, [
    [
      5,
      {
        ...ARMS_FLUNG,
        travel: back(0.25),
        pelvis: [0, 0.92, 0],
        hips: [8, -24, 0],
        chest: [0, -14, 0],
        head: [0, -6, 0],
        footL: [0.2, 0.08, 0.1],
        footR: [-0.16, 0.14, 0.5],
      },
      'out',
    ],
    [
      14,
      {
        travel: back(1),
        pelvis: [0, 0.74, 0],
        hips: [6, -70, 0],
        chest: [0, 6, 0],
        head: [0, -46, 0],
        handL: [0.5, 1.1, -0.2],
        handR: [-0.52, 1.14, -0.16],
        bladeR: [0, 70, -70],
        footL: [0.2, 0.62, 0.76],
        footR: [-0.16, 0.86, 0.66],
        ankleL: [10, -30, 0],
        ankleR: [-8, -40, 0],
      },
    ],
    [
      23,
      {
        ...ON_BACK,
        travel: back(1.5),
        head: [0, -66, 0],
        footL: [0.24, 0.56, 0.66],
        footR: [-0.18, 0.66, 0.54],
      },
      'in',
    ],
    [
      29,
      {
        travel: back(1.65),
        pelvis: [0, 0.2, 0],
        chest: [0, 8, 0],
        footL: [0.24, 0.4, 0.76],
        footR: [-0.18, 0.36, 0.66],
      },
    ],
    [38, { ...ON_BACK, travel: back(1.7) }],
    [48, {}],
  ]);
}

export function getUp(stance: Stance): Move {
  return createMove({ ...lastPose(knockDown(stance)), travel: [0, 0, 0] }, [
    [
      11,
      {
        pelvis: [0, 0.18, 0],
        hips: [14, -24, 0],
        chest: [0, 30, 0],
        head: [0, 10, 0],
        handL: [0.4, 0.1, -0.16],
        handR: [-0.36, 0.52, 0.3],
        bladeR: [0, 70, -50],
        footL: [0.24, 0.04, 0.46],
        ankleL: [20, 0, 0],
        footR: [-0.16, 0, 0.5],
        elbowL: 35,
        elbowR: 35,
      },
    ],
    [
      24,
      {
        ...KNEELING,
        pelvis: [0, 0.56, 0.06],
        hips: [14, 30, 0],
        head: [0, 6, 0],
        footL: [0.2, 0, -0.26],
        ankleL: [20, 55, 0],
      },
    ],
    [38, settled(stance)],
  ]);
}

/** Stands a moment, drops to the knees, and pitches forward. */
export function crumple({ ready }: Stance): Move {
  return createMove(ready, [
    [
      6,
      {
        ...ARMS_FLUNG,
        pelvis: [0, 0.88, -0.04],
        hips: [10, -8, 0],
        chest: [18, -20, 0],
        head: [20, -30, 0],
      },
      'out',
    ],
    [
      20,
      {
        chest: [10, -10, 0],
        head: [10, -12, 0],
        handL: [0.34, 0.92, 0.1],
        handR: [-0.42, 0.96, 0.1],
        bladeR: [0, 90, -40],
        footL: [0.16, 0, -0.36],
        ankleL: [10, 30, 0],
      },
    ],
    [36, { ...KNEELING, footR: [-0.16, 0, -0.4], ankleR: [-6, 72, 0], hips: [4, 4, 0] }, 'in'],
    [52, { chest: [0, 26, 0], head: [0, 44, 0] }],
    [
      63,
      {
        travel: [0, 0, 0.3],
        pelvis: [0, 0.44, 0],
        hips: [0, 48, 0],
        chest: [0, 12, 0],
        handL: [0.4, 0.4, 0.4],
        handR: [-0.46, 0.4, 0.34],
      },
    ],
    [
      70,
      {
        travel: [0, 0, 0.53],
        pelvis: [0, 0.17, 0],
        hips: [0, 86, 0],
        chest: [0, 0, 0],
        head: [0, 80, 24],
        handL: [0.5, 0.1, 0.6],
        handR: [-0.56, 0.1, 0.34],
        bladeR: [0, 88, -50],
        bladeL: [0, -90, -50],
        elbowL: 100,
        elbowR: 100,
      },
      'in',
    ],
    [80, { pelvis: [0, 0.15, 0], head: [0, 86, 30] }],
  ]);
}

/** On one knee, out of the fight. */
export function kneel({ ready }: Stance): Move {
  return createMove(ready, [
    [12, { pelvis: [0, 0.76, 0], footL: KNEELING.footL }],
    [34, { ...KNEELING, chest: [0, 2, 0], head: [0, 4, 0] }],
  ]);
}

/** The guard gives a little under a blow. */
export function absorb({ guard }: Stance): Move {
  const { travel: _travel, ...held } = guard;
  const pushed: Partial<Pose> = {
    pelvis: add(guard.pelvis, [0, -0.04, -0.1]),
    chest: add(guard.chest, [0, -10, 0]),
    handR: add(guard.handR, [0, 0, -0.2]),
    handL: add(guard.handL, [0, 0, -0.2]),
  };
  return createMove(guard, [
    [3, pushed, 'out'],
    [12, held],
  ]);
}

/** Meets the blow, and throws it aside. */
export function deflect(stance: Stance): Move {
  const { guard } = stance;
  return createMove(guard, [
    [
      4,
      {
        pelvis: add(guard.pelvis, [0, 0, 0.12]),
        handR: [-0.14, 1.42, 0.58],
        handL: add(guard.handL, [0, 0.1, 0.16]),
        bladeR: [0, -40, -70],
      },
      'out',
    ],
    [12, { chest: [-34, -4, 0], handR: [-0.46, 1.4, 0.32], bladeR: [0, 34, -84] }],
    [26, settled(stance)],
  ]);
}
