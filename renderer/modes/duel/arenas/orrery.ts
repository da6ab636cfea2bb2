import type { V3 } from '../../../../game/body/vector';
import { TAU } from '../../../../game/core/maths';
import { Random } from '../../../../game/core/random';
import { arc, type Curve } from '../../../engine/effects/strokes';
import { type Arena, type Wheel, walls } from './arena';
import { type Band, band, bow, disc, inlay, moved } from './bands';

const SUN: V3 = [0.8, 5, -26];
const HUB: V3 = [0, 0, 0];
/** Each ring's radius and width in metres, its tilt, and how many lenses it carries. */
const RINGS = [
  [15, 0.9, [-1.02, 0.3], 4],
  [12.4, 0.7, [0.3, -0.5], 3],
  [10, 0.55, [-0.9, -0.62], 3],
  [7.6, 0.5, [0.42, 0.75], 2],
  [5.4, 0.34, [-0.5, -0.2], 2],
  [3.5, 0.24, [1.05, 0.6], 1],
  [2.4, 0.16, [0.2, -0.9], 0],
] as const;

function around(angle: number, radius: number, z = 0): V3 {
  return [Math.cos(angle) * radius, Math.sin(angle) * radius, z];
}

function lens(at: V3, radius: number): Band[] {
  return [
    band(arc(at, radius), arc(at, radius * 1.2), { lip: 2, steps: 28 }),
    disc(at, radius, { tones: [1.7, 1.05], steps: 28 }),
  ];
}

function ring([radius, width, tilt, lenses]: (typeof RINGS)[number], index: number): Wheel {
  const inner = arc(HUB, radius);
  const count = Math.round(radius * 7);
  const marks = Array.from({ length: count }, (_, mark) => {
    const reach = width * (mark % 5 === 0 ? 1.1 : 0.55);
    const edge =
      (lead: number): Curve =>
      (share) =>
        around((mark / count) * TAU + lead / radius, radius + width + share * reach);
    return band(edge(0), edge(width * 0.22), { steps: 1 });
  });
  const carried = Array.from({ length: lenses }, (_, each) =>
    lens(around((each / lenses) * TAU + index * 1.3 + 0.4, radius - width * 1.9), width * 1.6),
  );
  return {
    at: SUN,
    tilt,
    radiansPerSecond: (index % 2 ? -0.14 : 0.14) / radius,
    bands: [
      band(inner, arc(HUB, radius + width), { lip: 1.3, tones: [0.14, 0], steps: 96 }),
      band(moved(inner, [0, 0, -width * 0.6]), inner, { lip: 0.6, tones: [0.8, 0.4], steps: 96 }),
      band(arc(HUB, radius + width * 1.5), arc(HUB, radius + width * 1.62), { steps: 96 }),
      ...marks,
      ...carried.flat(),
    ],
  };
}

/** The horns that hold the sun up. */
function cradle(): Band[] {
  const [x, y, z] = SUN;
  return [1, -1].map((side) => {
    const tip: V3 = [x + side * 1.9, y + 0.4, z];
    return band(
      bow([x, 0, z], [x - side * 0.3, y * 0.7, z], tip),
      bow([x + side * 2.4, 0, z], [x - side * 0.9, y * 0.4, z], tip),
      { lip: 0.6, steps: 24 },
    );
  });
}

function stars(): Band[] {
  const random = new Random(8);
  return Array.from({ length: 130 }, () => {
    const tone = random.between(1.3, 3.4);
    return disc([random.between(-55, 55), random.between(9, 60), -70], random.between(0.05, 0.11), {
      tones: [tone, tone],
      steps: 4,
    });
  });
}

function dial(): Band[] {
  const hours = Array.from({ length: 24 }, (_, hour) => {
    const line = inlay((share) => {
      const [x, z] = around(((hour + 0.5) / 24) * TAU, 3.6 + share * (hour % 2 ? 0.5 : 1.7));
      return [x, z * 0.7 - 0.5];
    }, 0.025);
    return { ...line, steps: 2 };
  });
  return [
    ...hours,
    ...[3.6, 4.1].map((radius) =>
      inlay(
        (share) => [Math.cos(share * TAU) * radius, Math.sin(share * TAU) * radius * 0.7 - 0.5],
        0.016,
      ),
    ),
  ];
}

/** Vast tilted rings that carry lenses round a small sun. */
export function orrery(): Arena {
  return {
    haze: [
      [0.42, 0.3, 0.15],
      [0.5, 0.15, 0.035],
      [0.14, 0.02, 0.008],
    ],
    grain: [0.02, 0.02, 0, 0.5],
    bands: [
      ...walls(2.6, 6.5),
      ...dial(),
      disc(SUN, 0.95, { tones: [3, 6], steps: 40 }),
      ...cradle(),
      ...stars(),
    ],
    wheels: RINGS.map(ring),
  };
}
