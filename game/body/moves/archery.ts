import { createMove, type Move } from '../move';
import type { Pose } from '../pose';
import { type Stance, settled } from '../stance';

const NOCKED: Partial<Pose> = {
  hips: [-44, 0, 0],
  chest: [-8, 0, 0],
  handL: [0.02, 1.46, 0.5],
  bladeL: [0, 10, -94],
  handR: [-0.02, 1.46, 0.3],
  bladeR: [0, 0, 0],
  elbowR: 70,
  draw: 1,
};

const DRAWN: Partial<Pose> = {
  ...NOCKED,
  hips: [-58, 0, 0],
  chest: [-22, -3, 0],
  head: [-12, 2, 4],
  handL: [-0.1, 1.4, 0.72],
  bladeL: [0, 10, -90],
  handR: [-0.14, 1.42, 0.02],
  elbowL: 60,
  elbowR: 95,
};

const LOOSED: Partial<Pose> = {
  draw: 0,
  handR: [-0.28, 1.42, -0.26],
  bladeR: [0, 20, -70],
  bladeL: [0, 10, -76],
};

/** It holds at full draw. */
export function drawBow({ ready }: Stance, ticks: number): Move {
  return createMove(ready, [
    [ticks * 0.35, NOCKED],
    [ticks, DRAWN, 'out'],
  ]);
}

export function looseArrow(stance: Stance): Move {
  return createMove(
    { ...stance.ready, ...DRAWN },
    [
      [5, LOOSED, 'out'],
      [11, { chest: [-26, -5, 0] }],
      [24, settled(stance)],
    ],
    { startUp: 0, active: 1, recovery: 23 },
  );
}

/** Springs backward, and shoots from the air. */
export function leapingShot(stance: Stance): Move {
  const aloft = { footL: [0.14, 0.6, 0.3], footR: [-0.18, 0.5, -0.15] } as const;
  const { footL, footR } = stance.ready;
  return createMove(
    stance.ready,
    [
      [6, { ...NOCKED, pelvis: [0, 0.7, 0], handL: [0.02, 1.2, 0.5], handR: [-0.02, 1.2, 0.3] }],
      [
        18,
        {
          ...DRAWN,
          ...aloft,
          travel: [0, 0, -3.1],
          pelvis: [0, 1.25, 0],
          handL: [-0.1, 1.72, 0.72],
          handR: [-0.14, 1.8, 0.02],
        },
      ],
      [
        23,
        {
          ...LOOSED,
          travel: [0, 0, -4.4],
          handR: [-0.28, 1.7, -0.26],
          pelvis: [0, 1.15, 0],
          footL: [0.14, 0.4, 0.4],
          footR: [-0.2, 0.3, -0.25],
        },
      ],
      [31, { ...settled(stance), travel: [0, 0, -5.5], pelvis: [0, 0.66, 0], footL, footR }],
      [42, settled(stance)],
    ],
    { startUp: 18, active: 1, recovery: 23 },
  );
}
