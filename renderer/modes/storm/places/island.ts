import { Color } from 'three';
import { shift, turn } from '../../../../game/body/transform';
import type { V3 } from '../../../../game/body/vector';
import { lerp, smoothstep } from '../../../../game/core/maths';
import { Random } from '../../../../game/core/random';
import { floorHeight } from '../../../../game/storm/arena';
import { MAPS, MEMORIAL } from '../../../../game/storm/content/maps';
import { lathe, tube } from '../../../engine/graphics/shapes/loft';
import { type Shape, surface } from '../../../engine/graphics/shapes/surface';
import { block, site, vary } from '../../../engine/world/blocks';
import { boulder, range, tuft, undulation } from '../../../engine/world/nature';
import { torii } from './buildings';
import type { Layout } from './layout';
import { type Paving, pave, terrace } from './masonry';

const { arena } = MAPS.island;
const SEA_LEVEL = -1.5;
const ROCK = 0x6c7078;
const [TURF, DRY, BARE] = [0x4a6438, 0x8c864c, 0x7c705c].map((hex) => new Color(hex));
const OLD_STONES: Paving = {
  widths: [0.5, 1.2],
  depths: [0.45, 0.8],
  paintAt: (x, z) => (undulation(x * 3, z * 3) > 0.25 ? 0x62744c : 0x787a74),
};
/** Rocks that stand in the sea: x, z, radius and height. */
const STACKS = [
  [-13, -24, 2.6, 7],
  [-17.5, -27, 1.6, 3.6],
  [-9.6, -22, 1, 2.4],
  [22, -30, 3.4, 9],
  [17, -26, 1.4, 3],
  [-34, -46, 5, 12],
  [3, -17, 0.9, 2],
  [38, -24, 3, 6],
  [-27, -14, 2.4, 5],
] as const;

/** Metres beyond the edge of the headland, which runs on to the south. */
function offshore(x: number, z: number): number {
  return (
    Math.hypot(Math.max(0, Math.abs(x) - 12.5), Math.max(0, -z - 8.6)) -
    0.9 +
    undulation(x * 1.3, z * 1.3) * 0.7
  );
}

function turfAt(x: number, z: number): Color {
  const trodden = smoothstep(Math.hypot(x * 0.6, z) + undulation(x * 2, z * 2) * 1.6, 4.6, 2.2);
  const grass = TURF.clone().lerp(DRY, smoothstep(undulation(x + 9, z * 1.4), -0.4, 0.7));
  return grass
    .lerp(BARE, trodden * 0.85)
    .lerp(new Color(ROCK), smoothstep(offshore(x, z), -0.2, 0.6));
}

function headland(): Shape {
  const land = surface(
    (u, v) => {
      const [x, z] = [lerp(-19, 19, u), lerp(26, -14, v)];
      return [x, -2.6 * smoothstep(offshore(x, z), 0, 3), z];
    },
    72,
    72,
    { paint: 0xffffff },
  );
  const vertices = land.vertices.map((vertex) => {
    const { r, g, b } = turfAt(vertex.at[0], vertex.at[2]);
    return { ...vertex, colour: [r, g, b] as const };
  });
  return { ...land, vertices };
}

/** Short where it is trodden, and long at the edges. */
function grass(random: Random): Shape[] {
  return Array.from({ length: 7000 }, (_, index) => {
    const [x, z] = [random.spread(14), random.between(-10, 11)];
    const wildness = smoothstep(Math.hypot(x * 0.6, z) + undulation(x * 2, z * 2) * 2, 2, 7);
    if (offshore(x, z) > 0 || floorHeight(arena, x, z) > 0 || !random.chance(wildness + 0.04))
      return [];
    const { r, g, b } = turfAt(x, z);
    return tuft([x, 0, z], lerp(0.14, 0.46, wildness), [r, g, b], random, index % 5 > 0);
  }).flat();
}

