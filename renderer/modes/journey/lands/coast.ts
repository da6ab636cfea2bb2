// The beach below Sallow Quay, with the wave standing over it.

import type { V3 } from '../../../../game/body/vector';
import { lerp, smoothstep } from '../../../../game/core/maths';
import { Random } from '../../../../game/core/random';
import type { Light } from '../../../engine/graphics/lighting';
import { type Knot, lathe, tube } from '../../../engine/graphics/shapes/loft';
import type { Shape } from '../../../engine/graphics/shapes/surface';
import { block, site, vary } from '../../../engine/world/blocks';
import { boulder, range, tuft, undulation } from '../../../engine/world/nature';
import { blend, type Land, nearSide, terrain, times } from './land';

const SEA_LEVEL = -0.25;

/** What the wave and the town are made of: amber, or themselves. */
interface Substance {
  /** The wave's colours at its face and at its back. Without them, there is no wave. */
  readonly water: readonly number[];
  readonly foam: number;
  readonly walls: number;
  readonly roofs: number;
  readonly shine: number;
  readonly light: Light;
}

const IN_AMBER: Substance = {
  water: [0xffb820, 0xa03c04],
  foam: 0xffe0a0,
  walls: 0xffb048,
  roofs: 0xc85810,
  shine: 1.5,
  light: {
    sunward: [-16, 11, 7],
    sun: [1.3, 0.9, 0.56],
    skylight: [0.19, 0.26, 0.48],
    bounce: [0.24, 0.18, 0.16],
    haze: [0.16, 0.26, 0.52],
    horizon: [0.86, 0.4, 0.34],
    zenith: [0.015, 0.075, 0.3],
    lamp: [0, 0, 0],
  },
};

const LET_GO: Substance = {
  water: [0x28a0b0, 0x062850],
  foam: 0xf0fcff,
  walls: 0xe8dcc8,
  roofs: 0xb04430,
  shine: 1.15,
  light: {
    sunward: [-18, 8, 5],
    sun: [1, 0.62, 0.46],
    skylight: [0.14, 0.2, 0.34],
    bounce: [0.1, 0.11, 0.15],
    haze: [0.03, 0.06, 0.11],
    horizon: [0.3, 0.17, 0.17],
    zenith: [0.015, 0.03, 0.08],
    lamp: [0, 0, 0],
  },
};

/** Metres beyond the water's edge. */
function offshore(x: number, z: number): number {
  return (
    -z - 7.5 + Math.min(0, x + 8) * 0.8 + undulation(x * 0.5, 3) * 1.3 + Math.max(0, x - 6) * 0.3
  );
}

function sandAt(x: number, z: number) {
  const out = offshore(x, z);
  const dry = blend(0xd0ac78, 0xb48a5c, smoothstep(undulation(x * 0.9, z * 3.2), -0.3, 0.8));
  const dunes =
    smoothstep(Math.hypot(x, z), 9, 24) *
    smoothstep(out, -2, -9) *
    (1.2 + undulation(x * 0.5, z * 0.5));
  return [
    dunes - 1.6 * smoothstep(out, -1.5, 6),
    blend(dry, 0x8a7460, smoothstep(out, -3, -0.5)),
  ] as const;
}

/** With the sea gone, its bed is level mud that has dried in streaks. */
function seabedAt(x: number, z: number) {
  const [height, sand] = sandAt(x, z);
  const mud = blend(0x9c8468, 0xd8c8a8, smoothstep(undulation(x * 0.5, z * 1.1), 0, 0.7));
  return [Math.max(height, -0.6), sand.lerp(mud, smoothstep(offshore(x, z), -2, 2))] as const;
}

/** A line along the wave. `layer` runs from its face, at 0, to its back. */
function strand(layer: number, z: number, end: number): Knot[] {
  const radius = lerp(5, 10.4, layer);
  const curl = times(7, (knot): Knot[] => {
    const share = knot / 6;
    const angle = lerp(lerp(-0.7, 0.75, layer), end, share);
    const reach = radius * (1 - 0.2 * share * share);
    return [
      [
        13 + Math.cos(angle) * reach * 1.3,
        5.4 + Math.sin(angle) * reach * 0.92,
        z,
        lerp(1.2, 0.22, share ** 2),
      ],
    ];
  });
  const [x, y] = curl[0];
  const foot = lerp(-2, 78, layer ** 0.8);
  return [
    [foot, -2.2, z, 2],
    [lerp(foot, x, 0.55), y * lerp(0.1, 0.42, layer), z, lerp(1.2, 2.6, layer)],
    ...curl,
  ];
}

/** Strands of water that rise from the right, and break to the left. */
function wave({ water, foam, shine }: Substance, random: Random): Shape[] {
  const LAYERS = 20;
  return times(LAYERS * 2, (index) => {
    const layer = (index % LAYERS) / (LAYERS - 1);
    const z = -52 - random.between(0, 2) - (index < LAYERS ? 0 : 5);
    const path = strand(layer, z, lerp(2.1, 2.85, layer) + random.spread(0.25));
    const spray = times(layer > 0.25 ? 9 : 2, () => {
      const along = random.between(layer > 0.85 ? 3.5 : 6.4, 7.99);
      const [from, to] = [path[Math.floor(along)], path[Math.ceil(along)]];
      const [x, y] = [0, 1].map(
        (axis) => lerp(from[axis], to[axis], along % 1) + random.spread(0.5),
      );
      const size = random.between(0.12, 0.42);
      const hook: Knot[] = [
        [x, y, z + 1.4, size],
        [x - size * 3, y + size * 1.2, z + 1.6, size * 0.7],
        [x - size * 5, y - size * 1.6, z + 1.6, 0.01],
      ];
      return tube(hook, { paint: foam, shine, sides: 4, isTrimming: size < 0.33 });
    });
    return [
      tube(path, {
        paint: vary(blend(water[0], water[1], layer ** 0.7).getHex(), random, 0.22),
        shine,
        sides: 6,
        steps: 2,
      }),
      ...spray,
    ].map(nearSide);
  });
}

