// Her sleeves as she wears them in battle, each a single bent tube of satin, and her linen.
import type { SLEEVES } from '../../../renderer/modes/run/descent/minder/layout';
import { sliver } from '../events/modelling';
import { at, both, fill, haze, inside, linear, stroke } from '../kit/paint';
import { alpha, INK, tone } from '../kit/palette';
import { along, type Curve, lerp, oval, type Spot, tube } from '../kit/paths';
import { petal } from './body';
import { BRASS, CHINA, LACQUER, SATIN } from './glazes';
import { frill, GILT, rod, softly } from './materials';
import type { Swelling } from './relief';
import { sculpt } from './sculpt';
import { crease } from './sleeves';

const LACE = tone('#ecd0cc', '#8c5878', '#fff0dc', '#b88898');
const DUSKY_LACE = tone('#b8889c', '#542848', '#ffb898', '#84506c');
const BLACK_LACE = tone('#30142c', '#16050f', '#c84c58', '#48203c');
const FOLD = '#06121e';

interface Cut {
  readonly upper: Curve;
  readonly fore: Curve;
  /** The point of the elbow, and the crook that the folds fan out from. */
  readonly point: Spot;
  readonly crook: Spot;
  /** The edge of the forearm, where it lies over the upper arm. */
  readonly overlap: Curve;
  readonly folds: readonly Spot[];
  /** The shadow on the upper arm. */
  readonly shade: readonly [x: number, y: number, radius: number];
}

// biome-ignore format: a curve to a line.
const CUTS: Record<keyof typeof SLEEVES, Cut> = {
  folded: {
    upper: [0, 0, 110, 14, 200, 52, 300, 58],
    fore: [300, 58, 276, 12, 240, -14, 186, -31],
    point: [318, 68],
    crook: [250, 36],
    overlap: [176, -2, 206, 8, 236, 22, 268, 56],
    folds: [[300, 44], [296, 80], [252, 84], [284, 8]],
    shade: [160, 30, 230],
  },
  arched: {
    upper: [0, 0, 70, -34, 130, -70, 200, -104],
    fore: [200, -104, 240, -104, 276, -92, 302, -66],
    point: [200, -126],
    crook: [208, -68],
    overlap: [240, -64, 222, -68, 206, -70, 186, -90],
    folds: [[156, -112], [196, -132], [236, -124], [140, -76]],
    shade: [100, -30, 110],
  },
};

/** Gold threads run the length of a limb, and so show how it turns. */
function pinstripes(limb: Curve, girth: (t: number) => number): void {
  for (const share of [0.3, 0.74])
    stroke(
      tube(limb, (t) => girth(t) * share),
      alpha(GILT.base, 0.5),
      1.1,
    );
}

export function sleeve(cut: keyof typeof SLEEVES): void {
  const { upper, fore, point, crook, overlap, folds, shade } = CUTS[cut];
  const upperGirth = (t: number) => lerp(50, 35, t) + Math.sin(t * 26) * 1.2 * t;
  const foreGirth = (t: number) => lerp(37, 27, t * t) + Math.sin(t * 15) * 2 * (1 - t);
  const forearm = tube(fore, foreGirth);
  const cloth = tube(upper, upperGirth) + forearm + rod(fore, point, 36, 21);
  const [x, y] = crook;
  const fans = folds.map(([toX, toY]) => {
    const [midX, midY] = [(x + toX) / 2 + (toY - y) * 0.2, (y + toY) / 2 - (toX - x) * 0.2];
    return [x, y, midX, midY, midX, midY, toX, toY];
  });
  sculpt(cloth, SATIN, 25, {
    ink: 5.4,
    glareFrom: [0, 0.96, 0.2],
    swellings: [[forearm, 5, 8], ...fans.map((fan) => crease(fan, 3.6))],
    paint() {
      pinstripes(upper, upperGirth);
      haze(...shade, FOLD, 1);
      softly(3, () => at(-10, 16, 0, 1, () => fill(forearm, alpha(FOLD, 0.7))));
      softly(3, () => fill(forearm, SATIN.colour));
      pinstripes(fore, foreGirth);
    },
  });
  sliver(overlap, 3.4, INK);
  for (const fan of fans) sliver(fan, 1.5, FOLD);
  for (const t of [0.5, 0.64, 0.78]) {
    const [buttonX, buttonY] = along(fore, t);
    sculpt(oval(buttonX, buttonY, 4.6), BRASS, 4, { ink: 2.6 });
  }
}

/** Paned in crimson, and gathered into a band where the arm comes out along +x. */
export function muttonPuff(): void {
  const seam = (out: number) => [-62, out * 13, -34, out * 40, 62, out * 40, 112, out * 13];
  const outline =
    'M-58 0C-62 -44 -36 -70 -4 -72Q16 -82 40 -72Q66 -72 80 -56Q100 -50 108 -38V40Q96 56 74 60Q56 76 30 72C-20 80 -56 50 -58 0Z';
  const seams = [-1.9, -1, 0, 1, 1.9].map(seam);
  const panes = seams.map((each) => tube(each, (t) => 5.5 * Math.sin(t * Math.PI)));
  sculpt(outline, SATIN, 36, {
    ink: 5.4,
    swellings: panes.map((pane): Swelling => [pane, 4, -11]),
    paint: () => haze(-60, 20, 130, FOLD, 0.9),
  });
  inside(outline, () => {
    for (const pane of panes) {
      stroke(pane, INK, 2.4);
      fill(pane, linear(-40, 0, 110, 0, '#38081c', '#c81c40', '#700c2c'));
    }
  });
  sculpt('M100 -44Q114 0 100 46L112 44Q126 0 112 -42Z', BRASS, 4, { ink: 3.4 });
}

/** Her hand comes out of it along +x, from the origin. */
export function cuff(): void {
  const lip =
    (x: number, half: number) =>
    (t: number): Spot => [x + Math.sin(t * Math.PI) * 8, lerp(-half, half, t)];
  frill(7, lip(-12, 27), lip(7, 40), LACE, petal);
  sculpt('M-54 -35Q-44 0 -54 35L-10 29Q2 0 -10 -29Z', LACQUER, 13, { ink: 4 });
  for (const edge of [
    [-52, -34, -45, -12, -45, 12, -52, 34],
    [-11, -28, -3, -10, -3, 10, -11, 28],
  ])
    sculpt(
      tube(edge, () => 3),
      BRASS,
      2.4,
      { ink: 2.6 },
    );
  for (const y of [-16, 0, 16]) sculpt(oval(y ? -27 : -25, y, 4.2), CHINA, 3.4, { ink: 2.4 });
}

/** What is seen of her shoulders behind her curls, from the middle of the arena's lid. */
export const yoke = () => fill('M-210 -20V-110Q0 -146 210 -110V-20Z', FOLD);

/** It lies on the carousel's roof, about her throat. */
export function ruff(): void {
  const ring =
    (across: number, down: number) =>
    (t: number): Spot => [
      Math.cos(lerp(-0.35, 1.6, t)) * across,
      Math.sin(lerp(-0.35, 1.6, t)) * down,
    ];
  both(() => {
    frill(12, ring(110, 34), ring(176, 54), BLACK_LACE, petal);
    frill(14, ring(90, 24), ring(140, 50), DUSKY_LACE, petal);
  });
}
