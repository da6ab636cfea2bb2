import { Random } from '../../../../game/core/random';
import { STEP } from '../../../../game/storm/arena';
import { MAPS } from '../../../../game/storm/content/maps';
import { type Shape, surface } from '../../../engine/graphics/shapes/surface';
import { block, site, vary } from '../../../engine/world/blocks';
import { boulder, range, undulation } from '../../../engine/world/nature';
import { banner, gate, keep, pavilion, stoneLantern, wall } from './buildings';
import type { Layout } from './layout';
import { type Paving, pave, terrace } from './masonry';

const { arena } = MAPS.castle;
const NORTH = -9.8;
const SIDE = 14.6;
const MOSS = 0x4c6236;
const SIDES = [-1, 1];

/** A paler road runs up the middle to the gate. */
const FLAGSTONES: Paving = {
  widths: [0.7, 1.45],
  depths: [0.55, 0.85],
  paintAt: (x, z) => (Math.abs(x) < 1.8 ? 0x989088 : undulation(x, z) > 0.45 ? 0x787a78 : 0x837f84),
};
const PLANKS: Paving = { widths: [2, 3.5], depths: [0.24, 0.24], paintAt: () => 0x94643c };

/** A kerb round the yard, and beyond it moss, rocks and clipped bushes, kept low in the south. */
function garden(random: Random): Shape[] {
  const [edgeX, edgeZ] = [arena.halfWidth + 0.3, arena.halfDepth + 0.3];
  const plant = (x: number, z: number, tallest: number) => {
    const radius = random.between(0.4, 0.85);
    const height = Math.min(tallest, radius * 1.2);
    return random.chance(0.3)
      ? boulder([x, 0, z], radius * 0.8, height, 0x77747c, random, MOSS)
      : boulder(
          [x, 0, z],
          radius,
          height,
          0x34522e,
          random,
          random.pick([0x4e7038, 0x4e7038, 0xb8507c]),
        );
  };
  const spots = (count: number) =>
    Array.from({ length: count }, (_, index) => ((index + random.fraction()) / count) * 2 - 1);
  return [
    ...block(site(0, 0, edgeZ), [edgeX * 2, 0.2, 0.4], 0x77747c, { batter: 0.04 }),
    ...SIDES.flatMap((side) =>
      block(site(side * edgeX, 0, 0), [0.4, 0.2, edgeZ * 2], 0x77747c, { batter: 0.04 }),
    ),
    ...spots(34).map((along) => plant(along * 15, edgeZ + random.between(1, 5), 0.45)),
    ...SIDES.flatMap((side) =>
      spots(10).map((along) => plant(side * (edgeX + 1.05), 2.5 + along * 5.5, 1)),
    ),
    ...SIDES.flatMap((side) => spots(3).map((along) => plant(side * (6.4 + along), -8.9, 0.8))),
  ];
}

function buildings(random: Random): Shape[] {
  const [dais, ...verandas] = arena.platforms;
  const daisTop = dais.steps * STEP.rise;
  return [
    ...terrace(dais, () => vary(0x98928e, random, 0.08)),
    ...verandas.flatMap((veranda) =>
      terrace(veranda, (step) => (step === veranda.steps - 1 ? 0x5c3c28 : 0x85828a)),
    ),
    ...gate(site(0, daisTop, NORTH + 0.4)),
    ...SIDES.flatMap((side) => [
      ...wall(site(side * 8.9, 0, NORTH), 12, random),
      ...wall(site(side * SIDE, 0, 0.5, -side * 90), 20, random),
      ...pavilion(site(side * 11.2, 3 * STEP.rise, -7.1), 4.4, 3.6),
      ...[3.5, 4.9].flatMap((x) => banner(site(side * x - 0.35, 0.2, -8.5), 0xb0201f)),
    ]),
    ...arena.obstacles
      .filter(({ kind }) => kind === 'lantern')
      .flatMap(({ x, z }) => stoneLantern(site(x, 0, z))),
    ...keep(site(23, -2, -56, -24), 4, 13),
    ...keep(site(38, -1, -44, -24), 2, 8),
    ...keep(site(-24, -2.5, -42, 20), 2, 7.5),
  ];
}

export function layOutCastle(): Layout {
  const random = new Random(4);
  return {
    ground: [
      ...pave(
        {
          x: 0,
          z: 0,
          halfWidth: arena.halfWidth + 0.3,
          halfDepth: arena.halfDepth + 0.3,
          steps: 0,
        },
        FLAGSTONES,
        random,
      ),
      ...arena.platforms.flatMap((platform, index) =>
        pave(platform, index === 0 ? FLAGSTONES : PLANKS, random),
      ),
      ...block(site(0, -0.07, 0), [25, 0.04, 17], 0x3a3838).slice(-1),
      surface((u, v) => [(u * 2 - 1) ** 3 * 130, -0.06, 30 - v * (60 + v * v * 90)], 24, 24, {
        paint: MOSS,
      }),
      range(95, 17, 1, 0x3c4468),
      range(140, 30, 9, 0x4a4c74),
      range(200, 52, 23, 0x5a5480),
    ],
    solids: [...buildings(random), ...garden(random)],
    trees: [
      { at: [-7.2, 0, -8.9], lean: [-0.1, 1, 0.12], size: 2.5, seed: 11 },
      { at: [-13.4, 0, -1.5], lean: [0.1, 1, -0.1], size: 2.9, seed: 7 },
      { at: [13.4, 0, -1.5], lean: [0.12, 1, -0.1], size: 3.4, seed: 14 },
      { at: [-1.2, -0.6, -24], lean: [0.2, 1, 0], size: 2.3, seed: 5 },
      { at: [-15, 0, -17], lean: [0.2, 1, 0], size: 3.6, seed: 32 },
      { at: [19, 0, -18], lean: [-0.1, 1, 0], size: 3.4, seed: 41 },
      { at: [6.4, 0, -13], lean: [-0.1, 1, 0], size: 1.9, seed: 21 },
    ],
    lamps: [
      [-6.4, 1.2, -3.4, 1],
      [6.4, 1.2, -3.4, 1],
      [-2.1, 2.4, -7.8, 1.2],
      [2.1, 2.4, -7.8, 1.2],
      [-11.2, 2.2, -7, 3],
      [11.2, 2.2, -7, 3],
    ],
    petals: { centre: [0, 1], size: [34, 8, 26], falling: 3400, fallen: 9000 },
    shafts: [
      [-4.5, -5, 5, 0.3],
      [3.5, -7.6, 9, 0.36],
    ],
  };
}
