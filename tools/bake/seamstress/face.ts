// Her face, about the bridge of her nose. Its eyes are holes, so that the irises can move behind them.
import { EYE } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, both, erased, fill, haze, inside, linear, radial, solid, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { cubic, mirrored, oval, random, range, tube } from '../kit/paths';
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

const HEAD = mirrored('M0 -86C44 -86 71 -58 71 -8C72 20 66 36 52 56C42 76 20 106 0 106');
const OPENING = 'M12 10C22 1 42 -7 58 -4C52 14 28 18 12 10Z';
const LID = 'M10 10C12 -10 44 -26 64 -8C42 -7 22 1 10 10Z';
const SHADOW = '#6c54a8';
const TEAR_TRACK = [38, 18, 42, 34, 42, 46, 37, 62];

function model(): void {
  edgeLight(HEAD, alpha(SHADOW, 0.55), -15, -3);
  edgeLight(HEAD, alpha(SHADOW, 0.5), 6, -6, 8);
  edgeLight(HEAD, '#ffb0d4', 0, -3.5);
  fill('M0 -60C20 -34 50 -30 72 16V-90H-72V16C-50 -30 -20 -34 0 -60Z', alpha(SHADOW, 0.55));
  both(() => {
    haze(33, -2, 50, '#2c1060', 1, 0.72);
    haze(43, 40, 27, '#c04890', 0.25, 0.8);
    fill('M72 18Q54 40 36 44Q40 62 28 88L60 70Z', alpha('#4c2c90', 0.5));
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
    const [x, y] = [42 + i * 5, (way < 0 ? -4 : 12) - way * i * i * 0.7];
    fill(
      tube([x, y, x + 4, y + way, x + 7, y + way * 3, x + 9, y + way * 7], (t) => 1.5 * (1 - t)),
      OUTLINE,
    );
  }
}

/** Her brows knit as she comes undone. */
const BROWS = [
  [9, -22, 22, -26, 44, -38, 64, -20],
  [7, -9, 22, -16, 44, -38, 66, -28],
  [6, -3, 20, -12, 44, -36, 67, -31],
];

/** Once the fight has gone out of her. */
const SORROWFUL_BROW = [9, -34, 22, -25, 42, -32, 65, -15];

function eyeSurround(brow: readonly number[]): void {
  erased(() => fill(OPENING, OUTLINE));
  fill(LID, linear(12, 0, 58, 0, '#1c0840', '#5c2484', '#1c0840'));
  stroke('M12 10C28 18 52 14 58 -4', OUTLINE, 2.4);
  fill(sliver([18, 17, 28, 25, 44, 24, 54, 15], 0.9), alpha(SHADOW, 0.9));
  lashes([9, 12, 22, 0, 42, -8, 63, -5], -1);
  fill(
    tube(brow, (t) => Math.sin((t * 0.86 + 0.14) * Math.PI) * 3.6),
    OUTLINE,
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
  const seam = [8, -60, 16, -44, 2, -34, 5, -14];
  fill(sliver(seam, 6.5), OUTLINE);
  fill(sliver(seam, 4.4), '#ff9a3c');
  fill(sliver(seam, 1.8), '#fff4c8');
  stroke(sutures(seam, 4, 8), OUTLINE, 1.5);
}

/** One side of her has run to bare threads, over a furnace of gold. */
function unravel(): void {
  const gone = 'M8 -86L2 -56L14 -40L7 -20L11 4L10 20L26 30L22 46L38 56L30 72L38 92L90 60V-90Z';
  inside(HEAD, () => {
    stroke(gone, '#ffb040', 6);
    fill(gone, radial(EYE.x, EYE.y, 56, '#ff9030', '#701830', '#240828', '#14062c'));
    stroke(HEAD, '#ffb040', 4);
    stroke(OPENING, '#fff4c8', 4);
    erased(() => fill(OPENING, OUTLINE));
  });
  const roll = random(5);
  for (const y of [-44, 30, 50, 68, 84]) {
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
      tube(strip, (t) => 2.6 * (1 - t * 0.92)),
      GILT,
      1.5,
      { ink: 1.8, rim: 0.6 },
    );
  }
}

export function face(wear: Wear, isSorrowful = false): void {
  solid(HEAD, { ...LINEN, base: '#fff2ec' }, 2, { ink: 4.5, rim: 1, detail: model });
  inside(HEAD, () => weave(110, SHADOW, 0.11));
  both((side) => {
    eyeSurround(isSorrowful ? SORROWFUL_BROW : BROWS[wear]);
    tears(side);
  });
  if (wear === 0)
    goldThread(
      sutures([0, -64, 0, -54, 0, -46, 0, -36], 3, 4) +
        sutures([0, -64, 0, -54, 0, -46, 0, -36], 3, 4, -1.25),
      1.2,
    );
  if (wear === 1) openSeam();
  if (wear === 2) unravel();
  fringe(wear);
  crown(wear);
}

export const sockets = () =>
  both(() => fill(oval(35, 3, 26, 16), linear(0, -8, 0, 16, '#200418', '#b8401c')));

export function iris(): void {
  haze(0, 0, 14, '#ff9a3c', 1);
  fill(oval(0, 0, 10), radial(0, 4, 13, '#fffbe0', '#ffd35a', '#e07020'));
  fill(oval(0, 0, 1.8, 7), OUTLINE);
}

export function lids(): void {
  both(() => {
    fill('M9 10C14 -8 46 -20 63 -5C54 19 24 22 9 10Z', linear(0, -16, 0, 16, '#7454b8', '#d4b8ec'));
    lashes([11, 5, 22, 19, 44, 19, 60, 4], 1);
  });
}

/** Her lips part by `gap` pixels, and their corners fall by `droop`. */
export function mouth(gap: number, droop: number): void {
  const corner = 66 + droop;
  const reach = 22 - gap * 0.25;
  const parting = (y: number) => `Q${reach / 2} ${y - 1} 0 ${y}`;
  fill(mirrored(`M0 62L${reach} ${corner}Q10 ${68 + gap} 0 ${68 + gap}`), '#1c0420');
  const lower = mirrored(`M0 ${77 + gap}Q13 ${77 + gap} ${reach} ${corner}${parting(66.5 + gap)}`);
  const upper = mirrored(`M0 60Q4 56 8 58Q13 62 ${reach} ${corner}${parting(65.5)}`);
  for (const [lip, colour] of [
    [lower, '#94143c'],
    [upper, VELVET.shade],
  ]) {
    stroke(lip, '#38082c', 1.6);
    fill(lip, colour);
  }
  fill(sliver([-8, 71 + gap, -4, 72 + gap, 0, 72 + gap, 4, 71 + gap], 1.3), '#ffc4e2');
}
