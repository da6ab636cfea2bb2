// The cloak that she wears on the map. The bridge of her nose is the origin.
import { casting, strung } from '../../events/modelling';
import { at, fill, haze, stroke } from '../../kit/paint';
import { alpha } from '../../kit/palette';
import { type Curve, cubic, oval, random, range, star, tube } from '../../kit/paths';
import type { Swelling } from '../../kit/relief';
import { type Glaze, sculpt } from '../../kit/sculpt';
import { SATIN } from '../../seamstress/glazes';
import { THREAD } from './notions';

/** The light is behind her. */
const BACKLIT: Glaze = {
  ...SATIN,
  colour: '#9c1030',
  rim: '#ffc880',
  gleam: '#c42c40',
  glare: undefined,
};
const LINING: Glaze = { ...BACKLIT, colour: '#281860', gleam: '#382480' };

const hollow = (curve: Curve, width: number): Swelling => [
  tube(curve, (t) => width * Math.sin(t ** 1.4 * Math.PI)),
  width * 0.4,
  -width * 2.6,
];

function stars(): void {
  const roll = random(8);
  for (const i of range(260)) {
    const [x, y] = [roll(-420, 260), roll(0, 480)];
    fill(i % 5 ? oval(x, y, 0.8) : star(x, y, 4, 5.4), alpha(THREAD.under, roll(0.4, 1)));
  }
}

/** A border of gold leaves. */
function embroidery(edge: Curve, count: number): void {
  stroke(cubic(edge), THREAD.base, 30);
  stroke(cubic(edge), '#300820', 25);
  strung(edge, count, (x, y, heading) =>
    at(x, y, heading, 1, () =>
      fill('M-6 0Q-4 -9 6 -9Q4 -2 -6 0Q4 2 6 9Q-4 9 -6 0M2 0l3 -2l3 2l-3 2Z', THREAD.base),
    ),
  );
}

function panel(d: string, folds: readonly Curve[], width: number, trim?: () => void): void {
  const paint = () => {
    stars();
    trim?.();
  };
  const swellings = folds.map((curve) => hollow(curve, width));
  casting(10, () => sculpt(d, BACKLIT, 26, { swellings, paint }));
}

/** What is seen between its edges. */
export function lining(): void {
  sculpt('M-60 110H70L200 470H-150Z', LINING, 20, {
    swellings: [-2, -1, 0, 1, 2].map((i) =>
      hollow([i * 10, 130, i * 20, 220, i * 36, 320, i * 56, 470], 9),
    ),
    paint: () => haze(0, 130, 130, '#180420', 1),
  });
}

/** It sweeps out under the landings. */
export function leftSide(): void {
  const folds = range(5).map((i) => [
    ...[-40 - i * 17, 150 + i * 4, -60 - i * 24, 260],
    ...[-90 - i * 26, 370, -150 - i * 66, 490 - i * 6],
  ]);
  panel(
    'M-10 104C-50 120 -104 120 -128 150C-160 200 -170 360 -430 440V480H-130C-80 380 -40 250 4 150Z',
    folds,
    10,
    () => embroidery([-12, 146, -56, 250, -96, 380, -146, 480], 26),
  );
}

export function rightSide(): void {
  const folds = range(4).map((i) => [
    ...[50 + i * 20, 150, 110 + i * 14, 220],
    ...[130 + i * 22, 330, 140 + i * 40, 490],
  ]);
  panel(
    'M20 100C60 112 112 108 138 134C176 176 190 320 290 480H120C120 330 130 220 10 150Z',
    folds,
    9,
    () => embroidery([22, 139, 146, 214, 136, 330, 136, 480], 28),
  );
}

/** What her raised elbow lifts of it. */
export function wing(): void {
  panel(
    'M-110 122C-150 122 -180 100 -216 96Q-244 100 -244 130C-250 230 -290 350 -380 440H-200C-150 340 -110 230 -110 122Z',
    [
      [-214, 140, -220, 240, -250, 340, -310, 440],
      [-120, 140, -140, 190, -180, 190, -206, 140],
      [-124, 180, -150, 270, -200, 260, -212, 170],
    ],
    7,
  );
}

/** The fold that her other forearm comes out from under. */
export function overElbow(): void {
  panel(
    'M128 126C176 160 196 320 290 480H140C126 400 112 340 122 290C130 250 158 214 128 126Z',
    [[150, 200, 170, 270, 140, 340, 176, 480]],
    8,
  );
}
