// The Country of Noon: red mesas, a ruined avenue, and the ring that the sun is kept in.

import { turn } from '../../../../game/body/transform';
import type { V3 } from '../../../../game/body/vector';
import { smoothstep, TAU } from '../../../../game/core/maths';
import { Random } from '../../../../game/core/random';
import { lathe } from '../../../engine/graphics/shapes/loft';
import { type Shape, surface } from '../../../engine/graphics/shapes/surface';
import { block, site, vary } from '../../../engine/world/blocks';
import { boulder, range, undulation } from '../../../engine/world/nature';
import { blend, type Land, nearSide, terrain, times } from './land';

const [STONE, LAPIS, GOLD] = [0xead8b4, 0x28488c, 0xf0b030];
const STRATA = [0xa8482c, 0xc86838, 0x98402c, 0xd88850, 0xb85830];
/** x, z, radius and height. */
const MESAS = [
  [-34, -52, 9, 13],
  [-52, -40, 7, 9],
  [-21, -66, 4, 15],
  [30, -58, 10, 11],
  [46, -38, 5, 14],
  [62, -22, 11, 10],
  [19, -44, 1.6, 8],
  [-66, -18, 9, 12],
] as const;

function duneAt(x: number, z: number) {
  const far = smoothstep(Math.hypot(x * 0.8, z), 9, 30);
  const swell = 1 - Math.abs(undulation(x * 0.28, z * 0.4));
  const sand = blend(0xe09c58, 0xc87440, smoothstep(undulation(x * 0.7 + z, z * 3), -0.4, 0.8));
  return [far * swell * 1.7, blend(sand, 0xf0bc78, far * swell * 0.6)] as const;
}

function mesa([x, z, radius, height]: (typeof MESAS)[number]): Shape {
  const profile = [
    [-0.1, 1.9],
    [0.2, 1.3],
    [0.36, 1.02],
    [0.5, 1],
    [0.62, 0.94],
    [0.74, 0.97],
    [0.88, 0.9],
    [0.99, 0.92],
    [1, 0.01],
  ] as const;
  return lathe(
    profile.map(([up, out]) => [up * height, out * radius]),
    {
      frame: site(x, 0, z),
      sides: 22,
      paint: (_, row) => STRATA[row % STRATA.length],
      fold: (around) =>
        0.08 * undulation(Math.sin(around * TAU) * 9 + x, Math.cos(around * TAU) * 9),
    },
  );
}

function column([x, y, z]: V3, height: number, random: Random): Shape[] {
  const frame = turn(site(x, y - 0.1, z), [0, random.spread(2), random.spread(3)]);
  const isWhole = height > 4;
  const shaft = lathe(
    [
      [0.4, 0.46],
      [0.8, 0.42],
      [1, 0.42],
      [height, 0.35],
      [height + 0.01, 0.01],
    ],
    {
      frame,
      sides: 16,
      paint: (_, row) => (row === 1 ? LAPIS : STONE),
      fold: (around) => (Math.round(around * 16) % 2) * -0.06,
    },
  );
  const capital = isWhole
    ? [
        lathe(
          [
            [height, 0.36],
            [height + 0.25, 0.44],
            [height + 0.6, 0.72],
            [height + 0.61, 0.01],
          ],
          { frame, paint: (_, row) => (row ? GOLD : LAPIS), shine: 0.6 },
        ),
      ]
    : [];
  return [
    ...block(frame, [1.2, 0.45, 1.2], vary(STONE, random, 0.1), { batter: 0.08 }),
    shaft,
    ...capital,
  ];
}

function sunGate(): Shape[] {
  const frame = turn(site(-1, 11, -92), [0, 90, 0]);
  const rays = times(24, (index) =>
    block(turn(site(-1, 11, -92.5), [0, 0, index * 15]), [1.1, index % 2 ? 10 : 11.6, 0.4], GOLD, {
      batter: 0.5,
      shine: 1.3,
    }),
  );
  return [
    ...rays,
    lathe(
      [
        [1, 0.01],
        [1, 5.4],
      ],
      { frame, sides: 40, paint: 0xfff4d0, shine: 3.4 },
    ),
    lathe(
      [
        [1, 5.4],
        [1.6, 5.6],
        [1.6, 6],
        [1.2, 6.1],
        [1.2, 7.3],
        [1.6, 7.4],
        [1.6, 7.9],
        [0, 8],
      ],
      { frame, sides: 40, shine: 1.1, paint: (_, row) => (row === 3 ? LAPIS : GOLD) },
    ),
    ...times(5, (step) =>
      block(site(-1, step * 0.9, -88), [34 - step * 5.4, 0.9, 8 - step], STONE, { batter: 0.3 }),
    ),
  ];
}

/** A round pavement, half lost under the sand. */
function dial(random: Random): Shape[] {
  return times(5 * 24, (index) => {
    const [ring, place] = [Math.floor(index / 24), index % 24];
    const at = (u: number, v: number): V3 => {
      const [angle, out] = [
        ((place + ring * 0.5 + 0.015 + u * 0.97) / 24) * TAU,
        1 + ring * 1.25 + v * 1.21,
      ];
      return [Math.sin(angle) * out, 0.012, Math.cos(angle) * out * 0.72];
    };
    const paint = ring === 3 && place % 2 === 0 ? LAPIS : vary(0xbc9c70, random, 0.16);
    return random.chance(ring * ring * 0.022) ? [] : surface(at, 2, 1, { paint });
  });
}

export function desert(): Land {
  const random = new Random(7);
  const onSand = (x: number, z: number): V3 => [x, duneAt(x, z)[0], z];
  const avenue = times(12, (index) => {
    const [side, along] = [index % 2 ? 1 : -1, Math.floor(index / 2)];
    return column(
      onSand(side * (8.6 + along * 0.4) + 0.6, -3.5 - along * 5),
      index % 5 === 1 ? 1.9 : index % 5 === 2 ? 2.8 : 4.8,
      random,
    );
  });
  const rubble = times(40, () => {
    const size = random.between(0.12, 0.7);
    return boulder(
      onSand(random.spread(20), random.between(-16, -5)),
      size,
      size * 0.8,
      0xa85838,
      random,
      0xd88850,
    );
  });
  return {
    light: {
      sunward: [-10, 15, 5],
      sun: [1.05, 0.86, 0.6],
      skylight: [0.15, 0.22, 0.42],
      bounce: [0.26, 0.14, 0.08],
      haze: [0.1, 0.3, 0.62],
      horizon: [0.26, 0.46, 0.68],
      zenith: [0.004, 0.05, 0.34],
      lamp: [0, 0, 0],
    },
    ground: [...dial(random), terrain(110, duneAt)],
    distant: [...MESAS.map(mesa).map(nearSide), ...sunGate(), range(200, 20, 8, 0xa86850, 0.2)],
    solids: [...avenue, ...rubble],
  };
}
