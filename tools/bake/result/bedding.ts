// The Seamstress's pillow, and the sheet that is turned down under her chin. About x = 0.
import {
  at,
  atop,
  fill,
  haze,
  inside,
  layer,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, tone } from '../kit/palette';
import { along, type Curve, cubic, oval, range } from '../kit/paths';
import type { Swelling } from '../kit/relief';
import { type Glaze, sculpt } from '../kit/sculpt';
import { goldThread, OUTLINE, sliver } from '../seamstress/materials';

const SHADOW = '#201058';
const LINEN = tone('#ecdcf4', '#9078c8', '#fff0d8', '#b898d8');
const TICKING: Glaze = {
  colour: '#ffe8ec',
  shadows: ['#685098', '#a080c0', '#d8b8d8'],
  rim: '#ffe8d0',
  gleam: '#fff4f0',
};

/** Clockwise, from the corner that is behind her cheek. */
// biome-ignore format: an edge to a row reads as a table
const PILLOW_EDGES = [
  [270, 300, 360, 210, 530, 190, 606, 168],
  [606, 168, 580, 250, 690, 340, 630, 470],
  [630, 470, 560, 450, 470, 580, 270, 496],
  [270, 496, 230, 440, 290, 370, 270, 300],
];
const PILLOW = `M270 300${PILLOW_EDGES.map((edge) => `C${edge.slice(2)}`).join('')}Z`;
/** Where it swells up in front of her head. */
const PILLOW_LIP = [340, 384, 440, 386, 530, 384, 588, 268];
const BEHIND_LIP = `${cubic(PILLOW_LIP)}V100H100V400Z`;
// biome-ignore format: a crease to a row reads as a table
const PILLOW_CREASES = [
  [548, 240, 570, 226, 586, 204, 598, 180], [570, 300, 590, 296, 608, 304, 622, 322],
  [540, 330, 576, 340, 598, 366, 604, 400], [496, 364, 530, 380, 548, 410, 546, 446],
  [350, 396, 346, 420, 336, 450, 320, 476],
];

function frill(edge: Curve, count: number): void {
  for (const i of range(count)) {
    const [x, y] = along(edge, i / (count - 1));
    solid(oval(x, y, 11), LINEN, 3, { ink: 2.6, rim: 1, light: [-0.5, -1] });
    fill(oval(x, y, 2), LINEN.shade);
  }
}

const dusk = () =>
  atop(() => wash(radial(230, 290, 480, ...[0, 0.06, 0.26, 0.66].map((n) => alpha(SHADOW, n)))));

export function pillow(): void {
  layer(() => {
    for (const edge of PILLOW_EDGES) frill(edge, 19);
    sculpt(PILLOW, TICKING, 44, {
      swellings: [
        [oval(480, 360, 130, 120), 30, 110],
        [oval(440, 286, 116, 80), 14, -60],
        ...PILLOW_CREASES.map((crease): Swelling => [sliver(crease, 7), 4, -9]),
      ],
      paint() {
        for (const i of range(16))
          stroke(
            `M${250 + i * 24} 160q${i * 17 - 90} 250 ${i * 2 - 40} 380`,
            alpha('#d05890', 0.3),
            8,
          );
      },
    });
    for (const crease of PILLOW_CREASES) fill(sliver(crease, 1.6), alpha(SHADOW, 0.8));
    atop(() => {
      inside(BEHIND_LIP, () => haze(480, 330, 170, SHADOW, 1));
      haze(470, 550, 300, SHADOW, 0.9, 0.36);
    });
    dusk();
  });
}

/** Whatever is drawn sinks into the pillow, whose near side rises in front of it. */
export function sunk(draw: () => void): void {
  inside(BEHIND_LIP, draw);
  fill(sliver(PILLOW_LIP, 2.4), OUTLINE);
}

/** It is folded back over the quilt's edge. `top` is how high the shoulder under it is. */
export function turnedSheet(top: number): void {
  const hem = [146, top + 6, 200, top + 60, 236, 430, 222, 512];
  const fold = [226, top + 4, 290, top + 26, 396, top + 60, 346, 506];
  const back = [4, 2, 0].map((i) => fold.slice(i, i + 2));
  const sheet = `${cubic(hem)}Q250 526 280 514T346 506C${back}Q184 ${top - 16} 146 ${top + 6}Z`;
  const creases = [0.4, 0.72].map((share) => hem.map((n, i) => n + (fold[i] - n) * share));
  lit(SHADOW, 22, () =>
    layer(() => {
      frill(hem, 13);
      sculpt(sheet, { ...TICKING, colour: '#fff0e8' }, 22, {
        swellings: creases.map((crease): Swelling => [sliver(crease, 6), 4, -10]),
      });
      for (const crease of creases) fill(sliver(crease, 1.3), alpha(SHADOW, 0.6));
      at(12, -2, 0, 1, () => goldThread(cubic(hem), 1.8, [6, 6]));
      dusk();
      atop(() => wash(linear(0, 360, 0, 530, alpha(SHADOW, 0), alpha(SHADOW, 0.75))));
    }),
  );
}