function town({ walls, roofs, foam, shine }: Substance, random: Random): Shape[] {
  const hill = (x: number) => 4.4 * smoothstep(x, 8, -20);
  const houses = times(46, (index) => {
    const [x, row] = [random.between(-24, 6), index % 3];
    const [y, z] = [hill(x) * (0.25 + row * 0.42), -42 - row * 3.2];
    const size: V3 = [random.between(1.3, 2.2), random.between(1, 2), 1.6];
    const yaw = random.spread(20);
    return [
      ...block(
        site(x, -1, z, yaw),
        [size[0], size[1] + y + 1, size[2]],
        vary(walls, random, 0.25),
        { shine: shine * 0.8 },
      ),
      ...block(site(x, y + size[1], z, yaw), [size[0] + 0.5, 0.69, 2.1], vary(roofs, random, 0.2), {
        batter: 0.88,
      }),
      block(site(x, y + size[1] * 0.4, z + 0.9, yaw), [0.26, 0.36, 0.1], foam, { shine: 3.5 })[0],
    ];
  });
  const frame = site(-9, 0, -46);
  const headland = times(26, (index) => {
    const x = index * 1.3 - 25;
    const [z, height] = index % 2 ? [-40.4, 1 + hill(x) * 0.3] : [-52, 1.8 + hill(x) * 1.2];
    return boulder([x, -0.6, z], index % 2 ? 1.6 : 3.4, height, vary(roofs, random, 0.3), random);
  });
  return [
    ...[...houses, ...headland].map(nearSide),
    lathe(
      [
        [0, 1.3],
        [3, 1.15],
        [5, 1.02],
        [7, 0.9],
        [9, 0.8],
        [9.1, 1.2],
        [9.3, 1.2],
      ],
      { frame, shine: shine * 0.8, paint: (_, row) => (row % 2 ? roofs : foam) },
    ),
    lathe(
      [
        [9.3, 0.6],
        [10.3, 0.6],
      ],
      { frame, paint: foam, shine: 6 },
    ),
    lathe(
      [
        [10.3, 1],
        [11.4, 0.01],
      ],
      { frame, paint: roofs },
    ),
  ];
}

function palm([x, y, z]: V3, height: number, lean: number, random: Random): Shape[] {
  const top: V3 = [x + lean, y + height, z];
  const fronds = times(9, (index) => {
    const angle = index * 0.7 + random.spread(0.2);
    const knot = (out: number, up: number, width: number): Knot => [
      top[0] + Math.sin(angle) * out,
      top[1] + up,
      z + Math.cos(angle) * out,
      width,
    ];
    return tube(
      [knot(0, 0, 0.04), knot(0.8, 0.55, 0.26), knot(1.7, 0.3, 0.24), knot(2.3, -0.7, 0.01)],
      {
        paint: vary(0x3c8c48, random, 0.25),
        flat: 0.2,
        facing: [0, 1, 0],
        sides: 4,
        sway: (_, v) => v * 0.08,
      },
    );
  });
  const trunk = tube(
    [
      [x, y - 0.5, z, 0.24],
      [x + lean * 0.25, y + height * 0.45, z, 0.15],
      [...top, 0.11],
    ],
    { steps: 5, paint: (_, row) => (row % 2 ? 0x8a6844 : 0x6a4c34) },
  );
  return [trunk, ...fronds];
}

function coast(substance: Substance, isDry = false): Land {
  const random = new Random(4);
  const onSand = (x: number, z: number): V3 => [x, sandAt(x, z)[0], z];
  const rocks = times(34, () => {
    const at = onSand(random.spread(26), random.between(-13, -5.5));
    const size = random.between(0.25, Math.abs(at[0]) > 8 ? 1.7 : 0.6);
    return boulder(at, size, size * 1.2, 0x6c6478, random, 0x8a8088);
  });
  const pebbles = times(90, () =>
    boulder(
      onSand(random.spread(12), random.between(-6, 6)),
      random.between(0.02, 0.08),
      0.04,
      random.pick([0xf4ecdc, 0x8a8088, 0xe8907c]),
      random,
    ),
  );
  const grass = times(260, (index) => {
    const [x, z] = [random.spread(18), random.between(-7, 5)];
    return Math.abs(x) > 7.5 && offshore(x, z) < -3
      ? tuft(onSand(x, z), 0.5, [0.24, 0.34, 0.1], random, index % 3 > 0)
      : [];
  });
  return {
    light: substance.light,
    seaLevel: isDry ? undefined : SEA_LEVEL,
    ground: [
      isDry ? terrain(190, seabedAt) : terrain(60, sandAt),
      ...pebbles.map((pebble) => ({ ...pebble, coarse: [] })),
      ...grass,
    ],
    distant: [
      ...town(substance, random),
      ...(substance.water.length > 0 ? wave(substance, random) : []),
      range(200, 24, 3, 0x4a5c88, 0.35),
    ],
    solids: [
      ...rocks,
      ...palm(onSand(-9.5, -4.5), 4.6, 1.4, random),
      ...palm(onSand(-12, -7), 5.8, -0.8, random),
      ...palm(onSand(11, -2.5), 4.4, -1.2, random),
    ],
  };
}

export const amberCoast = () => coast(IN_AMBER);
export const dryCoast = () => coast(IN_AMBER, true);
export const floodedCoast = () => coast(LET_GO);
export const calmCoast = () => coast({ ...LET_GO, water: [], shine: 1, light: IN_AMBER.light });
