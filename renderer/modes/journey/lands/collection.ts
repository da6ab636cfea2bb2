// Past the edge of things: a marble floor adrift among the stars, and all that is kept there.

import { turn } from '../../../../game/body/transform';
import type { V3 } from '../../../../game/body/vector';
import { TAU } from '../../../../game/core/maths';
import { Random } from '../../../../game/core/random';
import { type Knot, lathe, tube } from '../../../engine/graphics/shapes/loft';
import { type Shape, surface } from '../../../engine/graphics/shapes/surface';
import { block, site, vary } from '../../../engine/world/blocks';
import { type Land, nearSide, times } from './land';

const [PALE, DARK, AMBER] = [0xa8a4cc, 0x3c386c, 0xff8a14];
const TILE_METRES = 1.3;

function crystal([x, y, z]: V3, height: number, random: Random): Shape {
  const frame = turn(site(x, y, z), [random.spread(180), random.spread(9), random.spread(9)]);
  const width = height * 0.2;
  return lathe(
    [
      [0, width * 0.3],
      [height * 0.25, width],
      [height * 0.72, width],
      [height, 0.001],
    ],
    {
      frame,
      sides: 6,
      shine: 2.3,
      paint: (side) => [AMBER, 0xffb040, 0xd85808][side % 3],
    },
  );
}

/** Chequered tiles, which come loose and sink towards the edge. */
function floor(random: Random): Shape[] {
  return times(27 * 21, (index) => {
    const [column, row] = [(index % 27) - 13, Math.floor(index / 27) - 10];
    const [x, z] = [
      (column + (row % 2) * 0.5) * TILE_METRES * Math.SQRT2,
      row * TILE_METRES * Math.SQRT1_2 + 1,
    ];
    const loose = Math.max(0, Math.hypot(x / 12, Math.min(0, z) / 6.2) - 1);
    if (random.chance(loose * 2.2)) return [];
    const frame = turn(site(x, -0.2 + loose * random.spread(1.6), z), [
      45,
      loose * random.spread(40),
      0,
    ]);
    return block(
      frame,
      [TILE_METRES - 0.02, 0.2, TILE_METRES - 0.02],
      vary(row % 2 ? 0x66629c : DARK, random, 0.14),
      { batter: 0.015, isFlagstone: loose === 0 },
    );
  });
}

function arch([x, y, z]: V3, size: number, steps = 3): Shape[] {
  return [1, -1].map((side) => {
    const knot = (out: number, up: number, radius: number): Knot => [
      x + side * out * size,
      y + up * size,
      z,
      radius * size,
    ];
    return tube(
      [
        knot(0.5, -0.1, 0.07),
        knot(0.5, 0.5, 0.045),
        knot(0.47, 0.95, 0.045),
        knot(0.28, 1.3, 0.04),
        knot(0, 1.52, 0.03),
      ],
      { paint: PALE, steps },
    );
  });
}

function island([x, y, z]: V3, radius: number, random: Random): Shape[] {
  const rock = lathe(
    [
      [-radius * 1.5, 0.01],
      [-radius * 0.8, radius * 0.4],
      [-radius * 0.25, radius * 0.9],
      [0, radius],
      [0.01, 0.01],
    ],
    {
      frame: site(x, y, z),
      sides: 9,
      paint: (_, row) => (row > 2 ? PALE : DARK),
      fold: (around) => 0.14 * Math.sin(around * TAU * 3 + x),
    },
  );
  const exhibits = times(3, () =>
    crystal(
      [x + random.spread(radius * 0.6), y, z + random.spread(radius * 0.4)],
      radius * random.between(0.4, 1),
      random,
    ),
  );
  return [rock, ...exhibits, ...(radius > 2.4 ? arch([x, y, z], radius, 2) : [])];
}

function moon(): Shape[] {
  const frame = turn(site(-30, 15, -130), [0, 14, 18]);
  const globe = times(13, (ring) => [
    [-Math.cos((ring / 12) * Math.PI) * 13, Math.sin((ring / 12) * Math.PI) * 13 + 0.01] as const,
  ]);
  const ring = (u: number, v: number): V3 => [
    Math.sin(u * TAU) * (18 + v * 10),
    0,
    Math.cos(u * TAU) * (18 + v * 10),
  ];
  return [
    lathe(globe, {
      frame,
      sides: 32,
      shine: 2,
      paint: (_, row) => [0xc8b8ff, 0x9888e8, 0xe8d8ff][row % 3],
    }),
    surface(ring, 64, 4, { frame, shine: 2.4, paint: (_, row) => (row % 2 ? 0x8a6ac8 : 0xffc890) }),
  ];
}

export function collection(): Land {
  const random = new Random(12);
  const cases = [-11, -7.6, -4, 4.6, 8, 11.4].flatMap((x) => {
    const z = -5.6 + x * x * 0.028;
    return [
      ...block(site(x, 0, z), [0.9, 0.6, 0.9], PALE, { batter: 0.1 }),
      crystal([x, 0.68, z], 1.7, random),
    ];
  });
  const islands = times(34, (index) => {
    const [angle, out] = [(index / 33 - 0.5) * 3.2 + random.spread(0.05), random.between(24, 70)];
    return island(
      [Math.sin(angle) * out, random.between(-0.1, 0.2) * out, -Math.cos(angle) * out],
      out * random.between(0.025, 0.065),
      random,
    );
  });
  return {
    hasStars: true,
    light: {
      sunward: [12, 12, 7],
      sun: [0.86, 0.82, 1.2],
      skylight: [0.17, 0.15, 0.36],
      bounce: [0.3, 0.14, 0.07],
      haze: [0.022, 0.016, 0.09],
      horizon: [0.075, 0.025, 0.15],
      zenith: [0.004, 0.005, 0.035],
      lamp: [0, 0, 0],
    },
    ground: floor(random),
    distant: [...islands.map(nearSide), ...moon()],
    solids: [
      ...cases,
      ...arch([0.3, 0, -6], 3.4),
      ...arch([-13, 0, -3], 3),
      ...arch([13.5, 0, -2.5], 3),
    ],
  };
}
