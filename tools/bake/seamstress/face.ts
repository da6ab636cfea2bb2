// Her face, about the bridge of her nose. Its eyes are holes, so that the irises can move behind them.
import { EYE } from '../../../renderer/modes/run/descent/seamstress/parts';
import {
  at,
  both,
  erased,
  fill,
  haze,
  inside,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha } from '../kit/palette';
import { type Curve, cubic, mirrored, oval, range, tube } from '../kit/paths';
import { edgeLight } from '../stage/shading';
import { crown, fringe } from './hair';
import {
  BLUSH,
  FURY,
  GILT,
  goldThread,
  LINEN,
  OUTLINE,
  sliver,
  sutures,
  type Wear,
  weave,
} from './materials';

const HEAD = mirrored(
  'M0 -86C42 -86 68 -62 69 -22C70 -8 75 6 72 20C69 36 58 48 52 64C44 86 22 112 0 113',
);
const OPENING = 'M11 12C20 2 42 -9 61 -10C58 12 32 23 11 12Z';
/** Paint, which sweeps from the corner of her eye up to her temple. */
const LID = 'M7 14C8 -6 36 -22 72 -30C70 -4 62 18 38 22Q18 23 7 14Z';
const SHADOW = '#7c68c8';
/** Her teeth show once her lips are so many pixels apart. */
const AGAPE = 6;
const TEAR_TRACK = [40, 20, 44, 32, 44, 42, 41, 54];

function model(): void {
  wash(linear(0, -70, 0, 110, '#ffffff', '#fff6f4', '#fbe4f0'));
  edgeLight(HEAD, alpha(SHADOW, 0.5), -11, -2);
  edgeLight(HEAD, alpha(SHADOW, 0.4), 4, -4);
  fill('M0 -58C20 -44 52 -38 72 0V-90H-72V0C-52 -38 -20 -44 0 -58Z', alpha(SHADOW, 0.6));
  both((side) => {
    haze(30, 2, 42, '#5030a8', 0.7, 0.75);
    haze(50, 30, 24, FURY, 0.2, 0.8);
    fill('M74 22Q58 40 40 45Q42 66 32 96L62 70Z', alpha(SHADOW, side > 0 ? 0.7 : 0.45));
  });
  edgeLight(HEAD, alpha(FURY, 0.55), 0, -9, 4);
  edgeLight(HEAD, BLUSH, 0, -2.6);
  fill('M7 4C5 16 8 26 13 35Q10 43 0 46Q6 38 4 28C2 18 3 10 7 4Z', alpha(SHADOW, 0.65));
  both(() => fill(sliver([12, 36, 8, 42, 4, 41, 0, 46], 1.5), '#2c1458'));
  haze(1, 49, 10, SHADOW, 0.5, 0.4);
}

function lashes(edge: readonly number[], way: number): void {
  fill(
    tube(edge, (t) => 0.8 + Math.sin(t ** 1.5 * Math.PI) * 2.6),
    OUTLINE,
  );
  for (const i of range(4)) {
    const [x, y] = [44 + i * 5, way < 0 ? -7 - i : 12 - i * i * 0.7];
    fill(
      tube([x, y, x + 4, y + way, x + 7, y + way * 3, x + 9, y + way * 7], (t) => 1.5 * (1 - t)),
      OUTLINE,
    );
  }
}

/** Her brows knit as she comes undone. */
const BROWS = [
  [8, -16, 22, -24, 44, -44, 66, -32],
  [6, -7, 22, -16, 44, -42, 68, -38],
  [4, 1, 18, -10, 42, -38, 69, -41],
];

/** Once the fight has gone out of her. */
const SORROWFUL_BROW = [9, -34, 22, -25, 42, -32, 65, -15];

function eyeSurround(brow: readonly number[]): void {
  fill(LID, linear(0, 16, 30, -40, '#14062c', '#24084c', '#8030a8'));
  stroke(OPENING, OUTLINE, 4);
  erased(() => fill(OPENING, OUTLINE));
  lashes([8, 14, 20, 1, 42, -10, 68, -12], -1);
  fill(
    tube(brow, (t) => Math.sin((t * 0.86 + 0.14) * Math.PI) * 4.2),
    OUTLINE,
  );
}

export function tears(side: number): void {
  const track = side < 0 ? TEAR_TRACK : TEAR_TRACK.map((each, i) => (i % 2 ? 9 + each / 2 : each));
  goldThread(cubic(track), 2, [5, 5]);
  const drop = 'M0 -7C3 -1 5 2 5 5A5 5 0 0 1 -5 5C-5 2 -3 -1 0 -7Z';
  at(track[6], track[7] + 6, 0, 0.85, () => solid(drop, GILT, 2, { ink: 2, rim: 1 }));
}

