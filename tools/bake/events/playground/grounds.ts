// The Red Playground, out of doors and in.
import { dust, rays } from '../../kit/ossuary';
import { added, at, fill, glow, inside, linear, solid, stroke, wash } from '../../kit/paint';
import { alpha, fogged, INK, mix } from '../../kit/palette';
import {
  along,
  box,
  type Curve,
  cubic,
  line,
  oval,
  polar,
  poly,
  random,
  range,
  TAU,
} from '../../kit/paths';
import { pits, sliver } from '../modelling';
import {
  CREAM,
  chalk,
  DUSK,
  DUSK_SHADOW,
  fivePointed,
  PAINTBOX,
  SUNLIGHT,
  WINE,
  WOOD,
} from './toys';

export function sunset(x: number, y: number, r: number, horizon: number): void {
  const roll = random(r);
  wash(linear(0, -60, 0, horizon, '#22061c', WINE, '#c92c40', SUNLIGHT));
  glow(x, y, r * 2.6, '#ff5a30', 0.6);
  rays(x, y, 900, '#ff9a60', 0.13, 18);
  fill(oval(x, y, r), linear(0, y - r, 0, y + r, '#fff2c0', '#ffb866', '#ff5a48'));
  for (const _ of range(26)) {
    const [left, top, length] = [roll(-200, 1200), roll(20, horizon - 40), roll(180, 460)];
    const streak = (drop: number) =>
      range(4).flatMap((i) => [left + (length * i) / 3, top + drop - (i % 3 ? 7 : 0)]);
    sliver(streak(3), length / 44, alpha('#ffae78', 0.6));
    sliver(streak(0), length / 44, mix('#4a0c2c', '#e8484a', top / horizon));
  }
}

/** It is always five to six. */
export function clock(x: number, y: number, r: number, face = '#ffe6b8', ink = DUSK): void {
  fill(oval(x, y, r), face);
  stroke(oval(x, y, r), ink, r * 0.12);
  for (const i of range(12))
    stroke(line([0.72, 0.86].map((out) => polar(x, y, r * out, (i * TAU) / 12))), ink, r * 0.05);
  stroke(line([polar(x, y, r * 0.7, -TAU / 3), [x, y], polar(x, y, r * 0.48, 1.53)]), ink, r * 0.1);
}

/** Terraces in which a few lamps have been left on. */
export function rooftops(foot: number, size: number, colour: string): void {
  const roll = random(size);
  for (let x = -20; x < 1300; x += size) {
    const eaves = foot - size * roll(0.5, 1.1);
    fill(
      `M${x} ${foot}V${eaves}l${size / 2} ${-size * 0.45}l${size / 2 + 1} ${size * 0.45}V${foot}Z`,
      colour,
    );
    fill(box(x + size * 0.7, eaves - size * 0.5, size * 0.13, size * 0.5), colour);
    if (roll() < 0.35) fill(box(x + size * 0.3, eaves + 4, size * 0.16, size * 0.22), '#ffc47a');
  }
}

export function railings(foot: number, height: number, colour: string): void {
  for (let x = 0; x < 1300; x += height * 0.22)
    stroke(`M${x} ${foot}v${-height}m-3 5l3 -10l3 10`, colour, 3);
  stroke(`M0 ${foot - height * 0.78}H1280M0 ${foot - 10}H1280`, colour, 4);
}

export function tarmac(top: number, sunX: number): void {
  const ground = box(-200, top, 1700, 500);
  fill(ground, linear(0, top, 0, 720, '#8c2038', '#420c28', '#22081a'));
  inside(ground, () => {
    glow(sunX, top, 520, '#ff6a3c', 0.55, 0.35);
    for (const i of range(41))
      stroke(`M${sunX + (i - 20) * 64} ${top}L${sunX + (i - 20) * 210} 720`, alpha(DUSK, 0.35), 2);
    for (const i of range(7)) stroke(`M0 ${top + 9 * 1.6 ** i}H1280`, alpha(DUSK, 0.35), 2);
    pits(500, [0, top, 1280, 720], SUNLIGHT);
  });
}

export function hopscotch(x: number, y: number): void {
  at(x, y, 0, [1, 0.3], () =>
    at(0, 0, -0.35, 1, () => {
      for (const [i, across] of [0, 0, -0.5, 0, -0.5].entries())
        for (const k of range(across ? 2 : 1))
          chalk(box(i * 70, (across + k) * 80, 70, 80), 6, 0.6);
    }),
  );
}

export function bunting(curve: Curve, count: number, size: number, dim = 0): void {
  stroke(cubic(curve), DUSK, 2.4);
  for (const i of range(count)) {
    const look = fogged(PAINTBOX[i % PAINTBOX.length], WINE, dim);
    at(...along(curve, (i + 0.5) / count), size, () =>
      solid('M-15 0H15L1 36Z', look, 4, { ink: 2 }),
    );
  }
}

/** Striped paper, panelling and bare boards. */
export function nursery(paper: string, floor: number): void {
  wash(linear(0, 0, 0, floor, mix(paper, DUSK, 0.55), paper));
  for (const i of range(22)) {
    fill(box(i * 60, 0, 26, floor), alpha(DUSK, 0.17));
    for (const row of range(8))
      fill(fivePointed(i * 60 + 43, row * 56 + (i % 2) * 28, 7), alpha(CREAM.base, 0.13));
  }
  const panel = fogged(WOOD, DUSK_SHADOW, 0.72);
  fill(box(0, floor - 110, 1280, 110), panel.shade);
  for (const i of range(15)) solid(box(i * 90 + 6, floor - 92, 74, 74), panel, 5, { ink: 2 });
  solid(box(-9, floor - 118, 1300, 13), panel, 4, { ink: 2 });
  const roll = random(3);
  for (const i of range(36)) {
    const [far, near] = [50, 125].map((width) => [i - 14, i - 13].map((k) => 440 + k * width));
    const board = poly([
      [far[0], floor],
      [far[1], floor],
      [near[1], 720],
      [near[0], 720],
    ]);
    fill(board, mix('#5c2028', DUSK, roll(0.2, 0.55)));
    stroke(board, alpha(INK, 0.6), 2);
  }
}

/** The sunset, seen through an opening about (x, y), and the light that it lets in. */
export function casement(opening: string, bars: string, x: number, y: number, sun: number): void {
  const frame = fogged(WOOD, DUSK, 0.5);
  glow(x, y, sun * 3.6, SUNLIGHT, 0.55);
  stroke(opening, DUSK, 32);
  stroke(opening, frame.base, 24);
  inside(opening, () => {
    sunset(x, y, sun, y + sun * 1.5);
    rooftops(y + sun * 1.5, 54, '#8c1c38');
    stroke(bars, frame.shade, 8);
  });
  stroke(opening, DUSK, 5);
  const spill = poly([
    [x - 200, 540],
    [x + 200, 540],
    [x + 460, 720],
    [x - 460, 720],
  ]);
  added(() => fill(spill, linear(0, 540, 0, 720, alpha(SUNLIGHT, 0.35), alpha(SUNLIGHT, 0.05))));
  dust(50, '#ffc49a', [60, 40, 860, 620]);
}
