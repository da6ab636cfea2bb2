// The cloak that she wears on the map. The bridge of her nose is the origin.
import { casting, strung } from '../../events/modelling';
import { at, fill, haze, stroke } from '../../kit/paint';
import { alpha } from '../../kit/palette';
import { type Curve, cubic, oval, random, range, star, tube } from '../../kit/paths';
import type { Swelling } from '../../minder/relief';
import { type Glaze, sculpt } from '../../minder/sculpt';
import { SATIN } from '../../seamstress/glazes';
import { THREAD } from './notions';

/** The light is behind her. */
const BACKLIT: Glaze = { ...SATIN, colour: '#9c1030', rim: '#ffc880', gleam: '#c42c40', glare: undefined };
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

function panel(d: string, folds: readonly Curve[], width: number, trim: () => void): void {
  const paint = () => {
    stars();
    trim();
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

/** It hangs from her raised forearm, and hides the elbow. */
export function hangingSleeve(): void {
  sculpt('M-178 26Q-206 10 -232 46C-262 110 -270 220 -246 330L-190 200Z', LINING, 14, {
    paint: () => haze(-214, 90, 90, '#180420', 0.9),
  });
  panel(
    'M-176 24C-160 64 -148 110 -140 150Q-124 136 -100 140C-100 230 -150 330 -250 372C-236 280 -244 170 -222 84Q-208 44 -176 24Z',
    [
      [-176, 60, -180, 140, -190, 240, -226, 340],
      [-146, 130, -146, 190, -160, 260, -200, 330],
      [-112, 150, -120, 190, -134, 210, -170, 216],
    ],
    7,
    () => embroidery([-166, 30, -246, 80, -216, 230, -236, 372], 26),
  );
}

/** Her other forearm, which comes out of the cloak to lie on the gate. */
export function restingSleeve(): void {
  panel(
    'M104 246Q116 224 138 220C160 240 176 280 172 330C170 380 160 420 146 460C130 400 112 310 104 246Z',
    [[124, 240, 140, 290, 146, 350, 148, 440]],
    7,
    () => embroidery([96, 264, 110, 240, 126, 228, 156, 226], 6),
  );
}
