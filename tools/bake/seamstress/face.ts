// Her face, about the bridge of her nose. Its eyes are holes, so that the irises can move behind them.
import { EYE } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, both, erased, fill, haze, inside, linear, radial, solid, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { cubic, mirrored, oval, random, range, star, tube } from '../kit/paths';
import { edgeLight } from '../stage/shading';
import { crown, fringe } from './hair';
import {
  GILT,
  goldThread,
  LINEN,
  OUTLINE,
  sliver,
  sutures,
  VELVET,
  type Wear,
  weave,
} from './materials';

const HEAD = mirrored('M0 -86C44 -86 71 -58 71 -8C71 22 64 46 48 68C36 85 18 106 0 106');
const OPENING = 'M13 5C20 -3 40 -6 56 5C46 16 25 17 13 5Z';
const LID = 'M11 4C13 -20 46 -25 59 5C40 -6 20 -3 11 4Z';
const SHADOW = '#6c54a8';
const TEAR_TRACK = [38, 18, 42, 34, 42, 46, 37, 62];

function model(): void {
  edgeLight(HEAD, alpha(SHADOW, 0.55), -15, -3);
  edgeLight(HEAD, alpha(SHADOW, 0.5), 6, -6, 8);
  edgeLight(HEAD, '#ffb0d4', 0, -3.5);
  fill('M0 -60C20 -34 50 -30 72 16V-90H-72V16C-50 -30 -20 -34 0 -60Z', alpha(SHADOW, 0.55));
  both(() => {
    haze(33, -2, 40, '#4c2c90', 0.8, 0.72);
    haze(43, 40, 27, '#f0609c', 0.5, 0.8);
    fill(sliver([68, 26, 60, 46, 48, 54, 38, 72], 3), alpha(SHADOW, 0.4));
  });
  haze(-4, -34, 26, '#ffffff', 0.6);
  haze(-2, 93, 12, '#ffffff', 0.7, 0.6);
  fill('M9 -10C4 8 7 24 13 38Q10 46 0 48Q7 40 5 30C2 14 3 0 9 -10Z', alpha(SHADOW, 0.6));
  fill(sliver([-2, -2, -3, 14, -3, 26, -2, 39], 1.8), '#ffffff');
  fill(
    sliver([-12, 41, -5, 44, -3, 48, 1, 47], 1.3) + sliver([12, 41, 6, 44, 3, 48, -1, 47], 1.3),
    '#3c2468',
  );
  haze(1, 52, 11, SHADOW, 0.5, 0.45);
}

function lashes(edge: readonly number[], way: number): void {
  fill(
    tube(edge, (t) => 0.8 + Math.sin(t ** 1.5 * Math.PI) * 2.6),
    OUTLINE,
  );
  for (const i of range(4)) {
    const [x, y] = [42 + i * 5, (way < 0 ? -2 : 12) - way * i * i * 0.7];
    fill(
      tube([x, y, x + 4, y + way, x + 7, y + way * 3, x + 9, y + way * 7], (t) => 1.5 * (1 - t)),
      OUTLINE,
    );
  }
}

function eyeSurround(): void {
  erased(() => fill(OPENING, OUTLINE));
  fill(LID, linear(12, 0, 58, 0, '#54309c', '#b484dc', '#3c1c7c'));
  fill(sliver([11, 0, 15, -20, 46, -24, 60, 2], 1), '#34206c');
  stroke('M15 8C26 19 46 17 56 6', '#34206c', 1.5);
  fill(sliver([18, 17, 28, 25, 44, 24, 54, 15], 0.9), alpha(SHADOW, 0.9));
  lashes([11, 6, 20, -4, 40, -7, 60, 6], -1);
  fill(
    tube([9, -36, 20, -24, 42, -32, 62, -13], (t) => Math.sin((t * 0.86 + 0.14) * Math.PI) * 2.7),
    '#26145c',
  );
}

export function tears(side: number): void {
  const track = side < 0 ? TEAR_TRACK : TEAR_TRACK.map((each, i) => (i % 2 ? 9 + each / 2 : each));
  goldThread(cubic(track), 2, [5, 5]);
  const drop = 'M0 -7C3 -1 5 2 5 5A5 5 0 0 1 -5 5C-5 2 -3 -1 0 -7Z';
  at(track[6], track[7] + 6, 0, 0.85, () => solid(drop, GILT, 2, { ink: 2, rim: 1 }));
}

