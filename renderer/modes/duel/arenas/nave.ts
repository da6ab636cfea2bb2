import type { V3 } from '../../../../game/body/vector';
import { lerp, TAU } from '../../../../game/core/maths';
import type { Curve } from '../../../engine/effects/strokes';
import { type Arena, walls } from './arena';
import { type Band, band, disc, inlay, moved } from './bands';

const RIBS = 15;
const LAMPS: readonly V3[] = [
  [-4.6, 3.3, -7],
  [-2.9, 4.3, -12],
  [3.4, 3.5, -9],
  [5.4, 2.8, -6],
  [1.6, 5.2, -17],
  [-6.8, 2.9, -5],
  [7.6, 3.6, -8],
];

/** A pointed arch, grown outward by `grow` metres. `depth` runs from 0 to 1 down the nave. */
function arch(depth: number, grow: (share: number) => number): Curve {
  const [halfWidth, height] = [lerp(6.6, 4.1, depth ** 0.6), lerp(4.5, 8.6, depth)];
  return (share) => {
    const across = Math.cos(share * Math.PI);
    const y =
      (0.8 * Math.abs(Math.sin(share * Math.PI)) + 0.2 * (1 - Math.abs(across))) *
      (height + grow(share));
    const lean = (y / height) ** 2 * lerp(-3.1, 2.2, depth);
    return [
      across * (halfWidth + grow(share)) + lean + Math.sin(depth * 4) * 0.7,
      y,
      lerp(-5, -44, depth ** 1.25),
    ];
  };
}

function rib(depth: number): Band[] {
  const inner = arch(depth, () => 0);
  const swell = (share: number) =>
    0.16 + 0.8 * (0.5 + 0.5 * Math.cos(share * 5.2 + depth * 4.4)) ** 2;
  return [
    band(inner, arch(depth, swell), { lip: 1, tones: [0.12, 0], steps: 64 }),
    band(inner, moved(inner, [0, 0, -0.55]), { tones: [0.95, 0.35], steps: 64 }),
  ];
}

/** The ribs that the nave has shed, which stand over the floor and beyond its ends. */
function buttresses(): Band[] {
  return [1, 2, 3, 4, 5].map((rank) => {
    const edge = (grow: number) =>
      moved(
        arch(0, (share) => rank * 1.25 + grow * (0.3 + Math.sin(share * 4 + rank) ** 2)),
        [0, 0, -rank * 0.3],
      );
    return band(edge(0), edge(0.6), { lip: 0.7 / rank, tones: [0.3, 0], steps: 64 });
  });
}

function lamp([x, y, z]: V3): Band[] {
  const thread: Curve = (share) => [x, y + share * 14, z];
  const bowl =
    (sag: number): Curve =>
    (share) => [x + Math.cos(share * Math.PI) * 0.2, y + 0.08 - Math.sin(share * Math.PI) * sag, z];
  return [
    band(thread, moved(thread, [0.014, 0, 0]), { steps: 12 }),
    band(bowl(0.1), bowl(0.2), { lip: 2, steps: 10 }),
    disc([x, y + 0.05, z + 0.02], 0.05, { tones: [4, 9], steps: 8 }),
  ];
}

function circle(radius: number, x: number): Band {
  return inlay(
    (share) => [x + Math.cos(share * TAU) * radius, Math.sin(share * TAU) * radius * 0.62 - 0.5],
    0.016,
  );
}

/** Leaning ribs that twist as they recede. */
export function nave(): Arena {
  return {
    haze: [
      [0.46, 0.37, 0.13],
      [0.52, 0.225, 0.022],
      [0.13, 0.04, 0.006],
    ],
    grain: [0.008, 0.09, 0, 0.9],
    bands: [
      ...walls(1.3, 5),
      ...[circle(2.7, 0), circle(2.95, 0.12), circle(6, 0)],
      ...LAMPS.flatMap(lamp),
      ...buttresses(),
      ...Array.from({ length: RIBS }, (_, index) => rib(index / (RIBS - 1))).flat(),
    ],
  };
}
