import { createMove, type Move } from '../move';
import type { Pose } from '../pose';
import { type Stance, settled } from '../stance';
import { add, scale, type V3 } from '../vector';

/** A low, quick bound in any direction, still facing ahead. */
export function dash(stance: Stance, way: V3, metres: number, ticks: number): Move {
  const { ready } = stance;
  const [sideways, , forward] = way;
  const crouched = (depth: number, lean: number): Partial<Pose> => ({
    pelvis: add([0, ready.pelvis[1] - depth, 0], way, lean * 0.1),
    hips: [ready.hips[0], 12 + forward * lean * 20, -sideways * lean * 20],
    handR: add(add(ready.handR, [0, -depth * 0.7, 0]), way, lean * 0.14),
    handL: add(add(ready.handL, [0, -depth * 0.7, 0]), way, lean * 0.14),
  });
  const feet = (height: number, lead: number): Partial<Pose> => ({
    footL: add(add(ready.footL, way, lead), [0, height, 0]),
    footR: add(add(ready.footR, way, lead), [0, height, 0]),
  });
  return createMove(ready, [
    [2, { ...crouched(0.08, 0.6), travel: scale(way, 0.08) }],
    [ticks * 0.3, { ...crouched(0.08, 1), ...feet(0.14, -0.2), travel: scale(way, metres * 0.52) }],
    [ticks * 0.6, { ...crouched(0.17, -0.1), ...feet(0, 0.12), travel: scale(way, metres - 0.12) }],
    [ticks * 0.75, { ...crouched(0.19, 0.1), travel: scale(way, metres) }],
    [ticks, settled(stance)],
  ]);
}

/** Brings the weapon up between one stance and another. */
export function changeGuard(from: Stance, to: Stance): Move {
  const passing: Partial<Pose> = {
    pelvis: [0, 0.89, 0],
    hips: [0, 0, 0],
    handR: [-0.14, 1.3, 0.4],
    bladeR: [0, 30, -76],
    footL: to.ready.footL,
    ankleL: to.ready.ankleL,
  };
  return createMove(
    from.ready,
    [
      [9, passing],
      [18, settled(to)],
    ],
    { startUp: 8, active: 1, recovery: 9 },
  );
}

/** Gathers in, then throws the arms wide. */
export function roar(stance: Stance): Move {
  return createMove(
    stance.ready,
    [
      [
        16,
        {
          pelvis: [0, 0.68, -0.04],
          hips: [0, 22, 0],
          chest: [0, 20, 0],
          head: [0, 34, 0],
          onHilt: 0,
          handL: [0.12, 0.86, 0.4],
          handR: [-0.2, 0.86, 0.42],
          bladeR: [0, 70, -40],
        },
      ],
      [
        25,
        {
          pelvis: [0, 0.86, 0.04],
          hips: [0, -6, 0],
          chest: [0, -18, 0],
          head: [0, -26, 0],
          handL: [0.7, 1.42, 0],
          handR: [-0.68, 1.5, 0.02],
          bladeR: [0, 24, -92],
        },
      ],
      [52, { chest: [0, -22, 0], head: [0, -32, 0] }],
      [72, settled(stance)],
    ],
    { startUp: 22, active: 1, recovery: 49 },
  );
}

/** An overarm throw with the left hand. */
export function toss(stance: Stance): Move {
  return createMove(
    stance.ready,
    [
      [
        16,
        {
          hips: [50, -6, 0],
          chest: [30, -8, 0],
          onHilt: 0,
          handL: [0.4, 1.6, -0.4],
          pelvis: [0, 0.86, -0.1],
        },
      ],
      [
        24,
        {
          hips: [0, 12, 0],
          chest: [-26, 10, 0],
          handL: [0.1, 1.44, 0.7],
          handR: [-0.42, 1.05, 0.05],
          pelvis: [0, 0.82, 0.12],
        },
        'in',
      ],
      [32, { chest: [-34, 16, 0], handL: [-0.06, 1, 0.58] }],
      [50, settled(stance)],
    ],
    { startUp: 23, active: 1, recovery: 26 },
  );
}

/** Flicks the blade clean, and stands easy. */
export function salute(stance: Stance): Move {
  return createMove(stance.ready, [
    [
      22,
      {
        pelvis: [0, 0.9, 0.04],
        hips: [8, 0, 0],
        chest: [14, -2, 0],
        onHilt: 0,
        handL: [0.3, 0.98, 0.1],
        handR: [-0.02, 1.5, 0.36],
        bladeR: [0, -50, -105],
      },
    ],
    [31, { chest: [-18, 4, 0], handR: [-0.52, 1.04, 0.3], bladeR: [0, -72, 58] }, 'in'],
    [70, { chest: [-8, -2, 0], head: [-6, 8, 0], handR: [-0.42, 0.98, 0.2], bladeR: [0, -68, 52] }],
  ]);
}
