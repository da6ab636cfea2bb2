// Her arms: creased taffeta and lace, over jointed china.
import { LIMB_LENGTH } from '../../../renderer/modes/run/descent/minder/parts';
import { fill, haze, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, type Tone, tone } from '../kit/palette';
import { along, between, type Curve, oval, range, type Spot } from '../kit/paths';
import { edgeLight } from '../stage/shading';
import { DIM_LINEN, petal, sprigs } from './body';
import { DRESS, frill, GILT, HOLLOW, PORCELAIN, RIBBON, rod, SUNSET } from './materials';

const LACE = tone('#e0b4b0', '#84486c', '#ffe0b0', '#c87078');
const SHEEN = '#3a8488';
const FOLD = '#081426';

/** It is deepest at `from`, and runs out to nothing at `to`. */
type Fold = readonly [from: Spot, bend: Spot, to: Spot, depth: number];

function fold([from, bend, to, depth]: Fold): void {
  const wedge = (by: number) =>
    `M${from}Q${bend} ${to}Q${bend[0] + by * 0.5} ${bend[1] + by} ${from[0] + by * 0.7} ${from[1] + by * 0.5}Z`;
  fill(wedge(-depth * 0.8), linear(...from, ...to, SHEEN, alpha(SHEEN, 0.3)));
  fill(wedge(depth), FOLD);
}

/** Its sunward side is −y. */
function sleeve(d: string, folds: readonly Fold[]): void {
  solid(d, DRESS, 4, {
    ink: 4.4,
    detail() {
      wash(linear(0, -50, 0, 50, '#28606c', DRESS.base, '#122c40', '#0c1830'));
      sprigs(-70, -70, 11, 10);
      for (const each of folds) fold(each);
      edgeLight(d, alpha(SUNSET, 0.3), 2, 8, 4);
      edgeLight(d, '#ffb080', 1, 3);
      edgeLight(d, '#c85048', 0, -2);
    },
  });
}

/** Scallops with eyelets, sewn on along one curve and ending along another. */
function lace(count: number, seam: Curve, hem: Curve, cloth: Tone): void {
  const on = (curve: Curve) => (t: number) => {
    const [x, y] = along(curve, t);
    return [x, y] as const;
  };
  frill(count, on(seam), on(hem), cloth, petal);
  for (const i of range(count)) {
    const eyelet = (across: number, out: number, radius: number) => {
      const t = (i + across) / count;
      return oval(...between(on(seam)(t), on(hem)(t), out), radius);
    };
    fill(eyelet(0.5, 1.04, 2.3) + eyelet(0.26, 0.86, 1.4) + eyelet(0.74, 0.86, 1.4), '#401434');
  }
}

/** Gathered to a peak at the shoulder, and tied in along the arm. */
export function puff(): void {
  lace(6, [50, -28, 58, -10, 58, 10, 50, 30], [70, -42, 88, -16, 88, 18, 70, 44], LACE);
  sleeve(
    'M-68 6L-62 -34L-44 -46L-34 -66L-14 -60L0 -68L16 -52L28 -52Q38 -34 54 -29V31Q40 38 30 52L14 50L0 62L-22 56Q-60 50 -68 6Z',
    [
      [[-44, -48], [-10, -18], [48, -6], 11],
      [[-14, -62], [6, -30], [50, -14], 10],
      [[16, -54], [26, -32], [50, -22], 7],
      [[-66, -4], [-10, 10], [48, 2], 14],
      [[-26, 54], [0, 22], [48, 11], 11],
      [[12, 52], [24, 30], [50, 20], 8],
    ],
  );
  solid('M46 -33Q56 0 46 35L57 33Q67 0 57 -31Z', RIBBON, 4, { ink: 2.6 });
}

export function upperArm(): void {
  sleeve(
    'M0 -34L84 -32L104 -35L122 -27L150 -29L164 -23L200 -24Q228 0 200 26L172 28L156 35L136 30L108 38L0 36Z',
    [
      [[120, -30], [130, 0], [176, 16], 9],
      [[162, -26], [168, -4], [196, 8], 7],
      [[132, 32], [116, 6], [80, -8], 9],
    ],
  );
}

/** It trails from her elbow to a point, with lace down its inner edge. */
export function flounce(): void {
  lace(10, [-52, 4, -40, 50, -2, 60, 20, 122], [-70, 16, -56, 70, -22, 78, 8, 146], DIM_LINEN);
  sleeve('M-62 -10H24Q20 40 32 78Q26 104 30 140L8 100L-2 96L-12 70L-28 62L-36 40L-52 30Z', [
    [[7, 102], [10, 50], [8, 10], 9],
    [[-13, 72], [-6, 40], [-6, 6], 9],
    [[-37, 42], [-26, 24], [-22, 2], 7],
  ]);
}

/** From the elbow to the socket of her wrist. */
export function forearm(): void {
  const end = LIMB_LENGTH - 14;
  solid(rod([130, 0], [end, 0], 21, 13), PORCELAIN, 7, {
    detail: () => haze(140, 0, 48, '#54244c', 0.8),
  });
  solid(`M${end - 7} -16L${end + 3} -19V19L${end - 7} 16Z`, GILT, 4, { ink: 2.8 });
  lace(6, [122, -20, 128, -8, 128, 8, 122, 20], [144, -42, 164, -18, 164, 18, 144, 42], LACE);
  sleeve(
    'M-32 -8L-14 -32L20 -38L38 -31L58 -34L78 -26L92 -27L120 -20V20L96 26L82 23L62 33L46 29L28 39L10 33L-12 32Z',
    [
      [[8, 36], [-4, 14], [-22, -6], 9],
      [[44, 32], [26, 6], [-4, -20], 11],
      [[80, 26], [62, 0], [30, -14], 9],
      [[36, -34], [56, -14], [104, -4], 8],
      [[76, -28], [90, -16], [112, -12], 5],
    ],
  );
  solid('M108 -25Q116 0 108 25L127 23Q135 0 127 -23Z', RIBBON, 6, { ink: 2.8 });
  for (const y of [-11, 0, 11]) solid(oval(121, y, 3), GILT, 1, { ink: 1.6 });
}

/** The ball that her hand turns on, with its pin. */
export function wrist(): void {
  solid(oval(0, 0, 17), PORCELAIN, 8, {
    light: [-0.5, -0.7],
    detail: () => stroke(oval(0, 0, 10), alpha(HOLLOW, 0.35), 1.2),
  });
  solid(oval(0, 0, 6), GILT, 2, { ink: 2.2 });
  stroke('M-3 -2L3 2', HOLLOW, 1.4);
}
