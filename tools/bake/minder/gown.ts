// Her sleeves as she wears them in battle, each a single bent tube of satin, and her linen.
import type { Sleeve } from '../../../renderer/modes/run/descent/minder/layout';
import { sliver } from '../events/modelling';
import { at, both, fill, haze, stroke } from '../kit/paint';
import { alpha, INK, tone } from '../kit/palette';
import { along, type Curve, lerp, mirrored, oval, polar, type Spot, tube } from '../kit/paths';
import type { Swelling } from '../kit/relief';
import { sculpt } from '../kit/sculpt';
import { petal } from './body';
import { BRASS, CHINA, LACQUER, SATIN } from './glazes';
import { frill, GILT, rod, softly } from './materials';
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
const CUTS: Record<Sleeve['cut'], Cut> = {
  folded: {
    upper: [-30, 14, 110, 14, 200, 52, 300, 58],
    fore: [300, 58, 276, 12, 240, -14, 186, -31],
    point: [318, 68],
    crook: [250, 36],
    overlap: [176, -2, 206, 8, 236, 22, 268, 56],
    folds: [[300, 44], [296, 80], [252, 84], [284, 8]],
    shade: [60, 30, 150],
  },
  cocked: {
    upper: [-30, 24, 90, 20, 190, 30, 290, 30],
    fore: [290, 30, 292, -4, 284, -36, 274, -68],
    point: [304, 48],
    crook: [250, -4],
    overlap: [250, -30, 252, -14, 254, 2, 268, 22],
    folds: [[300, 10], [286, 52], [240, 48]],
    shade: [60, 30, 150],
  },
  reaching: {
    upper: [-30, 30, 80, 14, 160, -6, 240, -30],
    fore: [240, -30, 276, -50, 306, -62, 338, -73],
    point: [246, -18],
    crook: [222, -62],
    overlap: [240, -70, 228, -62, 222, -52, 224, -36],
    folds: [[206, -10], [250, -14]],
    shade: [60, 20, 150],
  },
  arched: {
    upper: [-10, 4, 80, 16, 150, -42, 226, -100],
    fore: [226, -100, 266, -104, 294, -88, 311, -56],
    point: [228, -118],
    crook: [240, -62],
    overlap: [272, -50, 256, -62, 238, -64, 214, -84],
    folds: [[182, -104], [222, -128], [262, -122], [166, -66]],
    shade: [70, 10, 150],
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

export function sleeve(cut: Sleeve['cut']): void {
  const { upper, fore, point, crook, overlap, folds, shade } = CUTS[cut];
  const upperGirth = (t: number) => lerp(52, 38, t) + Math.sin(t * 26) * 1.2 * t;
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

/** From her throat, over the point of her right shoulder, and down to the carousel's roof. */
const HEM: Curve = [286, -140, 346, -104, 338, -30, 262, -14];
const CAPE = mirrored(`M0 -170C120 -170 230 -176 ${HEM.slice(0, 2)}C${HEM.slice(2)}L0 -12`);

/** One garment over both shoulders, paned like a big top, from the middle of the arena's lid. */
export function cape(): void {
  const hem =
    (inset: number) =>
    (t: number): Spot => {
      const [x, y, heading] = along(HEM, t);
      return polar(x, y, inset, heading + Math.PI / 2);
    };
  const panes = [-1, 1].flatMap((side) =>
    [0.1, 0.34, 0.58, 0.82].map((t) => {
      const [x, y] = hem(0)(t);
      const seam = [
        60 * side,
        -150,
        170 * side,
        -176 + t * 70,
        (x - 40) * side,
        y - 34,
        x * side,
        y,
      ];
      return tube(seam, (share) => 1 + share * 8);
    }),
  );
  both(() => frill(9, hem(8), hem(-15), LACE, petal));
  sculpt(CAPE, SATIN, 40, {
    ink: 5.4,
    swellings: panes.map((pane): Swelling => [pane, 4, -8]),
    paint() {
      for (const pane of panes) {
        stroke(pane, INK, 2.6);
        fill(pane, LACQUER.colour);
      }
      haze(0, -50, 380, FOLD, 1, 0.6);
    },
  });
  both(() =>
    sculpt(
      tube(HEM, () => 5),
      BRASS,
      4,
      { ink: 3.4 },
    ),
  );
}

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
