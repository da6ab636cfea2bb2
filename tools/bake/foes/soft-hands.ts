// Hands with something on their bones: skin, a glove, plush, chitin or wood.
import { at, fill, haze, stroke } from '../kit/paint';
import { alpha, INK, type Tone } from '../kit/palette';
import { along, type Curve, oval } from '../kit/paths';
import type { Hands } from './costume';
import { over, POLE_LEAN, withShadow } from './hands';
import { moulded, sausage } from './modelling';

export interface Build {
  readonly fingers: Tone;
  /** The back of the hand, which is a fingerless glove where there is skin. */
  readonly back: Tone;
  /** A finger's radius at its root and at its tip. */
  readonly girth: readonly [root: number, tip: number];
  /** Drawn on each finger, which is numbered from the thumb. */
  finger?(curve: Curve, index: number): void;
  /** Drawn within the back of the hand, about its middle, with the fingers toward x. */
  mark?(): void;
}

interface Pose {
  /** The thumb lies behind, and each finger overlaps the one before. */
  readonly digits: readonly Curve[];
  readonly back: string;
  readonly middle: readonly [x: number, y: number, angle: number];
}

const CLAW: Pose = {
  digits: [
    [96, -4, 140, -14, 180, 4, 194, 44],
    [104, -14, 156, -6, 170, 36, 166, 84],
    [86, 0, 130, 10, 136, 46, 130, 92],
    [62, 12, 98, 22, 100, 54, 94, 88],
    [36, 22, 62, 34, 64, 56, 58, 78],
  ],
  back:
    'M-34 -16C-6 -14 20 -34 58 -38Q92 -40 118 -30' +
    'Q130 -12 114 -2Q112 14 94 14Q88 32 70 28Q62 46 42 44Q14 44 0 34Q-14 32 -26 40Z',
  middle: [52, 0, 0.2],
};

const FIST: Pose = {
  digits: [
    [-76, -12, -56, -48, -22, -64, 14, -56],
    [-40, -30, -20, -40, 4, -38, 20, -28],
    [-40, -6, -18, -12, 8, -10, 24, -1],
    [-42, 16, -20, 14, 4, 18, 20, 26],
    [-46, 34, -26, 38, -4, 44, 10, 50],
  ],
  back:
    'M-124 -22Q-100 -20 -84 -30Q-60 -46 -34 -50' +
    'Q-18 -36 -28 -22Q-16 -6 -28 6Q-20 22 -32 30Q-26 46 -40 52Q-70 50 -90 34Q-104 28 -124 32Z',
  middle: [-62, 2, 0],
};

const CUP: Pose = {
  digits: [
    [-76, 46, -50, 66, -22, 72, 6, 64],
    [-76, -10, -66, -48, -42, -64, -14, -64],
    [-64, 2, -50, -28, -26, -40, 0, -36],
    [-58, 18, -42, -4, -22, -12, 0, -7],
    [-56, 34, -42, 22, -28, 18, -12, 21],
  ],
  back:
    'M-128 36Q-106 20 -100 4Q-96 -12 -88 -24' +
    'Q-70 -30 -62 -16Q-46 -14 -46 2Q-34 10 -40 22Q-32 36 -44 46Q-60 62 -78 64L-96 78Z',
  middle: [-72, 24, -0.6],
};

function hand({ fingers, back, girth, finger, mark }: Build, pose: Pose): void {
  const [x, y, angle] = pose.middle;
  for (const [i, curve] of pose.digits.entries()) {
    moulded(sausage(curve, ...girth), fingers, girth[0] * 0.62);
    finger?.(curve, i);
  }
  moulded(pose.back, back, 11, () => at(x, y, angle, 1, () => mark?.()));
}

/** Draws across a finger, so far along it, with its tip toward x. */
export const onFinger = (curve: Curve, t: number, draw: () => void) =>
  at(...along(curve, t), 1, draw);

/** A nail, and the creases of a knuckle. */
export const nailed = (skin: Tone, varnish: string) => (curve: Curve) => {
  onFinger(curve, 0.55, () => stroke('M-2 -7q3 7 0 14M4 -5q2 5 0 10', alpha(skin.shade, 0.8), 1.5));
  onFinger(curve, 1, () => {
    haze(-4, 0, 14, skin.under, 0.5);
    stroke(oval(1, 0, 9, 7.4), alpha(INK, 0.8), 2.2);
    fill(oval(1, 0, 9, 7.4), varnish);
    stroke('M-3 -3.4h6', alpha('#ffffff', 0.8), 1.8);
  });
};

export const softHands = (build: Build): Hands => ({
  claw: () => withShadow(() => hand(build, CLAW)),
  cupped: (_dyes, vessel) => over(vessel, () => hand(build, CUP)),
  gripping: (_dyes, pole) => at(0, 0, POLE_LEAN, 1, () => over(pole, () => hand(build, FIST))),
});