function rocks(random: Random): Shape[] {
  const edge = Array.from({ length: 46 }, (_, index): V3 => {
    const along = ((index + random.fraction()) / 46) * 3 - 1.5;
    const onNorth = Math.abs(along) < 0.8;
    const out = random.between(0.9, 2.4);
    return onNorth
      ? [along * 16, -0.5, -8.4 - out]
      : [Math.sign(along) * (12.3 + out), -0.3, -9 + (Math.abs(along) - 0.8) * 28];
  });
  return [
    ...edge.map((at) =>
      boulder(
        at,
        random.between(0.5, 1.4),
        0.55 + 1.5 * random.fraction() ** 3,
        ROCK,
        random,
        0x7c8474,
      ),
    ),
    ...Array.from({ length: 26 }, (_, index) =>
      boulder(
        [index - 12.5, 0, random.between(8.7, 9.6)],
        random.between(0.25, 0.55),
        0.3,
        ROCK,
        random,
      ),
    ),
    ...arena.obstacles
      .filter(({ kind }) => kind === 'rock')
      .map(({ x, z, radius }) => boulder([x, 0, z], radius * 1.05, 0.8, ROCK, random, 0x7c8a5c)),
    // Each stack is a cluster of columns, lower towards the outside.
    ...STACKS.flatMap(([x, z, radius, height]) =>
      [1, 0.8, 0.62, 0.45, 0.3, 0.22, 0.16].map((share, column) => {
        const out = radius * (1 - share) * 1.5;
        const at: V3 = [
          x + Math.sin(column * 2.4) * out,
          SEA_LEVEL,
          z + Math.cos(column * 2.4) * out,
        ];
        return boulder(
          at,
          radius * (0.3 + share * 0.3),
          height * share,
          0x3a404c,
          random,
          0x44523c,
        );
      }),
    ),
    ...arena.platforms.flatMap((platform) => [
      ...terrace(platform, () => vary(0x5e6658, random, 0.15)),
      ...pave(platform, OLD_STONES, random),
      // Rubble has rolled down against the lowest step.
      ...Array.from({ length: 14 }, () => {
        const out = platform.halfDepth + platform.steps * 0.42;
        const at: V3 = [platform.x + random.spread(platform.halfWidth + 1), 0, platform.z + out];
        return boulder(at, random.between(0.08, 0.24), 0.13, ROCK, random, 0x66784a);
      }),
    ]),
  ];
}

/** A standing stone with a rope round it, and a sword left in the ground. */
function memorial(random: Random): Shape[] {
  const { x, z } = MEMORIAL;
  const frame = site(x, floorHeight(arena, x, z), z);
  const sword = turn(shift(frame, [0.36, 0, 0.36]), [20, 5, -7]);
  return [
    ...block(frame, [0.9, 0.16, 0.7], 0x8c8e90, { batter: 0.04 }),
    boulder(frame.at, 0.3, 1.5, 0xa6a8ac, random),
    lathe(
      [
        [0.84, 0.27],
        [0.88, 0.32],
        [0.92, 0.27],
      ],
      { frame, sides: 9, paint: 0xd8c08a },
    ),
    ...[-0.13, 0.1].flatMap((offset) =>
      block(shift(frame, [offset, 0.58, 0.3]), [0.07, 0.28, 0.01], 0xffffff, { shine: 1.3 }),
    ),
    ...block(sword, [0.045, 0.8, 0.012], 0xdfe6ee, { shine: 1.3 }),
    lathe(
      [
        [0.8, 0.05],
        [0.815, 0.05],
        [0.82, 0.018],
        [1.06, 0.018],
      ],
      { frame: sword, sides: 6, paint: 0x8c1c1c },
    ),
    ...block(shift(frame, [-0.3, 0.16, 0.26]), [0.06, 0.1, 0.06], 0xffb050, { shine: 5 }),
  ];
}

/** The ribs of a boat. */
function wreck(): Shape[] {
  const frame = turn(site(-6, -0.5, -11.2), [14, 0, 8]);
  return Array.from({ length: 7 }, (_, rib) => {
    const tall = 1.5 + Math.sin(rib * 0.5 + 0.3) * 1.1 - (rib % 3) * 0.3;
    const x = rib * 0.62 - 2;
    return tube(
      [
        [x, 0, 0.9, 0.09],
        [x, tall * 0.2, -0.1, 0.09],
        [x, tall * 0.7, -0.6, 0.075],
        [x + 0.1, tall * 1.2, -0.45, 0.03],
      ],
      { frame, sides: 4, facing: [1, 0, 0], paint: 0x4a3c34 },
    );
  });
}

export function layOutIsland(): Layout {
  const random = new Random(9);
  const { x, z } = MEMORIAL;
  return {
    ground: [...grass(random), headland(), range(190, 26, 5, 0x3c4c68, 0.45)],
    solids: [
      ...rocks(random),
      ...memorial(random),
      ...wreck(),
      ...torii(site(-1.5, SEA_LEVEL, -34, 12), 6),
    ],
    trees: [{ at: [x + 1.7, 0.4, z - 2.9], lean: [-0.32, 1, 0.2], size: 2.2, seed: 18 }],
    lamps: [[x - 0.3, 0.9, z + 0.4, 0.6]],
    petals: { centre: [x, z - 0.6], size: [4.6, 4.4, 4], falling: 260, fallen: 1300 },
    shafts: [[x, z - 1, 5, 0.26]],
    seaLevel: SEA_LEVEL,
  };
}
