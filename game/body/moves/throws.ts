import { createMove, lastPose, type Move } from '../move';
import type { Pose } from '../pose';
import { type Stance, settled } from '../stance';
import { crouched, tucked } from './acrobatics';
import { knockDown } from './reactions';

export type ThrowWay = 'forward' | 'back';

/** When the thrown fighter meets the floor. */
export const THROW_LANDS_TICK = 36;

const GRIPPING: Partial<Pose> = {
  pelvis: [0, 0.78, 0.1],
  hips: [-24, 16, 0],
  chest: [-10, 8, 0],
  onHilt: 0,
  handL: [0, 1.3, 0.8],
  handR: [-0.44, 1, -0.1],
  bladeR: [0, 70, -140],
};

/** Pulls the foe in by the collar, and then hurls it away or over the shoulder. */
export function hurl(stance: Stance, way: ThrowWay): Move {
  const release: Partial<Pose> =
    way === 'forward'
      ? { pelvis: [0, 0.76, 0.24], hips: [-44, 20, 0], chest: [-20, 4, 0], handL: [0, 1.56, 0.98] }
      : {
          pelvis: [0, 0.8, -0.1],
          hips: [20, -22, 0],
          chest: [24, -24, 0],
          head: [0, -36, 0],
          handL: [0.2, 1.76, -0.5],
        };
  return createMove({ ...stance.ready, ...GRIPPING }, [
    [10, { ...crouched(stance, 0.5), handL: [0.24, 0.98, 0.62], handR: [-0.4, 0.8, -0.1] }],
    [21, release],
    [30, { handR: [-0.44, 1.06, 0.1] }],
    [48, settled(stance)],
  ]);
}

/** The other half of `hurl`. It ends on the back, as a knockdown does. */
export function hurled(stance: Stance, way: ThrowWay): Move {
  const sign = way === 'forward' ? -1 : 1;
  const metres = way === 'forward' ? -2.3 : 2.9;
  const { travel: _travel, spin: _spin, tumble: _tumble, ...lying } = lastPose(knockDown(stance));
  const flying = (share: number, height: number, degrees: number): Partial<Pose> => ({
    ...tucked(height),
    hips: [0, -10, 0],
    chest: [0, -6, 0],
    head: [0, -16, 0],
    handL: [0.6, height + 0.9, -0.2],
    handR: [-0.6, height + 1, -0.1],
    footL: [0.2, height - 0.3, 0.2],
    footR: [-0.2, height - 0.34, -0.14],
    ankleL: [6, 10, 0],
    ankleR: [-6, 20, 0],
    travel: [0, 0, metres * share],
    tumble: sign * degrees,
  });
  return createMove(stance.ready, [
    [9, { ...crouched(stance, 0.2), head: [0, -20, 0], travel: [0, 0, 0.2] }],
    [18, flying(0.26, way === 'forward' ? 0.8 : 1.15, way === 'forward' ? 60 : 95)],
    [27, flying(0.64, way === 'forward' ? 0.9 : 1.25, way === 'forward' ? 232 : 215)],
    [
      THROW_LANDS_TICK,
      {
        ...lying,
        footL: [0.24, 0.5, 0.7],
        footR: [-0.2, 0.4, 0.6],
        travel: [0, 0, metres * 0.94],
        tumble: sign * 360,
      },
    ],
    [44, { ...lying, travel: [0, 0, metres] }],
    [58, {}],
  ]);
}
