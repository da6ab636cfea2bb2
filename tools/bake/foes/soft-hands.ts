// Hands with something on their bones: skin, a glove, plush, chitin or wood.
import { at, atop, linear, stroke, wash } from '../kit/paint';
import { alpha, type Tone } from '../kit/palette';
import { along, type Curve } from '../kit/paths';
import type { Hands } from './costume';
import { over, POLE_LEAN, withShadow } from './hands';
import { moulded, sausage } from './modelling';

interface Build {
  readonly fingers: Tone;
  /** The back of the hand, which is a fingerless glove where there is skin. */
  readonly back: Tone;
  /** A finger's radius at its root and at its tip. */
  readonly girth: readonly [root: number, tip: number];
  /** Drawn on each finger, and then on its tip, with the finger pointing along x. */
  finger(curve: Curve): void;
  tip?(index: number): void;
  /** Drawn within the back of the hand, about its middle, with the fingers toward x. */
  mark(): void;
}

interface Pose {
  /** Each overlaps the one before. */
  readonly digits: readonly Curve[];
  readonly back: string;
  readonly middle: readonly [x: number, y: number, angle: number];
  /** Whether the fingertips are out of sight. */
  readonly isClosed?: boolean;
}

const DUSK = '#701858';

const CLAW: Pose = {
  digits: [
    [96, -6, 136, -16, 172, -2, 186, 36],
    [104, -12, 158, -12, 166, 28, 160, 78],
    [86, 2, 132, 4, 134, 42, 126, 88],
    [62, 14, 100, 18, 100, 50, 92, 84],
    [36, 24, 64, 30, 64, 52, 58, 74],
  ],
  back:
    'M-34 -16C-6 -14 20 -36 60 -40Q104 -42 142 -28Q156 -10 140 6Q136 26 114 24' +
    'Q106 42 84 40Q72 56 48 52Q14 48 0 36Q-14 32 -26 40Z',
  middle: [62, 2, 0.2],
};

const FIST: Pose = {
  digits: [
    [-46, 34, -26, 36, -4, 38, 10, 42],
    [-42, 14, -20, 10, 4, 12, 18, 18],
    [-40, -8, -18, -16, 8, -14, 21, -8],
    [-40, -30, -20, -42, 4, -40, 17, -34],
    [-66, -24, -50, -56, -24, -68, 4, -60],
  ],
  back:
    'M-124 -22Q-104 -20 -92 -32Q-78 -58 -52 -68Q-36 -60 -34 -48Q-12 -40 -20 -24' +
    'Q-8 -10 -20 2Q-10 16 -22 28Q-16 44 -32 54Q-70 54 -90 34Q-104 28 -124 32Z',
  middle: [-60, -2, 0],
  isClosed: true,
};

const CUP: Pose = {
  digits: [
    [-80, 48, -58, 66, -36, 72, -12, 68],
    [-82, -6, -76, -42, -58, -58, -34, -62],
    [-72, 6, -62, -22, -44, -34, -22, -34],
    [-66, 22, -54, 2, -38, -6, -20, -5],
    [-64, 38, -54, 28, -42, 23, -30, 24],
  ],
  back:
    'M-128 36Q-108 20 -104 2Q-102 -18 -92 -34Q-74 -40 -64 -24Q-46 -22 -46 -4Q-36 6 -44 18' +
    'Q-38 32 -48 44Q-44 62 -56 78Q-76 78 -86 72L-96 78Z',
  middle: [-76, 22, -0.6],
};

function hand({ fingers, back, girth, finger, tip, mark }: Build, pose: Pose): void {
  const [x, y, angle] = pose.middle;
  for (const [i, curve] of pose.digits.entries()) {
    moulded(sausage(curve, ...girth), fingers, girth[0] * 0.62);
    finger(curve);
    if (!pose.isClosed) onFinger(curve, 1, () => tip?.(i));
  }
  moulded(pose.back, back, 11, () => at(x, y, angle, 1, mark));
  atop(() =>
    wash(
      linear(
        x,
        y - 50,
        x + 40,
        y + 100,
        alpha(DUSK, 0.26),
        alpha(DUSK, 0.06),
        alpha(fingers.under, 0.3),
      ),
    ),
  );
}

/** Draws across a finger, so far along it, with its tip toward x. */
export const onFinger = (curve: Curve, t: number, draw: () => void) =>
  at(...along(curve, t), 1, draw);

export const creased = (skin: Tone) => (curve: Curve) =>
  onFinger(curve, 0.66, () => stroke('M-2 -8q3 8 0 16M4 -5q2 5 0 10', alpha(skin.shade, 0.8), 1.6));

export const softHands = (build: Build): Hands => ({
  claw: () => withShadow(() => hand(build, CLAW)),
  cupped: (_dyes, vessel) => over(vessel, () => hand(build, CUP)),
  gripping: (_dyes, pole) => at(0, 0, POLE_LEAN, 1, () => over(pole, () => hand(build, FIST))),
});
