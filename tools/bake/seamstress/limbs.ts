// Her arms. Each piece points to the right from the joint that it hangs on.
import { LENGTHS } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, fill, haze, linear, solid, stroke } from '../kit/paint';
import { alpha, fogged, type Tone } from '../kit/palette';
import { between, type Curve, oval, polar, range } from '../kit/paths';
import { edgeLight } from '../stage/shading';
import {
  BROCADE,
  GILT,
  GLEAM,
  goldThread,
  LINEN,
  OUTLINE,
  sliver,
  sutures,
  VELVET,
  weave,
} from './materials';

const TOP_LIT = { light: [0, -1] };

/** Stuffed linen, rounded by its shadow and edged with her own gold light. */
export function limb(d: string, tone: Tone, depth: number, more = () => {}): void {
  const detail = () => {
    weave(290, '#5a4494', 0.1);
    edgeLight(d, alpha('#38207c', 0.6), 0, -depth * 1.3, 4);
    edgeLight(d, alpha('#54389c', 0.5), 0, depth * 0.8, 3);
    more();
  };
  solid(d, { ...tone, rim: GLEAM }, depth, { ...TOP_LIT, rim: 1.6, ink: 5, detail });
}

/** A seam that has begun to part, and shows the light that she is stuffed with. */
function partedSeam(seam: Curve, stitches: number): void {
  fill(sliver(seam, 4), '#34144c');
  fill(sliver(seam, 2.2), '#ffc050');
  stroke(sutures(seam, stitches, 6), OUTLINE, 1.4);
}

function armlet(x: number, radius: number): void {
  solid(
    `M${x} ${-radius}h11q7 ${radius} 0 ${radius * 2}h-11q7 ${-radius} 0 ${-radius * 2}Z`,
    GILT,
    5,
    TOP_LIT,
  );
}

export function forearm(): void {
  const { forearm: length } = LENGTHS;
  const shape = `M0 -18C20 -22 36 -28 62 -23S120 -12 ${length} -12V12C110 12 84 22 52 25Q24 26 0 18Z`;
  limb(shape, LINEN, 10, () => {
    fill(shape, linear(0, 0, 110, 0, alpha('#38207c', 0.3), alpha('#38207c', 0)));
    partedSeam([34, -4, 60, -9, 100, 0, 136, -2], 6);
  });
  limb(oval(0, 0, 21), LINEN, 8);
  solid(oval(0, 0, 11), GILT, 3);
  stroke('M-4 -4L4 4M4 -4L-4 4', OUTLINE, 2);
}

/** Velvet that is lit only along its top. */
function velvet(shape: string, folds: readonly Curve[]): void {
  const detail = () => {
    for (const fold of folds) {
      fill(sliver(fold, 4.5), alpha('#1c0420', 0.85));
      at(0, -5, 0, 1, () => fill(sliver(fold, 1.4), alpha(VELVET.under, 0.7)));
    }
    edgeLight(shape, alpha('#12031c', 0.85), 2, -20, 10);
    edgeLight(shape, alpha('#ff7860', 0.6), 0, 8, 4);
    edgeLight(shape, GLEAM, 0, 2.2);
    edgeLight(shape, '#b060e0', 0, -1.8);
  };
  solid(shape, { ...VELVET, base: '#84123f' }, 10, { ...TOP_LIT, ink: 5, detail });
}

/** The upper arm: a puffed shoulder, and a sleeve that hangs from it in tatters. */
export function sleeve(): void {
  const { sleeve: length } = LENGTHS;
  const hem =
    `M96 10H${length}Q270 70 256 132Q246 92 232 80Q228 104 214 118` +
    `Q208 80 192 66Q186 84 172 92Q166 60 148 50Q142 62 130 66Q122 34 96 10Z`;
  velvet(
    hem,
    [130, 172, 214, 254].map((x) => [x - 10, 10, x, 30, x + 2, 40, x, x * 0.48]),
  );
  velvet(`M60 -28C120 -38 190 -22 ${length} -24Q280 0 ${length} 26C200 34 120 36 60 28Z`, [
    [96, -16, 140, -18, 170, -4, 240, -8],
    [96, 4, 130, 6, 170, 20, 250, 12],
  ]);
  velvet(
    'M-14 0C-14 -50 56 -58 90 -29V29C56 54 -14 48 -14 0Z',
    [-30, -8, 18].map((y) => [-8, y * 0.3, 14, y * 1.15, 58, y * 1.15, 92, y * 0.6]),
  );
  armlet(84, 33);
}

/** Its right half, about the foot of her throat: a shoulder, and a collar that is boned with needles. */
export function mantle(): void {
  const ribs = range(5).map((rib) => polar(30, 20, 160 + rib * 7, -1.12 + rib * 0.17));
  const scallops = ribs
    .slice(1)
    .map((rib, i) => `Q${between([30, 20], between(ribs[i], rib, 0.5), 0.8)} ${rib}`);
  const collar = `M30 20L${ribs[0]}${scallops.join('')}Z`;
  solid(collar, VELVET, 4, { detail: () => haze(50, 0, 190, OUTLINE, 1) });
  for (const rib of ribs) goldThread(`M30 20L${rib}`, 2);
  solid('M0 -24Q70 -16 120 -34C170 -56 214 -36 216 22H0Z', BROCADE, 8, TOP_LIT);
  limb('M-8 -70H28Q26 -30 60 -20Q40 22 -8 22Z', fogged(LINEN, '#6c54a8', 0.3), 8);
}
