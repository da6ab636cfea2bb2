import { shift, type Transform } from '../../../../game/body/transform';
import type { V3 } from '../../../../game/body/vector';
import type { Random } from '../../../../game/core/random';
import { lathe } from '../../../engine/graphics/shapes/loft';
import { type Shape, surface } from '../../../engine/graphics/shapes/surface';
import { block, roof } from '../../../engine/world/blocks';
import { stonework } from './masonry';

const PLASTER = 0xe6dccb;
const TIMBER = 0x3a2620;
const VERMILION = 0xb5321e;
const STONE = 0x8d8a90;
const GLOW = 0xff9238;

function lit(frame: Transform, size: V3): Shape[] {
  return block(frame, size, GLOW, { shine: 3.4 });
}

function row(count: number, gap: number): number[] {
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * gap);
}

export function wall(frame: Transform, length: number, random: Random): Shape[] {
  const bay = (x: number) => [
    ...block(shift(frame, [x, 1.26, 0]), [0.13, 1.4, 0.7], TIMBER),
    ...block(shift(frame, [x + 0.95, 1.7, 0]), [0.2, 0.3, 0.62], TIMBER, { isTrimming: true }),
  ];
  return [
    ...stonework(shift(frame, [0, 0, 0.55]), length, 3, 0.42, random),
    ...block(shift(frame, [0, 1.26, 0]), [length, 1.4, 0.6], PLASTER),
    ...[1.26, 2.3].flatMap((y) => block(shift(frame, [0, y, 0]), [length, 0.1, 0.68], TIMBER)),
    ...row(Math.floor(length / 1.9), 1.9).flatMap(bay),
    ...roof(shift(frame, [0, 2.6, 0]), [length + 0.6, 0.6, 1.8], 0.9, 0.34),
  ];
}

function paperLantern(frame: Transform): Shape {
  return lathe(
    [
      [-0.32, 0.07],
      [-0.26, 0.1],
      [-0.16, 0.19],
      [0.16, 0.19],
      [0.26, 0.1],
      [0.32, 0.07],
      [0.8, 0.004],
    ],
    {
      frame,
      sides: 8,
      shine: 3.2,
      paint: (_, ring) => (ring === 0 || ring >= 4 ? 0x0c0606 : 0xff6a28),
    },
  );
}

function pillar(frame: Transform, height: number, radius: number): Shape {
  return lathe(
    [
      [0, radius * 1.3],
      [0.28, radius * 1.25],
      [0.3, radius],
      [height, radius],
    ],
    {
      frame,
      sides: 8,
      paint: (_, ring) => (ring < 2 ? 0x1c1618 : VERMILION),
    },
  );
}

export function gate(frame: Transform): Shape[] {
  const at = (x: number, y: number, z = 0) => shift(frame, [x, y, z]);
  return [
    ...[-2.7, -1.45, 1.45, 2.7].flatMap((x) =>
      [-0.9, 0.9].map((z) => pillar(at(x, 0, z), 3.1, 0.17)),
    ),
    ...[-1, 1].flatMap((side) => [
      ...block(at(side * 2.1, 0), [1.3, 2.8, 1.2], TIMBER),
      paperLantern(at(side * 2.08, 1.9, 1.25)),
    ]),
    ...[2.45, 2.9].flatMap((y) => block(at(0, y), [6.2, 0.22, 2.2], VERMILION)),
    ...roof(at(0, 3.1), [8.2, 0.9, 4.4], 1.6),
    ...block(at(0, 3.9), [4.6, 1, 1.5], PLASTER),
    ...row(5, 0.75).flatMap((x) => lit(at(x, 4.15), [0.56, 0.45, 1.54])),
    ...row(29, 0.125).flatMap((x) =>
      block(at(x, 4.1), [0.04, 0.55, 1.6], TIMBER, { isTrimming: true }),
    ),
    ...roof(at(0, 4.8), [6.8, 1.3, 3.6], 1.8),
  ];
}

/** A roof on pillars, over paper screens that are lit from within. Its front faces +z. */
export function pavilion(frame: Transform, width: number, depth: number): Shape[] {
  const at = (x: number, y: number, z: number) => shift(frame, [x, y, z]);
  const back = -depth / 2;
  return [
    ...[-1, 1].flatMap((x) =>
      [-1, 1].map((z) => pillar(at((x * width) / 2, 0, (z * depth) / 2), 3.5, 0.13)),
    ),
    ...[-1, 1].flatMap((z) =>
      block(at(0, 3.2, (z * depth) / 2), [width + 0.7, 0.22, 0.16], VERMILION),
    ),
    ...block(at(0, 0, back), [width, 3.3, 0.1], TIMBER),
    ...block(at(0, 0.7, back), [width - 0.6, 1.7, 0.14], 0xffb868, { shine: 1.9 }),
    ...row(13, (width - 0.6) / 12).flatMap((x, index) =>
      block(at(x, 0.7, back), [index % 3 ? 0.025 : 0.09, 1.7, 0.2], TIMBER),
    ),
    ...row(4, 0.34).flatMap((y) => block(at(0, 1.55 + y, back), [width - 0.6, 0.025, 0.2], TIMBER)),
    ...[-1, 1].map((side) => paperLantern(at(side * 1.3, 2.75, back + 0.6))),
    ...roof(at(0, 3.5, 0), [width + 1.9, 1.5, depth + 1.7], (depth + 1.7) / 2),
  ];
}

