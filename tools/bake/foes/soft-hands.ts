// Hands with something on their bones: skin, a glove, plush, chitin or wood.
import { at, atop, erased, inside, layer, linear, radial, stroke, wash } from '../kit/paint';
import { alpha, INK, type Tone } from '../kit/palette';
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
    [88, -26, 160, -54, 198, -4, 192, 70],
    [84, -16, 146, -24, 160, 30, 150, 88],
    [68, -4, 114, 0, 118, 44, 108, 90],
    [46, 8, 80, 20, 78, 54, 68, 84],
    [8, 10, 18, 36, 10, 54, 28, 76],
  ],
  back: 'M-34 -10C-6 -6 14 -24 48 -36Q84 -48 112 -40Q122 -14 100 8Q78 30 50 32Q20 38 0 30Q-14 28 -28 34Z',
  middle: [44, -6, -0.15],
};

const FIST: Pose = {
  digits: [
    [-60, 22, -34, 44, 0, 48, 14, 40],
    [-56, 6, -28, 16, 8, 22, 22, 14],
    [-54, -8, -26, -12, 10, -6, 25, -12],
    [-56, -22, -28, -42, 8, -36, 22, -38],
    [-84, -10, -72, -50, -36, -70, 0, -62],
  ],
  back: 'M-124 -14Q-102 -10 -86 -22Q-62 -44 -36 -42Q-24 0 -36 42Q-64 46 -86 28Q-104 22 -124 26Z',
  middle: [-72, 2, 0],
  isClosed: true,
};

const CUP: Pose = {
  digits: [
    [-72, 46, -50, 44, -32, 48, -14, 58],
    [-68, 30, -42, 12, -14, 16, 6, 32],
    [-70, 12, -42, -16, -8, -14, 16, 4],
    [-76, -4, -54, -42, -18, -44, 8, -28],
    [-94, 20, -104, -30, -78, -64, -42, -72],
  ],
  back: 'M-122 36Q-108 24 -102 4Q-92 -22 -68 -28Q-48 -10 -46 16Q-44 44 -62 58Q-80 62 -94 72Z',
  middle: [-80, 24, -0.6],
};

function hand({ fingers, back, girth, finger, tip, mark }: Build, pose: Pose): void {
  const [x, y, angle] = pose.middle;
  moulded(pose.back, back, 9);
  for (const [i, curve] of pose.digits.entries())
    layer(() => {
      moulded(sausage(curve, ...girth), fingers, girth[0] * 0.62);
      finger(curve);
      if (!pose.isClosed) onFinger(curve, 1, () => tip?.(i));
      // Its root melts into the back of the hand, so that the two are of a piece.
      erased(() => wash(radial(curve[0], curve[1], girth[0] * 2.4, INK, INK, INK, alpha(INK, 0))));
    });
  inside(pose.back, () => at(x, y, angle, 1, mark));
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
