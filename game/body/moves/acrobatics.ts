import { createMove, lastPose, type Move } from '../move';
import type { Pose } from '../pose';
import { type Stance, settled } from '../stance';
import { add, type V3 } from '../vector';

export const JUMP_TICKS = { takeOff: 5, landing: 37, end: 46 } as const;
const JUMP_METRES = 1.45;

function ahead(metres: number): V3 {
  return [0, 0, metres];
}

/** Down on the heels, by a share of the way. */
export function crouched({ ready }: Stance, share = 1): Partial<Pose> {
  const drop: V3 = [0, (0.4 - ready.pelvis[1]) * share, 0];
  return {
    pelvis: add(add(ready.pelvis, drop), ahead(-0.1 * share)),
    hips: [ready.hips[0] * 0.6, ready.hips[1] + (40 - ready.hips[1]) * share, 0],
    chest: [0, 22 * share, 0],
    head: [0, 8, 0],
    handL: add(ready.handL, drop, 1.2),
    handR: add(ready.handR, drop, 1.2),
  };
}

/** Curled into a ball, `height` above the floor, with the weapons out to the sides. */
export function tucked(height: number): Partial<Pose> {
  const up = (at: V3) => add(at, [0, height, 0]);
  return {
    pelvis: up([0, 0.42, -0.14]),
    hips: [0, 38, 0],
    chest: [0, 46, 0],
    head: [0, 70, 0],
    onHilt: 0,
    handL: up([0.3, 0.34, 0.22]),
    handR: up([-0.3, 0.34, 0.22]),
    bladeL: [0, -84, -100],
    bladeR: [0, 84, -100],
    footL: up([0.15, 0.12, 0.1]),
    footR: up([-0.15, 0.12, 0.02]),
    ankleL: [6, 40, 0],
    ankleR: [-6, 40, 0],
  };
}

/** It holds at the bottom. */
export function duck(stance: Stance): Move {
  return createMove(stance.ready, [[8, crouched(stance), 'out']]);
}

/** A blow taken on a low guard. */
export function absorbLow(stance: Stance, ticks: number): Move {
  const low = lastPose(duck(stance));
  return createMove(low, [
    [
      3,
      {
        pelvis: add(low.pelvis, ahead(-0.08)),
        handR: add(low.handR, ahead(-0.16)),
        head: [0, 24, 0],
      },
      'out',
    ],
    [ticks, crouched(stance)],
  ]);
}

export function stoop(stance: Stance): Move {
  return createMove(stance.ready, [
    [10, { ...crouched(stance), handR: [-0.2, 0.14, 0.4] }],
    [22, settled(stance)],
  ]);
}

/** Straight up, or with `metres` a flip, forward or back. */
export function jump(stance: Stance, metres = 0): Move {
  const { takeOff, landing, end } = JUMP_TICKS;
  const aloft = (share: number, height: number) => {
    const lift = JUMP_METRES * height;
    const upright: Partial<Pose> = {
      hips: [0, 12, 0],
      chest: [0, 14, 0],
      head: [0, 12, 0],
      handL: [0.44, lift + 0.8, 0.1],
      handR: [-0.44, lift + 0.8, 0.1],
      bladeR: [0, 40, -120],
    };
    const pose = { ...tucked(lift - 0.04), ...(metres === 0 && upright) };
    const turned = 180 + (share - 0.5) * 470;
    return [
      takeOff + (landing - takeOff) * share,
      { ...pose, travel: ahead(metres * share), tumble: Math.sign(metres) * turned },
    ] as const;
  };
  return createMove(stance.ready, [
    [takeOff, crouched(stance, 0.5), 'out'],
    aloft(0.27, 0.82),
    aloft(0.5, 1),
    aloft(0.73, 0.82),
    [
      landing,
      {
        ...settled(stance),
        ...crouched(stance, 0.4),
        travel: ahead(metres),
        tumble: Math.sign(metres) * 360,
      },
    ],
    [end, settled(stance)],
  ]);
}

export function roll(stance: Stance, metres: number): Move {
  const skimming: Partial<Pose> = { footL: [0.16, 0.08, 0.16], footR: [-0.16, 0.08, 0] };
  const turning = (share: number, degrees: number) => ({
    ...tucked(0),
    travel: ahead(metres * share),
    tumble: Math.sign(metres) * degrees,
  });
  return createMove(stance.ready, [
    [6, { ...crouched(stance, 0.75), ...skimming, travel: ahead(metres * 0.06) }],
    [12, turning(0.27, 50)],
    [27, turning(0.84, 320)],
    [
      33,
      {
        ...settled(stance),
        ...crouched(stance, 0.8),
        ...skimming,
        travel: ahead(metres),
        tumble: Math.sign(metres) * 360,
      },
    ],
    [42, settled(stance)],
  ]);
}