export function keep(frame: Transform, storeys: number, width: number): Shape[] {
  const storey = (level: number) => {
    const wide = width - level * 2.1;
    const floor = shift(frame, [0, 4 + level * 2.9, 0]);
    const isTop = level === storeys - 1;
    return [
      ...block(floor, [wide, 2.4, wide - 2], PLASTER),
      ...block(floor, [wide + 0.1, 0.8, wide - 1.9], TIMBER),
      ...row(Math.floor(wide / 1.4), 1.3).flatMap((x) =>
        lit(shift(floor, [x, 1, 0]), [0.45, 0.6, wide - 1.9]),
      ),
      ...roof(
        shift(floor, [0, 1.9, 0]),
        [wide + 3.4, isTop ? 2.6 : 1.5, wide + 1.4],
        isTop ? (wide + 1.4) / 2 : 2.8,
        1.1,
      ),
    ];
  };
  return [
    ...block(frame, [width + 4, 4, width + 2], 0x55545e, { batter: 1.8 }),
    ...row(storeys, 1).flatMap((_, level) => storey(level)),
  ];
}

export function stoneLantern(frame: Transform): Shape[] {
  const stone = { frame, sides: 6, paint: STONE };
  return [
    lathe(
      [
        [0, 0.36],
        [0.14, 0.34],
        [0.2, 0.15],
        [0.55, 0.11],
        [0.85, 0.14],
        [0.98, 0.31],
        [1.05, 0.31],
        [1.05, 0],
      ],
      stone,
    ),
    ...lit(shift(frame, [0, 1.05, 0]), [0.28, 0.32, 0.28]),
    ...[-0.16, 0.16].flatMap((x) =>
      [-0.16, 0.16].flatMap((z) => block(shift(frame, [x, 1.05, z]), [0.08, 0.34, 0.08], STONE)),
    ),
    ...roof(shift(frame, [0, 1.37, 0]), [0.8, 0.28, 0.8], 0.4, 0.14, 0x6c6a74),
    lathe(
      [
        [1.6, 0.04],
        [1.7, 0.075],
        [1.82, 0],
      ],
      { ...stone, steps: 2 },
    ),
  ];
}

/** A tall flag, with a brushed ring on it. */
export function banner(frame: Transform, paint: number): Shape[] {
  const cloth = (u: number, v: number, lift = 0): V3 => [
    u * 0.7,
    1.4 + v * 2.6,
    Math.sin(u * 4 + v * 8 + frame.at[0]) * 0.07 * u + lift,
  ];
  const onRing = (u: number, v: number) =>
    [
      0.5 + Math.sin(u * 5.6) * (0.33 - v * 0.16 * u),
      0.76 + Math.cos(u * 5.6) * (0.09 - v * 0.045 * u),
    ] as const;
  const sway = (u: number, v: number) => 0.2 * u * (1 - v);
  return [
    ...block(frame, [0.06, 4.3, 0.06], TIMBER),
    ...block(shift(frame, [0.36, 4, 0]), [0.8, 0.04, 0.04], TIMBER),
    surface((u, v) => cloth(u, v), 4, 16, {
      frame,
      sway,
      shine: 1.25,
      paint: (_, band) => (band === 1 || band === 3 ? PLASTER : paint),
    }),
    surface((u, v) => cloth(...onRing(u, v), 0.04), 14, 1, {
      frame,
      sway: (u, v) => sway(...onRing(u, v)),
      shine: 1.25,
      paint: PLASTER,
    }),
  ];
}

export function torii(frame: Transform, size: number): Shape[] {
  const beam = (y: number, width: number, paint: number) =>
    block(shift(frame, [0, y * size, 0]), [width * size, 0.09 * size, 0.1 * size], paint, {
      batter: -0.02 * size,
    });
  return [
    ...[-1, 1].map((side) => pillar(shift(frame, [side * 0.42 * size, 0, 0]), size, 0.055 * size)),
    ...beam(0.72, 1.14, VERMILION),
    ...beam(0.95, 1.3, VERMILION),
    ...beam(1.04, 1.44, 0x1c1618),
  ];
}
