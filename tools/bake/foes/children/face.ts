// A fallen child's face. The upper lip is the face's lower edge, and the lower lip is on the jaw.
import { at, both, fill, glow, haze, inside, linear, lit, stroke, wash } from '../../kit/paint';
import { alpha, INK, mix } from '../../kit/palette';
import { mirrored, oval, tube } from '../../kit/paths';
import { edgeLight } from '../../stage/shading';
import { type Head, HOLLOW } from '../costume';
import { moulded, PURE, sparkle, stuff } from '../modelling';

export const SKIN = stuff('#fcdcc8', '#98507c');
const DUSK = '#5c2458';
const CHEEKS =
  'M-58 63C-74 52 -85 32 -85 0C-88 -60 -50 -86 0 -86C50 -86 88 -60 85 0C85 32 74 52 58 63';
const CHIN = mirrored('M0 24L59 24C59 50 60 64 53 75C42 90 18 104 0 104');

/** The heights of a right eye's inner corner, of what bows its lid and of its outer corner, and then its brow's. */
const GAZES = {
  stern: [10, -8, -8, -4, -22, -24],
  level: [4, -8, -2, -22, -36, -26],
  sharp: [14, -2, -12, 0, -14, -32],
  fury: [16, -16, -14, 4, -20, -34],
  sad: [-4, -22, 10, -36, -22, -14],
  wide: [4, -34, 0, -30, -44, -28],
} as const;

type Gaze = keyof typeof GAZES | 'wink';

/** The heights of the upper lip at its left corner, where it is pulled left and right, and at its right corner. */
type Lip = readonly [number, number, number, number];

interface Features {
  readonly iris: string;
  readonly brows: string;
  /** The left and the right. */
  readonly gazes: readonly [Gaze, Gaze];
  readonly lip: Lip;
  /** From the middle of the mouth to its corner. */
  readonly mouth: number;
  /** Scars, paint and plasters. */
  marks?(): void;
}

const SOFT_LIP: Lip = [60, 56, 56, 60];

function brow([inner, bow, outer]: readonly number[], colour: string): void {
  const d = tube(
    [12, inner, 30, bow, 50, bow, 72, outer],
    (t) => 0.6 + 4.4 * Math.sin((0.25 + t * 0.75) * Math.PI),
  );
  stroke(d, INK, 1.6);
  fill(d, colour);
}

function eye(gaze: Gaze, { iris, brows }: Features, side: number): void {
  haze(43, 16, 44, DUSK, 0.7, 0.75);
  if (gaze === 'wink') {
    fill('M16 18Q40 -8 76 8L68 12L74 20Q44 2 16 18Z', INK);
    brow([-14, -28, -18], brows);
    return;
  }
  const [inner, bow, outer, ...browHeights] = GAZES[gaze];
  const lid = [17, inner, 28, (inner + bow * 2) / 3, 54, (outer + bow * 2) / 3, 70, outer];
  const d = `M${lid.slice(0, 2)}C${lid.slice(2)}C71 20 60 31 44 31C29 31 18 26 17 ${inner}Z`;
  fill(d, '#fff6f4');
  inside(d, () => {
    stroke(oval(41, 10, 16, 20), INK, 3.4);
    fill(
      oval(41, 10, 16, 20),
      linear(0, -8, 0, 30, mix(iris, INK, 0.7), iris, mix(iris, '#ffe8c0', 0.7)),
    );
    fill(oval(41, 9, 8, 12), mix(iris, INK, 0.82));
    edgeLight(d, alpha(DUSK, 0.55), 0, 8);
    glow(41, 22, 24, iris, 0.5);
    fill(oval(41 + side * 9, 21, 3, 2.2), PURE);
  });
  stroke(d, alpha(INK, 0.85), 1.8);
  fill(
    tube(lid, (t) => 1.4 + t * 3.2),
    INK,
  );
  fill(`M64 ${outer - 5}L81 ${outer - 7}L72 ${outer + 3}L77 ${outer + 5}L68 ${outer + 12}Z`, INK);
  stroke('M28 36Q44 41 60 34', alpha(DUSK, 0.45), 1.6);
  brow(browHeights, brows);
}

/** It changes only from side to side, so that face and jaw match wherever the jaw hangs. */
function complexion(): void {
  wash(SKIN.base);
  both((side) =>
    wash(linear(24, 0, 84, 0, alpha(SKIN.shade, 0), alpha(SKIN.shade, side < 0 ? 1 : 0.6))),
  );
}

const mouthOf = ({ mouth }: Features, w = mouth - 2) =>
  `M${-w} 24V52C${-w} 66 ${-w / 2} 73 0 73C${w / 2} 73 ${w} 66 ${w} 52V24Z`;

function face(features: Features, isFierce: boolean): void {
  const { mouth, gazes, marks } = features;
  const [left, leftPull, rightPull, right] = isFierce ? features.lip : SOFT_LIP;
  const lip = `${mouth} ${right}C${mouth / 3} ${rightPull} ${-mouth / 3} ${leftPull} ${-mouth} ${left}`;
  const d = `${CHEEKS}L${mouth + 3} ${right + 2}L${lip}L${-mouth - 3} ${left + 2}Z`;
  both(() => moulded(oval(83, 16, 7, 14), SKIN, 4));
  stroke(CHEEKS, INK, 5.4);
  // The teeth stop short of where the lower lip rests.
  at(0, -9, 0, 1, () =>
    inside(mouthOf(features), () => at(0, 12, 0, 1, () => stroke(`M${lip}`, '#fff6f0', 7))),
  );
  inside(d, () => {
    complexion();
    wash(linear(0, -60, 0, 40, alpha(DUSK, 0.9), alpha(DUSK, 0.45), alpha(DUSK, 0)));
    both((side) => {
      haze(54, 40, 24, '#ff4868', 0.5, 0.6);
      eye(isFierce ? gazes[side < 0 ? 0 : 1] : 'sad', features, side);
    });
    fill('M-2 22Q-4 34 -8 39Q0 45 7 39Q-2 40 -2 22Z', alpha(SKIN.shade, 0.75));
    fill(oval(3, 34, 2.6, 2), alpha(PURE, 0.8));
    marks?.();
  });
  stroke(`M${lip}`, INK, 3.2);
}

function jaw(features: Features): void {
  const hollow = mouthOf(features);
  stroke(CHIN, INK, 5.4);
  inside(CHIN, () => {
    complexion();
    edgeLight(CHIN, alpha(SKIN.shade, 0.5), 0, -9, 2);
    edgeLight(CHIN, SKIN.under, 0, -3, 1);
    stroke('M-7 81Q0 84 7 81', alpha(SKIN.shade, 0.7), 2.6);
  });
  fill(hollow, linear(0, 44, 0, 74, HOLLOW, '#8c1440'));
  inside(hollow, () => fill(oval(2, 76, features.mouth * 0.66, 10), '#f0607c'));
  stroke(hollow, INK, 2.8);
}

/** Where a child has broken, the light shows through. */
export function fracture(d: string, colour: string): void {
  stroke(d, alpha(DUSK, 0.9), 4);
  lit(colour, 5, () => stroke(d, colour, 2));
}

export const childHead = (features: Features): Head => ({
  face: (_dyes, isFierce) => face(features, isFierce),
  jaw: () => jaw(features),
  glint: sparkle(features.iris),
});
