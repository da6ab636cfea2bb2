import { add, type V3 } from '../../../../game/body/vector';
import { lerp, TAU } from '../../../../game/core/maths';
import { Random } from '../../../../game/core/random';
import type { Curve } from '../../../engine/effects/strokes';
import { type Arena, walls } from './arena';
import { type Band, band, bow, disc, inlay, moved } from './bands';

const STEPS = 150;
const TURNS = 1.7;
const TREAD_METRES = 2.2;
/** The x and z of each bed of reeds, and how tall it grows. */
const REED_BEDS = [
  [-8.6, -4, 2.6],
  [-6.4, -5.5, 2],
  [-4.9, -8, 1.5],
  [4.6, -5, 1.5],
  [6, -4.4, 2.2],
  [8.4, -5, 2.8],
  [-11, -9, 2.6],
  [11, -10, 2.6],
  [2.6, -13, 1.1],
] as const;

/** The edge of the stair, as it winds up out of the water. `inset` is in metres from its outside. */
function spiral(inset: number, rise: (share: number) => number): Curve {
  return (share) => {
    const [angle, radius] = [-1.35 + share * TURNS * TAU, lerp(10, 5.5, share) - inset];
    return [1.2 + Math.sin(angle) * radius, rise(share), -23 + Math.cos(angle) * radius];
  };
}

function height(share: number): number {
  return 20 * share ** 0.92;
}

/** Odd points are the nose of a step and even ones its heel. */
function stepped(inset: number): Curve {
  return (share) => {
    const point = Math.round(share * STEPS * 2);
    const top = height(Math.ceil(point / 2) / STEPS);
    return spiral(inset, () => top)(Math.floor(point / 2) / STEPS);
  };
}

function flight(): Band[] {
  const underside = (inset: number) => spiral(inset, (share) => height(share) - 0.62);
  const rail = (above: number) => spiral(0, (share) => height(share) + above);
  const steps = STEPS * 2;
  const balusters = Array.from({ length: STEPS / 2 }, (_, index) => {
    const post: Curve = (share) => rail(share)((index * 2) / STEPS);
    return band(post, moved(post, [0.035, 0, 0]), { steps: 1 });
  });
  return [
    band(stepped(0), underside(0), { lip: 1.2, steps }),
    band(underside(0), underside(TREAD_METRES), { lip: 0.5, tones: [0.08, 0.4], steps: STEPS }),
    band(stepped(TREAD_METRES), underside(TREAD_METRES), { lip: 0.8, tones: [0.2, 0.1], steps }),
    band(rail(1.04), rail(0.96), { lip: 0.9, steps: STEPS }),
    ...balusters,
  ];
}

/** A pier that opens like a lily under the stair. */
function pier(along: number): Band {
  const [x, y, z] = spiral(TREAD_METRES / 2, height)(along);
  const side = (way: number) =>
    bow([x + way * 0.3, 0, z], [x - way * 0.1, y * 0.85, z], [x + way * 0.95, y - 0.55, z]);
  return band(side(-1), side(1), { lip: 0.6, tones: [0.15, 0], steps: 16 });
}

function reeds(random: Random, [x, z, tallest]: (typeof REED_BEDS)[number]): Band[] {
  return Array.from({ length: 26 }, (_, index) => {
    const root: V3 = [x + random.between(-0.9, 0.9), 0, z + random.between(-0.8, 0.8)];
    const [tall, lean] = [tallest * random.between(0.4, 1), random.between(-0.25, 0.5)];
    const stem = bow(root, add(root, [0, tall * 0.7, 0]), add(root, [lean * tall * 0.6, tall, 0]));
    const width = (share: number) =>
      0.022 * (1 - share) + (index % 3 === 0 && share > 0.75 && share < 1 ? 0.04 : 0);
    return band(stem, (share) => add(stem(share), [width(share), 0, 0]), {
      sway: 0.05 * tall,
      steps: 10,
    });
  }).flat();
}

function shore(z: number, tall: number): Band {
  const ridge: Curve = (share) => {
    const x = lerp(-90, 90, share);
    return [
      x,
      tall *
        (1 + Math.sin(x * 0.09 + z) * 0.6 + Math.sin(x * 0.23 + z * 2) * 0.25) *
        Math.min(1, Math.abs(x) / 22),
      z,
    ];
  };
  return band(ridge, (share) => [ridge(share)[0], 0, z], { steps: 90 });
}

function ripples(x: number, z: number): Band[] {
  return [0.5, 0.95, 1.6].map((radius) =>
    inlay(
      (share) => [x + Math.cos(share * TAU) * radius, z + Math.sin(share * TAU) * radius],
      0.012,
    ),
  );
}

/** A great stair that winds up out of still water, under a low moon. */
export function stair(): Arena {
  const random = new Random(3);
  return {
    haze: [
      [0.3, 0.29, 0.2],
      [0.3, 0.26, 0.15],
      [0.075, 0.07, 0.045],
    ],
    grain: [0.014, 0.07, 0.006, 3],
    bands: [
      ...walls(-0.5, 3.6),
      ...[...ripples(-3.6, -2.2), ...ripples(4.2, -1.4)],
      ...REED_BEDS.flatMap((bed) => reeds(random, bed)),
      ...flight(),
      ...[0.11, 0.19, 0.27, 0.36, 0.47].map(pier),
      ...[shore(-48, 2.6), shore(-64, 5)],
      disc([-7, 9.5, -70], 7.5, { tones: [2.5, 2], lip: 1, steps: 72 }),
    ],
  };
}
