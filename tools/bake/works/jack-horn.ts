// A clown's horn, which faces left from the arena's wall, and the glove that squeezes its bulb.
import { CUFF_REACH } from '../../../renderer/modes/run/descent/jack/parts';
import { hoop, turned } from '../foes/materials';
import { moulded, sausage } from '../foes/modelling';
import { CRIMSON, GLOVE, SATIN } from '../foes/natives/jack';
import {
  at,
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
import { along, type Curve, oval, polar, poly, range, tube } from '../kit/paths';
import { aperture, SHERBET } from '../rigs/fire';
import { edgeLight, multiplied } from '../stage/shading';
import { GILT } from './jack-box';

const [, LIME, ZEST, WHITE_HOT] = SHERBET;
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
  hoop(114, 18, 23, GILT);
  turned(oval(20, 0, 23, r + 4), isLit ? { ...GILT, base: '#ecec70', under: ZEST } : GILT, -r, r);
  aperture(SHERBET, oval(17, 0, 16, r - 6), [20, 0, r * 1.25], isLit);
}

export function bulb(): void {
  const d = 'M-68 10C-72 -40 -30 -58 0 -58S72 -40 68 10C64 46 34 60 0 60S-64 46 -68 10Z';
  moulded(d, { ...SATIN, base: '#1c98a0', under: ZEST }, 13, () => {
    haze(10, -34, 84, SATIN.shade, 1);
    fill(
      tube([-46, 28, -34, 44, -12, 48, 6, 47], (t) => Math.sin(t * Math.PI) * 3.4),
      '#fff0e0',
    );
  });
}

/** About the middle of the bulb. Each hooks over at its knuckle, and overlaps the one before. */
const FINGERS: readonly Curve[] = [
  [34, -64, 76, -62, 84, -30, 60, -6],
  [12, -60, 52, -50, 50, -12, 26, 14],
  [-16, -60, 14, -48, 12, -10, -14, 10],
];
const THUMB: Curve = [-14, -82, -50, -92, -74, -66, -58, -34];
const BACK = 'M-25 -112C-25 -96 -40 -90 -36 -52Q0 -40 54 -62C54 -88 27 -94 25 -112Z';
const SHADE = '#9878a4';

const digit = (curve: Curve) => sausage(curve, 16, 18.5);

/** One outline round the whole, so that the fingers grow out of the hand. */
function hand(): void {
  const shapes = [BACK, ...[THUMB, ...FINGERS].map(digit)];
  for (const d of shapes) stroke(d, INK, 7);
  for (const d of shapes) fill(d, GLOVE.base);
  for (const curve of [THUMB, ...FINGERS])
    layer(() => {
      const d = digit(curve);
      stroke(d, INK, 5);
      fill(d, GLOVE.base);
      edgeLight(d, '#dcc8d8', -15, -7);
      edgeLight(d, SHADE, -8, -4);
      edgeLight(d, '#ffc080', -3, 0);
      edgeLight(d, ZEST, 3, -1);
      at(...along(curve, 0.56), [1, curve === THUMB ? -1 : 1], () => {
        stroke('M0 17q-4 -6 -3 -13M6 17q0 -5 3 -9', INK, 2);
      });
      const fade = [1, 1, 1, 1, 1, 0].map((each) => alpha(INK, each));
      erased(() => wash(radial(curve[0], curve[1], 27, ...fade)));
    });
  inside(BACK, () => fill('M-50 -130H60V-70Q34 -74 24 -84Q0 -90 -50 -92Z', SHADE));
  for (const x of [-1, 0, 1]) {
    const stitch = [x * 13, -84, x * 15 + 3, -78, x * 17 + 6, -72, x * 19 + 10, -60];
    fill(
      tube(stitch, (t) => Math.sin(t * Math.PI) * 2.6),
      INK,
    );
  }
}

/** The spring goes into the back of its cuff, and the wrist comes out from under the frill. */
function cuff(): void {
  const y = -CUFF_REACH;
  for (const i of [-3, 3, -2, 2, -1, 1, 0])
    at(i * 8, y + 2 - i * i * 0.5, -i * 0.24, 1, () =>
      moulded('M-6 0L-10 20Q0 33 10 20L6 0Z', { ...GLOVE, base: '#f0e0e4' }, 5),
    );
  moulded(`M-40 ${y - 24}Q0 ${y - 12} 40 ${y - 24}L36 ${y}Q0 ${y + 16} -36 ${y}Z`, CRIMSON, 8);
  for (const x of [-22, 0, 22]) moulded(oval(x, y - 5 - Math.abs(x) * 0.14, 4.6), GILT, 2);
}

export function glove(): void {
  at(-1, 5, 0, 0.97, () => using({ filter: 'brightness(0)', globalAlpha: 0.4 }, () => layer(hand)));
  const dressed = () => {
    hand();
    cuff();
  };
  // The side that is toward the horn is in its light, and the other in the room's red shadow.
  layer(() => {
    dressed();
    multiplied(() => wash(linear(-84, -10, 90, -80, '#ecffa8', '#fffcf4', '#f0e4ec', '#b890b0')));
    using({ globalCompositeOperation: 'destination-in' }, () => layer(dressed));
  });
}

/** It bursts to the right, and only adds light. */
export function flare(): void {
  const cone = [0.3, 0.2, 0.07, 0].map((each) => alpha(LIME, each));
  fill('M-6 -60L150 -116Q220 0 150 116L-6 60Z', radial(-10, 0, 190, ...cone));
  for (const [colour, size] of [
    [alpha(LIME, 0.66), 1],
    [alpha(WHITE_HOT, 0.6), 0.5],
  ] as const) {
    const points = range(15).map((i) => {
      const [x, y] = polar(0, 0, (i % 2 ? (i % 4 === 3 ? 100 : 74) : 40) * size, (i - 7) * 0.19);
      return [x - 6, y * 1.1];
    });
    fill(poly([[-12, 0], ...points]), colour);
  }
}
