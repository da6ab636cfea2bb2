// What is thrown is worn behind, where it stands clear of the body from the side.

import { ORIGIN, shift, turn } from '../../../../game/body/transform';
import type { V3 } from '../../../../game/body/vector';
import { BACK, BELT, wear } from '../../../engine/figures/skin';
import { lathe } from '../../../engine/graphics/shapes/loft';
import type { Shape } from '../../../engine/graphics/shapes/surface';
import { BLACK, DULL, fin, hoop, METAL, TRIM } from './paints';
import type { Looks } from './piece';

type Profile = readonly (readonly [y: number, radius: number])[];

/** `lean` is in degrees back from upright. From `brightRow` on it keeps its colour. */
function shaft(at: V3, lean: number, profile: Profile, brightRow: number): Shape {
  const frame = turn(shift(ORIGIN, at), [0, -lean, 0]);
  return lathe(profile, { frame, sides: 4, paint: (_, row) => (row >= brightRow ? TRIM : BLACK) });
}

function ring(at: V3, radius: number, girth: number, paint: number): Shape {
  return fin(
    hoop(at, radius, () => girth),
    { paint, steps: 1, flat: 0.6 },
  );
}

const NAIL: Profile = [
  [-0.08, 0.001],
  [0.17, 0.009],
  [0.17, 0.024],
  [0.185, 0.024],
  [0.185, 0.001],
];
const BARBED: Profile = [
  [-0.35, 0.009],
  [0.62, 0.009],
  [0.59, 0.034],
  [0.7, 0.008],
  [0.68, 0.028],
  [0.82, 0.001],
];
const QUILL: Profile = [
  [0, 0.005],
  [0.2, 0.006],
  [0.36, 0.028],
  [0.41, 0.019],
  [0.5, 0.001],
];
const PLUMB: Profile = [
  [-0.6, 0.001],
  [-0.45, 0.012],
  [0.66, 0.012],
  [0.72, 0.062],
  [0.76, 0.062],
  [1, 0.001],
];
const SPLINTER: Profile = [
  [-0.13, 0.001],
  [0.03, 0.026],
  [0.11, 0.001],
];
const SPLINTERS_AT: readonly V3[] = [
  [0.1, 1.16, -0.36],
  [-0.1, 1.33, -0.48],
  [0.05, 1.55, -0.52],
  [-0.05, 1.76, -0.42],
];

export const RANGED_LOOKS: Looks = {
  'roof-nails': () => ({
    parts: [
      wear(
        BELT,
        ...[0, 1, 2, 3].map((index) =>
          shaft([0.06 - index * 0.04, 1.1, -0.15], 30 + index * 17, NAIL, 1),
        ),
      ),
    ],
  }),
  'whetted-hoop': () => ({
    parts: [
      wear(
        BELT,
        ring([-0.06, 1.04, -0.29], 0.15, 0.022, METAL),
        ring([-0.06, 1.04, -0.29], 0.174, 0.006, TRIM),
      ),
    ],
  }),
  'eel-spears': () => ({
    parts: [
      wear(
        BACK,
        ...[0, 1, 2].map((index) =>
          shaft([0.08 - index * 0.08, 1.25, -0.17], 10 + index * 9, BARBED, 1),
        ),
      ),
    ],
  }),
  'steel-quills': () => ({
    parts: [
      wear(
        BACK,
        ...[0, 1, 2, 3, 4].map((index) =>
          shaft([0.08 - index * 0.04, 1.3, -0.11], 24 + index * 17, QUILL, 3),
        ),
      ),
    ],
  }),
  'plumb-line': () => ({ parts: [wear(BACK, shaft([0, 1.25, -0.2], 14, PLUMB, 3))] }),
  ripple: () => ({
    parts: [
      wear(
        BACK,
        ring([0, 1.34, -0.34], 0.21, 0.014, TRIM),
        ring([0, 1.34, -0.28], 0.125, 0.012, DULL),
      ),
    ],
  }),
  splinters: () => ({
    parts: [
      wear(BACK, ...SPLINTERS_AT.map((at, index) => shaft(at, 115 - index * 27, SPLINTER, 0))),
    ],
  }),
};
