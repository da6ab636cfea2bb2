// A clown's horn, which faces left from the arena's wall, and the glove that squeezes its bulb.
import { CUFF_REACH } from '../../../renderer/modes/run/descent/jack/parts';
import { hoop, turned } from '../foes/materials';
import { moulded, sausage } from '../foes/modelling';
import { CRIMSON, GLOVE, SATIN } from '../foes/natives/jack';
import {
  at,
  atop,
  erased,
  fill,
  haze,
  inside,
  layer,
  linear,
  radial,
  stroke,
  using,
  wash,
} from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { along, type Curve, oval, polar, poly, random, range, star, tube } from '../kit/paths';
import { aperture, SHERBET } from '../rigs/fire';
import { edgeLight } from '../stage/shading';
import { GILT } from './jack-box';

const [MOSS, LIME, ZEST, WHITE_HOT] = SHERBET;
const LIP_RADIUS = 74;

export function horn(isLit: boolean): void {
  const r = LIP_RADIUS;
  const bell = `M20 ${-r}C40 -34 70 -19 126 -14V14C70 19 40 34 20 ${r}Z`;
  turned(bell, GILT, -52, 52, () => {
    for (const way of [-1, 1]) {
      const flute = (out: number): Curve => [
        22,
        way * r * out,
        42,
        way * 34 * out,
        70,
        way * 19 * out,
        126,
        way * 14 * out,
      ];
      fill(
        tube(flute(0.72), (t) => 5 * (1 - t * 0.8)),
        way < 0 ? '#fff8dc' : GILT.shade,
      );
      fill(
        tube(flute(0.26), (t) => 7 * (1 - t * 0.7)),
        alpha(CRIMSON.base, 0.9),
      );
    }
    edgeLight(bell, isLit ? ZEST : GILT.under, 0, -3);
    if (isLit) wash(linear(20, 0, 80, 0, alpha(LIME, 0.55), alpha(LIME, 0)));
  });
  hoop(88, 8, 21, GILT);
  hoop(116, 16, 22, SATIN);
  turned(oval(20, 0, 23, r + 4), isLit ? { ...GILT, base: '#ecec70', under: ZEST } : GILT, -r, r);
  aperture(SHERBET, oval(17, 0, 16, r - 6), [20, 0, r * 1.25], isLit);
}

export function bulb(): void {
  const d = 'M-68 10C-72 -40 -30 -58 0 -58S72 -40 68 10C64 46 34 60 0 60S-64 46 -68 10Z';
  moulded(d, { ...CRIMSON, base: '#f02c40', under: ZEST }, 13, () => {
    haze(0, -30, 80, CRIMSON.shade, 1);
    fill(
      tube([-46, 28, -34, 44, -12, 48, 6, 47], (t) => Math.sin(t * Math.PI) * 3.4),
      '#fff0e0',
    );
  });
}

/** From the knuckles, about the middle of the bulb. */
const FINGERS: readonly Curve[] = [
  [36, -62, 66, -54, 74, -28, 60, -8],
  [16, -58, 38, -42, 42, -14, 30, 8],
  [-8, -58, 4, -38, 6, -12, -4, 12],
  [-26, -62, -32, -42, -32, -20, -40, -2],
];
const THUMB: Curve = [-16, -84, -48, -88, -72, -74, -76, -46];
const BACK = 'M-24 -112C-24 -96 -42 -92 -42 -58Q0 -40 50 -62C46 -88 26 -96 24 -112Z';
const GIRTH = 15;

/** One outline round the whole, so that the fingers grow out of the hand. */
function hand(): void {
  const [thumb, ...fingers] = [THUMB, ...FINGERS].map((curve) => sausage(curve, GIRTH, GIRTH + 1));
  for (const d of [BACK, thumb, ...fingers]) stroke(d, INK, 6.4);
  for (const d of [BACK, thumb, ...fingers]) fill(d, GLOVE.base);
  for (const curve of [THUMB, ...FINGERS])
    layer(() => {
      const d = sausage(curve, GIRTH, GIRTH + 1);
      stroke(d, INK, 4.4);
      fill(d, GLOVE.base);
      edgeLight(d, '#d094a4', -9, -4);
      edgeLight(d, LIME, 3, -2.4);
      at(...along(curve, 0.6), 1, () => stroke('M-2 -6q3 6 0 12', GLOVE.shade, 1.8));
      const fade = [1, 1, 1, 1, 0].map((each) => alpha(INK, each));
      erased(() => wash(radial(curve[0], curve[1], curve === THUMB ? 30 : 24, ...fade)));
    });
  inside(BACK, () => fill('M-50 -130H60V-56Q34 -66 24 -82Q0 -92 -50 -88Z', '#d094a4'));
  for (const x of [-1, 0, 1]) {
    const stitch = [x * 11 + 2, -86, x * 13 + 3, -78, x * 16 + 4, -70, x * 18 + 4, -58];
    fill(
      tube(stitch, (t) => Math.sin(t * Math.PI) * 2.2),
      INK,
    );
  }
  atop(() =>
    wash(linear(-80, 10, 70, -90, alpha(LIME, 0.25), alpha(LIME, 0), alpha('#a02040', 0.35))),
  );
}

/** The spring goes into the back of its cuff, and the wrist comes out from under the frill. */
function cuff(): void {
  const y = -CUFF_REACH;
  for (const i of [-3, 3, -2, 2, -1, 1, 0])
    at(i * 8, y + 2 - i * i * 0.5, -i * 0.24, 1, () =>
      moulded('M-6 0L-10 20Q0 33 10 20L6 0Z', { ...GLOVE, base: '#f0d0c0' }, 5),
    );
  moulded(`M-40 ${y - 24}Q0 ${y - 12} 40 ${y - 24}L36 ${y}Q0 ${y + 16} -36 ${y}Z`, CRIMSON, 8);
  for (const x of [-22, 0, 22]) moulded(oval(x, y - 5 - Math.abs(x) * 0.14, 4.6), GILT, 2);
}

export function glove(): void {
  at(-1, 5, 0, 0.97, () => using({ filter: 'brightness(0)', globalAlpha: 0.4 }, () => layer(hand)));
  layer(hand);
  cuff();
}

/** It bursts to the right, and only adds light. */
export function flare(): void {
  const roll = random(5);
  fill(
    'M-10 -56L150 -116Q220 0 150 116L-10 56Z',
    radial(-10, 0, 175, ...[0.5, 0.2, 0.05, 0].map((each) => alpha(LIME, each))),
  );
  haze(0, 0, 26, LIME, 0.7, 3.8);
  for (const [colour, size] of [
    [MOSS, 1],
    [LIME, 0.72],
    [WHITE_HOT, 0.42],
  ] as const) {
    const points = range(23).map((i) => {
      const angle = (i - 11) * 0.125;
      const reach = i % 2 ? (i % 4 === 3 ? 92 : 70) - Math.abs(angle) * 12 : 38;
      return polar(-8, 0, reach * size, angle);
    });
    fill(poly([[-12, 0], ...points]), alpha(colour, 0.9));
  }
  for (const _ of range(7))
    fill(star(...polar(-8, 0, roll(70, 104), roll(-1.3, 1.3)), roll(3, 5)), WHITE_HOT);
}
