// The void behind the Seam, the scraps of sky that hang in it, and the stitches that hold them.
import {
  at,
  both,
  fill,
  glow,
  haze,
  inside,
  linear,
  lit,
  radial,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, INK, mix } from '../kit/palette';
import {
  along,
  box,
  type Curve,
  oval,
  polar,
  poly,
  random,
  range,
  type Spot,
  star,
  tube,
} from '../kit/paths';
import { GILT, LINEN } from '../rigs/notions';
import type { Mood } from '../stage/mood';

export function starryVoid({ light, glass, fog, deep }: Mood): void {
  const roll = random(21);
  for (const i of range(22))
    haze(roll(-860, 860), roll(-600, 200), roll(140, 300), [glass, deep, fog][i % 3], 0.3, 0.5);
  for (const i of range(260)) {
    const [x, y] = [roll(-880, 880), roll(-620, 680)];
    fill(i % 12 ? oval(x, y, roll(0.6, 1.5)) : star(x, y, roll(5, 9)), alpha(light, roll(0.4, 1)));
  }
}

/** Each world's sky, about a spot on its horizon. */
export const WORLDS = {
  swords() {
    const roll = random(2);
    wash(linear(0, -300, 0, 0, '#142c5c', '#3474b4', '#b8e8ff'));
    glow(40, -230, 150, '#78b8f0', 0.6);
    fill(oval(40, -230, 40), '#f0fcff');
    stroke('M-30 -330l22 70l-20 8l30 74l-12 6l16 70', '#e8f8ff', 2);
    fill('M-500 20Q-200 -50 0 -14T500 -30V600H-500Z', '#142444');
    for (const i of range(22))
      at(i * 34 - 360, roll(-10, 16), roll(-0.3, 0.3), roll(0.6, 1.5), () =>
        fill('M-4 0V-70H-16V-76H-3V-98h6V-76H16V-70H4V0Z', '#101c38'),
      );
    for (const _ of range(240))
      stroke(`M${roll(-400, 400)} ${roll(-420, 200)}l-9 30`, alpha('#d8f0ff', 0.4), 1.1);
  },
  road() {
    wash(linear(0, -300, 0, 0, '#241054', '#a8307c', '#ffb060'));
    glow(0, -30, 150, '#ff9040', 0.7);
    fill(oval(0, -22, 46), '#fff4c0');
    fill(
      'M-500 -20L-300 -46L-250 -16L-180 -52H-130L-70 -4H50L96 -40H150L190 -12L260 -56L500 -10V9H-500Z',
      '#6c2468',
    );
    fill(box(-500, 0, 1000, 600), linear(0, 0, 0, 160, '#58205c', '#241040'));
    fill('M-5 0H5L260 400H-260Z', '#44285c');
    stroke('M-5 0L-260 400M5 0L260 400', '#ffb060', 2.4);
    stroke('M0 4V400', '#ffe8a0', 3, [12, 16]);
  },
};

/** A scrap of sky, torn along `edge` and closed by the spots `beyond` it. */
export function scrap(
  edge: Curve,
  beyond: readonly Spot[],
  horizon: Spot,
  world: () => void,
  mood: Mood,
): void {
  const roll = random(Math.abs(edge[0]));
  const torn = range(61).map((i) => {
    const [x, y, heading] = along(edge, i / 60);
    return polar(x, y, roll(-7, 7) + Math.sin(i * 0.9) * 4, heading + Math.PI / 2);
  });
  const d = poly([...torn, ...beyond]);
  for (const [x, y] of torn)
    stroke(
      `M${x} ${y}q${roll(-16, 16)} ${roll(-16, 16)} ${roll(-26, 26)} ${roll(-10, 30)}`,
      alpha(LINEN.base, 0.6),
      1,
    );
  lit(mood.glass, 22, () => stroke(d, mood.light, 7));
  inside(d, () => {
    at(...horizon, 0, 1, world);
    wash(alpha(mood.fog, 0.14));
    lit(INK, 16, () => stroke(d, mix(mood.fog, LINEN.base, 0.7), 4));
  });
}

/** Giant cross stitches along a curve, each `reach` to either side of it. */
export function stitches(curve: Curve, count: number, reach: number): void {
  for (const i of range(count))
    at(...along(curve, (i + 0.5) / count), 1, () => {
      glow(0, 0, reach * 1.5, GILT.base, 0.4);
      both(() => {
        const [x, y] = [reach * 0.62, reach];
        const thread = [-x, -y, -x * 0.2, -y * 0.5, x * 0.5, y * 0.2, x, y];
        for (const end of [-1, 1]) fill(oval(end * x, end * y, 5), alpha(INK, 0.8));
        const d = tube(thread, (t) => 2 + Math.sin(t * Math.PI) * 2.6);
        stroke(d, GILT.shade, 2.4);
        fill(d, radial(0, 0, reach * 1.3, '#fffbe0', '#ffd050', GILT.base));
      });
    });
}