/** A seam has opened, and the light that she is stuffed with shows. */
function openSeam(seam: Curve, width: number, stitches: number): void {
  lit(FURY, 9, () => fill(sliver(seam, width + 1.8), '#38082c'));
  fill(sliver(seam, width), FURY);
  fill(sliver(seam, width * 0.4), '#ffffff');
  stroke(sutures(seam, stitches, width + 3.5), OUTLINE, 1.8);
}

export function face(wear: Wear, isSorrowful = false): void {
  solid(HEAD, { ...LINEN, base: '#fff2ec' }, 2, { ink: 4.5, rim: 1, detail: model });
  inside(HEAD, () => weave(110, SHADOW, 0.06));
  both((side) => {
    eyeSurround(isSorrowful ? SORROWFUL_BROW : BROWS[wear]);
    if (wear < 2) tears(side);
  });
  if (wear === 0)
    goldThread(
      sutures([0, -64, 0, -54, 0, -46, 0, -36], 3, 4) +
        sutures([0, -64, 0, -54, 0, -46, 0, -36], 3, 4, -1.25),
      1.2,
    );
  if (wear > 0) openSeam([4, -70, 14, -50, -6, -36, 0, -8], 2 + wear * 1.2, 4);
  if (wear === 2) openSeam([42, 18, 50, 42, 34, 62, 36, 88], 3.6, 5);
  fringe(wear);
  crown(wear);
}

export const sockets = () =>
  both(() => fill(oval(36, 3, 29, 19), radial(EYE.x, EYE.y + 3, 30, BLUSH, FURY, '#700c50')));

export function iris(): void {
  haze(0, 0, 14, '#ffffff', 1);
  fill(oval(0, 0, 8.5), '#ffffff');
  stroke(oval(0, 0, 9), FURY, 1.2);
  fill(oval(0, 0, 1.7, 6.5), '#500838');
}

export function lids(): void {
  both(() => {
    fill(
      'M9 12C16 -4 44 -14 63 -12C60 18 26 26 9 12Z',
      linear(0, -12, 0, 18, '#40187c', '#c0a0e8'),
    );
    lashes([11, 5, 22, 19, 44, 19, 60, 4], 1);
  });
}

/** Her teeth are needles, and stand against the light in her throat. */
function throat(opening: string, gap: number): void {
  inside(opening, () => {
    wash(radial(0, 64 + gap * 0.9, gap, '#ffffff', FURY, '#700c48', '#1c0420'));
    for (const tooth of range(8)) {
      const x = (tooth - 3.5) * 6.4;
      const length = Math.abs(tooth - 3.5) === 2.5 ? 0.55 : 0.3;
      const point = `M${x - 3.2} 52v11L${x} ${63 + gap * length}L${x + 3.2} 63v-11Z`;
      stroke(point, '#28041c', 1.6);
      fill(point, '#ffffff');
    }
  });
}

/** Her lips part by `gap` pixels, and their corners fall by `droop`. */
export function mouth(gap: number, droop: number): void {
  const [corner, foot] = [64 + droop, 64.5 + gap];
  const reach = 22 + gap * 0.32;
  const bow = 63.5 - gap * 0.12;
  const top = `C${reach * 0.75} ${bow - gap * 0.14} 8 ${bow - 1} 0 ${bow}`;
  const jaw = (depth: number, wide: number) =>
    `M0 ${foot + depth}C${wide} ${foot + depth} ${reach * 0.8} ${(corner + foot + depth) / 2} ${reach} ${corner}`;
  const opening = mirrored(`${jaw(0, 14)}${top}`);
  const lips = mirrored(
    `${jaw(9.5 - gap * 0.1, 16)}C${reach * 0.8} ${bow - 3 - gap * 0.2} 12 ${bow - 5} 7 ${bow - 8}Q3 ${bow - 8} 0 ${bow - 5}`,
  );
  stroke(lips, OUTLINE, 1.8);
  fill(lips, linear(0, 56, 0, foot + 9, '#38082c', '#70103c', '#b01858'));
  fill(opening, '#1c0420');
  if (gap > AGAPE) throat(opening, gap);
  stroke(opening, '#1c0420', 1.4);
  fill(sliver([-7, foot + 3, -3, foot + 4.4, 1, foot + 4.4, 5, foot + 3], 1.1), BLUSH);
}
