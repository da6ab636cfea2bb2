import { BIND, NAMES, SIGN, type Side } from '../../../../game/body/skeleton';
import { turn } from '../../../../game/body/transform';
import { lerp, TAU } from '../../../../game/core/maths';
import { type Loft, loft, type Ring, tube } from '../../graphics/shapes/loft';
import { type Shape, surface } from '../../graphics/shapes/surface';
import { BACK, type Part, SKIRT, shoulderOf, TORSO, wear } from '../skin';
import { INK } from './body';

export interface Lacquer {
  readonly plate: number;
  readonly trim: number;
  readonly lace: number;
}

/** Overlapping plates, one between each two rings from the top down, each flaring over the next. */
export function lames(
  rings: readonly Ring[],
  { plate, trim, lace }: Lacquer,
  options: Omit<Loft, 'paint'>,
): Shape[] {
  return rings.slice(1).map((low, index) => {
    const high = rings[index];
    const at = (share: number, flare: number): Ring => {
      const field = (place: number) => lerp(high.at(place) ?? 0, low.at(place) ?? 0, share);
      return [field(0), field(1) + flare, field(2) + flare, field(3), field(4)];
    };
    return loft([at(0, 0), at(0.9, 0.011), at(1.1, 0.013)], {
      shine: 0.6,
      shade: (_, v) => (v > 0 ? 1 : 0.45),
      paint: (column, row) => (row > 0 ? trim : column % 3 === 1 ? lace : plate),
      ...options,
    });
  });
}

export function cuirass(lacquer: Lacquer): Part[] {
  const rings: Ring[] = [
    [1.47, 0.18, 0.11],
    [1.39, 0.205, 0.145, 0.014],
    [1.31, 0.192, 0.148, 0.018],
    [1.23, 0.17, 0.132, 0.014],
    [1.14, 0.152, 0.118, 0.008],
  ];
  return wear(TORSO, ...lames(rings, lacquer, { sides: 18 }));
}

export function shoulderPlates(side: Side, lacquer: Lacquer, size = 1): Part[] {
  const out = SIGN[side];
  const rings = [0, 1, 2, 3, 4].map(
    (row): Ring => [
      0.075 - row * 0.058 * size,
      row > 0 ? 0.09 + row * 0.008 * size : 0.03,
      (row > 0 ? 0.1 + row * 0.004 : 0.06) * size,
      0,
      out * 0.012,
    ],
  );
  const frame = turn(BIND[NAMES[side].arm], [0, 0, out * 6]);
  return wear(
    shoulderOf(side),
    ...lames(rings, lacquer, { frame, sides: 9, arc: [out * 0.04, out * 0.46] }),
  );
}

const ALL_ROUND = [0.085, 0.25, 0.415, 0.585, 0.75, 0.915];

/** Hanging thigh plates, centred on the given turns. */
export function tassets(lacquer: Lacquer, turns = ALL_ROUND, flare = 0): Part[] {
  const rings: Ring[] = [
    [1.05, 0.175, 0.14],
    [0.97, 0.23 + flare, 0.18 + flare],
    [0.89, 0.265 + flare, 0.21 + flare],
    [0.8, 0.29 + flare, 0.235 + flare],
  ];
  return turns.flatMap((at) =>
    wear(SKIRT, ...lames(rings, lacquer, { sides: 3, arc: [at - 0.075, at + 0.075] })),
  );
}

/** A flag with a ring on it, on a pole up the back. `lean` tilts it sideways. */
export function backFlag(paint: number, mark: number, height: number, lean = 0): Part[] {
  const cloth = (u: number, v: number, lift = 0) => {
    const y = height - v * 0.5;
    return [
      lean * (y - 1.1) + Math.sign(lean || 1) * u * 0.22,
      y,
      -0.2 - u * 0.12 - (y - 1.1) * 0.1 + lift,
    ] as const;
  };
  const ring = (lift: number) =>
    surface(
      (u, v) =>
        cloth(
          0.5 + Math.sin(u * TAU) * (0.34 - v * 0.16),
          0.36 + Math.cos(u * TAU) * (0.17 - v * 0.08),
          lift,
        ),
      10,
      1,
      { paint: mark },
    );
  return wear(
    BACK,
    tube(
      [
        [0, 1.1, -0.17, 0.012],
        [...cloth(0, -0.1), 0.008],
      ],
      { paint: INK, sides: 4, steps: 1 },
    ),
    surface(cloth, 1, 3, { paint }),
    ring(0.004),
    ring(-0.004),
  );
}
