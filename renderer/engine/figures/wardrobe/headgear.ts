import { BIND } from '../../../../game/body/skeleton';
import { shift, turn } from '../../../../game/body/transform';
import { lerp, TAU } from '../../../../game/core/maths';
import { type Knot, lathe, loft, onLoft, type Ring, tube } from '../../graphics/shapes/loft';
import { surface } from '../../graphics/shapes/surface';
import { HEAD, type Part, wear } from '../skin';
import { type Lacquer, lames } from './armour';
import { SKULL } from './body';

const frame = BIND.head;

/** A tube on each side of the head. */
export function pair(path: readonly Knot[], options: Parameters<typeof tube>[1]): Part[] {
  const onSide = (side: number) =>
    tube(
      path.map(([x, y, z, radius]) => [x * side, y, z, radius]),
      { frame, ...options },
    );
  return wear(HEAD, onSide(1), onSide(-1));
}

export function headband(paint: number): Part[] {
  const at = (u: number, v: number) =>
    onLoft(SKULL, u, 0.118 + 0.028 * v + 0.01 * Math.cos(u * TAU), 0.014);
  return wear(HEAD, surface(at, 14, 1, { paint, frame }));
}

/** Covers the jaw and nose, with a ridge down the centre. */
export function mask(paint: number, shine = 0): Part[] {
  const at = (u: number, v: number) => {
    const ridge = Math.max(0, 1 - Math.abs(u - 0.5) * 6);
    return onLoft(
      SKULL,
      lerp(-0.36, 0.36, u),
      lerp(-0.036, 0.06 + 0.018 * ridge, v),
      0.009 + 0.02 * ridge * v,
    );
  };
  return wear(HEAD, surface(at, 12, 4, { paint, frame, shine }));
}

export function tusks(paint: number): Part[] {
  return pair(
    [
      [0.03, 0.008, 0.095, 0.011],
      [0.045, 0.025, 0.122, 0.009],
      [0.05, 0.062, 0.128, 0.001],
    ],
    { paint, sides: 4, isTrimming: true },
  );
}

export function beak(paint: number): Part[] {
  return wear(
    HEAD,
    tube(
      [
        [0, 0.05, 0.07, 0.052],
        [0, 0.04, 0.17, 0.03],
        [0, 0, 0.46, 0.001],
      ],
      { paint, frame, sides: 4, shine: 0.7, facing: [0, 1, 0] },
    ),
  );
}

/** A shallow cone, of straw or of lacquer. */
export function brimmedHat(paint: number, band: number, radius: number, shine = 0): Part[] {
  const profile = [
    [-0.012, 1],
    [0, 0.98],
    [0.035, 0.7],
    [0.068, 0.45],
    [0.08, 0.37],
    [0.122, 0.1],
    [0.15, 0.005],
  ] as const;
  const sides = shine ? 16 : 32;
  return wear(
    HEAD,
    lathe(
      profile.map(([y, share]) => [y, share * radius]),
      {
        frame: turn(shift(frame, [0, 0.138, 0.005]), [0, -5, 0]),
        sides,
        shine,
        paint: (_, row) => (row === 0 || row === 3 ? band : paint),
        shade: (u) => (shine || Math.round(u * sides) % 2 === 0 ? 1.05 : 0.7),
      },
    ),
  );
}

/** A tall court cap that leans back. */
export function tallCap(paint: number): Part[] {
  const rings: Ring[] = [
    [0.13, 0.086, 0.104],
    [0.22, 0.07, 0.1, -0.012],
    [0.32, 0.04, 0.092, -0.045],
    [0.39, 0.02, 0.07, -0.095],
    [0.41, 0.002, 0.002, -0.14],
  ];
  return wear(HEAD, loft(rings, { paint, frame, sides: 10, shine: 0.4 }));
}

/** A ribbed bowl, a peak and a flared neck guard. `spike` draws the crown up to a point. */
export function helm(lacquer: Lacquer, spike = 0, flare = 1): Part[] {
  const bowl: Ring[] = [
    [0.115, 0.094, 0.114],
    [0.135, 0.095, 0.115],
    [0.18, 0.084, 0.1],
    [0.22 + spike * 0.1, 0.05, 0.058],
    [0.235 + spike * 0.4, 0.014, 0.014],
    [0.245 + spike, 0.002, 0.002],
  ];
  const guard = [0, 1, 2, 3].map(
    (row): Ring => [
      0.125 - row * 0.046,
      0.096 + row * 0.025 * flare,
      0.114 + row * 0.02 * flare,
      row * -0.006,
    ],
  );
  const { plate, trim } = lacquer;
  return wear(
    HEAD,
    loft(bowl, {
      frame,
      sides: 16,
      shine: 0.8,
      paint: (column, row) => (row === 0 || row === 4 || column % 4 === 1 ? trim : plate),
    }),
    loft(
      [
        [0.128, 0.094, 0.114],
        [0.116, 0.11, 0.155],
      ],
      { frame, arc: [-0.17, 0.17], sides: 6, shine: 0.8, paint: plate },
    ),
    ...lames(guard, lacquer, { frame, sides: 12, arc: [0.17, 0.83] }),
  );
}

export function furBrim(paint: number): Part[] {
  const rings: Ring[] = [
    [0.105, 0.09, 0.108],
    [0.125, 0.128, 0.146],
    [0.17, 0.128, 0.146],
    [0.185, 0.08, 0.1],
  ];
  return wear(
    HEAD,
    loft(rings, {
      paint,
      frame,
      sides: 16,
      fold: (around) => (Math.round(around * 16) % 2) * -0.07,
    }),
  );
}

export function horns(paint: number): Part[] {
  return pair(
    [
      [0.07, 0.16, 0.03, 0.036],
      [0.18, 0.17, 0.03, 0.034],
      [0.26, 0.26, 0.06, 0.025],
      [0.24, 0.38, 0.11, 0.013],
      [0.18, 0.45, 0.13, 0.001],
    ],
    { paint, shade: (_, v) => 0.45 + 0.7 * v },
  );
}

/** A crescent moon, lying on its back on the brow. */
export function crescent(paint: number): Part[] {
  return pair(
    [
      [0, 0.16, 0.13, 0.034],
      [0.12, 0.19, 0.125, 0.034],
      [0.22, 0.28, 0.11, 0.025],
      [0.26, 0.4, 0.09, 0.013],
      [0.24, 0.52, 0.07, 0.001],
    ],
    { paint, shine: 1, sides: 4, flat: 0.35 },
  );
}