/** Her seam has opened, and the light that she is stuffed with shows. */
function openSeam(): void {
  for (const seam of [
    [8, -60, 16, -44, 2, -34, 5, -14],
    [-66, 6, -50, 26, -58, 48, -36, 80],
  ]) {
    fill(sliver(seam, 6.5), OUTLINE);
    fill(sliver(seam, 4.4), '#ff9a3c');
    fill(sliver(seam, 1.8), '#fff4c8');
    stroke(sutures(seam, 4, 8), OUTLINE, 1.5);
  }
}

/** One side of her has run to bare threads, over a furnace of gold. */
function unravel(): void {
  const gone = 'M8 -86L2 -56L14 -40L7 -20L11 4L10 20L26 30L22 46L38 56L30 72L38 92L90 60V-90Z';
  inside(HEAD, () => {
    stroke(gone, '#ffb040', 4);
    fill(gone, radial(EYE.x, EYE.y, 56, '#ffc050', '#b0402c', '#3c0c3c', '#14062c'));
    stroke(HEAD, alpha(OUTLINE, 0.6), 2);
    stroke(OPENING, '#fff4c8', 4);
    erased(() => fill(OPENING, OUTLINE));
  });
  const roll = random(5);
  for (const y of [-46, -31, -19, 24, 33, 46, 58, 70, 82]) {
    const from = y < 0 ? 4 : 4 + y * 0.3;
    const strip = [
      from,
      y,
      60,
      y + roll(10, 24),
      66,
      y - roll(10, 34),
      roll(100, 121),
      y - roll(-6, 30),
    ];
    solid(
      tube(strip, (t) => 3.2 * (1 - t * 0.92)),
      LINEN,
      1.5,
      { ink: 1.8, rim: 0.6 },
    );
  }
}

export function face(wear: Wear): void {
  solid(HEAD, { ...LINEN, base: '#fff2ec' }, 2, { ink: 4.5, rim: 1, detail: model });
  inside(HEAD, () => weave(110, SHADOW, 0.11));
  both((side) => {
    eyeSurround();
    tears(side);
  });
  if (wear === 0)
    goldThread(
      sutures([0, -64, 0, -54, 0, -46, 0, -36], 3, 4) +
        sutures([0, -64, 0, -54, 0, -46, 0, -36], 3, 4, -1.25),
      1.2,
    );
  if (wear > 0) openSeam();
  if (wear === 2) unravel();
  fringe(wear);
  crown(wear);
}

export const sockets = () =>
  both(() => fill(oval(35, 3, 26, 16), linear(0, -8, 0, 16, '#0b0522', '#54308c')));

export function iris(): void {
  haze(0, 0, 14, '#ff9a3c', 1);
  fill(oval(0, 0, 10), radial(0, 4, 13, '#fffbe0', '#ffd35a', '#e07020'));
  fill(oval(0, 0, 3.8), OUTLINE);
  fill(star(-4, 2, 4), '#ffffff');
}

export function lids(): void {
  both(() => {
    fill('M10 4C13 -19 46 -24 61 4C48 19 24 20 10 4Z', linear(0, -16, 0, 16, '#7454b8', '#d4b8ec'));
    lashes([11, 5, 22, 19, 44, 19, 60, 4], 1);
  });
}

/** Her lips part by `gap` pixels, and their corners fall by `droop`. */
export function mouth(gap: number, droop: number): void {
  const corner = 66 + droop;
  const reach = 19 - gap * 0.25;
  const parting = (y: number) => `Q${reach / 2} ${y - 1} 0 ${y}`;
  fill(mirrored(`M0 62L${reach} ${corner}Q10 ${68 + gap} 0 ${68 + gap}`), '#1c0420');
  const lower = mirrored(`M0 ${77 + gap}Q13 ${77 + gap} ${reach} ${corner}${parting(66.5 + gap)}`);
  const upper = mirrored(`M0 60Q4 56 8 58Q13 62 ${reach} ${corner}${parting(65.5)}`);
  for (const [lip, colour] of [
    [lower, '#c82858'],
    [upper, VELVET.base],
  ]) {
    stroke(lip, '#38082c', 1.6);
    fill(lip, colour);
  }
  fill(sliver([-8, 71 + gap, -4, 72 + gap, 0, 72 + gap, 4, 71 + gap], 1.3), '#ffc4e2');
}
