// A weapon's hand is its origin: y runs up the blade, and z is the cutting edge.

import { lathe } from '../../../engine/graphics/shapes/loft';
import type { Shape } from '../../../engine/graphics/shapes/surface';
import { DULL, EDGE, fin, METAL, TRIM } from './paints';
import { across, blade, knob, quillons, ring, rod, swept } from './weapon-parts';

/** `reach` is where its class's blade ends, in metres from the hand. */
export type WeaponLook = (reach: number) => Shape[];

const GREATSWORDS: Record<string, WeaponLook> = {
  'gate-bar': (reach) => [
    rod(-0.34, 0.1, 0.022),
    ring(-0.38, 0.05, 0.011, METAL),
    blade(
      [
        [0.07, -0.02, 0.02],
        [0.08, -0.045, 0.045],
        [reach - 0.1, -0.045, 0.045],
        [reach, -0.045, -0.04],
      ],
      { thickness: 0.022 },
    ),
    ...[0.3, 0.62, 0.94].map((y) =>
      blade(
        [
          [y, -0.04, -0.04],
          [y, -0.085, -0.02],
          [y + 0.06, -0.085, -0.02],
          [y + 0.06, -0.04, -0.04],
        ],
        { thickness: 0.03 },
      ),
    ),
  ],
  'vault-cleaver': (reach) => [
    rod(-0.36, 0.2, 0.02),
    knob(-0.36, 0.035),
    blade(
      [
        [0.1, -0.03, 0.02],
        [0.22, -0.03, 0.11],
        [reach - 0.2, -0.045, 0.16],
        [reach - 0.02, -0.1, 0.175],
        [reach, -0.1, 0.175],
        [reach, 0, 0],
      ],
      { thickness: 0.018 },
    ),
  ],
  keystone: (reach) => [
    rod(-0.36, 0.06, 0.02),
    knob(-0.38, 0.042, TRIM),
    quillons(0.24, -0.11, 0.028),
    blade(
      [
        [0.08, -0.07, 0.07],
        [0.3, -0.042, 0.042],
        [reach - 0.24, -0.085, 0.085],
        [reach - 0.2, -0.135, 0.135],
        [reach, 0, 0],
      ],
      { thickness: 0.018, edges: 2 },
    ),
  ],
};

const MAULS: Record<string, WeaponLook> = {
  'masons-mallet': (reach) => [
    rod(-0.44, reach, 0.022),
    across(
      reach - 0.125,
      [
        [-0.19, 0.001],
        [-0.19, 0.11],
        [-0.16, 0.122],
        [-0.14, 0.124],
        [0.14, 0.124],
        [0.16, 0.122],
        [0.19, 0.11],
        [0.19, 0.001],
      ],
      12,
      [1, 6],
    ),
  ],
  'bell-clapper': (reach) => [
    rod(-0.42, 0.3, 0.021),
    ring(-0.48, 0.065, 0.014, METAL),
    lathe(
      [
        [0.25, 0.021],
        [0.5, 0.036],
        [0.6, 0.07],
        [0.66, 0.128],
        [0.73, 0.15],
        [0.755, 0.15],
        [0.82, 0.105],
        [0.85, 0.04],
        [reach - 0.01, 0.05],
        [reach, 0.001],
      ],
      { sides: 12, paint: (_, row) => (row === 4 ? EDGE : METAL) },
    ),
  ],
  'last-argument': (reach) => [
    rod(-0.44, reach - 0.05, 0.021),
    lathe(
      [
        [-0.56, 0.001],
        [-0.44, 0.034],
        [-0.41, 0.02],
      ],
      { sides: 4, paint: TRIM },
    ),
    across(
      reach - 0.125,
      [
        [-0.06, 0.001],
        [-0.06, 0.11],
        [0.06, 0.085],
        [0.12, 0.1],
        [0.19, 0.175],
        [0.22, 0.175],
        [0.22, 0.001],
      ],
      4,
      [4],
    ),
    fin(
      [
        [0, reach - 0.12, -0.02, 0.07],
        [0, reach - 0.13, -0.17, 0.055],
        [0, reach - 0.22, -0.32, 0.028],
        [0, reach - 0.36, -0.38, 0.001],
      ],
      { paint: (_, row) => (row > 5 ? EDGE : METAL), flat: 0.6 },
    ),
  ],
};

const DAGGERS: Record<string, WeaponLook> = {
  'eel-knives': (reach) => [
    rod(-0.08, 0.07),
    swept(
      0.06,
      reach,
      (share) => Math.sin(share * 11) * 0.012,
      (share) => 0.022 - share * 0.012,
    ),
  ],
  'swift-and-swallow': (reach) => [
    rod(-0.08, 0.07),
    ring(-0.115, 0.035, 0.008),
    swept(
      0.06,
      reach,
      (share) => share ** 3 * 0.24 - Math.sin(share * 3) * 0.05,
      (share) => 0.022 + Math.sin(share * 3) * 0.026,
    ),
  ],
  'parting-gifts': (reach) => [
    rod(-0.09, 0.07),
    knob(-0.1, 0.026),
    swept(
      0.06,
      reach,
      () => 0,
      (share) => 0.017 - share * 0.008,
      2,
    ),
    ...[1, -1].map((side) =>
      fin(
        [
          [0, 0.06, 0, 0.014],
          [0, 0.085, side * 0.075, 0.014],
          [0, 0.19, side * 0.07, 0.012],
          [0, 0.31, side * 0.11, 0.001],
        ],
        { paint: (_, row) => (row > 4 ? EDGE : METAL), flat: 0.8 },
      ),
    ),
  ],
};

const GLAIVES: Record<string, WeaponLook> = {
  'ferry-pole': (reach) => [
    rod(-0.85, reach - 0.3),
    rod(reach - 0.42, reach - 0.36, 0.026, TRIM),
    swept(
      reach - 0.32,
      reach,
      () => 0,
      (share) => 0.024 - share * 0.016,
      2,
    ),
    fin(
      [
        [0, reach - 0.33, 0, 0.02],
        [0, reach - 0.29, 0.09, 0.018],
        [0, reach - 0.36, 0.15, 0.013],
        [0, reach - 0.46, 0.13, 0.001],
      ],
      { paint: METAL, flat: 0.7 },
    ),
  ],
  'rush-cutter': (reach) => [
    rod(-0.85, 0.8),
    knob(-0.85, 0.034),
    lathe(
      [
        [0.6, 0.05],
        [0.72, 0.03],
        [0.78, 0.04],
        [0.8, 0.01],
      ],
      { sides: 6, paint: DULL },
    ),
    swept(
      0.78,
      reach,
      (share) => Math.sin(share * 2.6) * 0.035 - share ** 3 * 0.12,
      (share) => 0.026 + Math.sin(share ** 1.6 * 2.7) * 0.05,
    ),
  ],
  'low-moon': (reach) => [
    rod(-0.85, reach - 0.24),
    ring(-0.9, 0.055, 0.01),
    knob(reach - 0.56, 0.034, TRIM),
    swept(
      reach - 0.6,
      reach,
      (share) => Math.sin(share * Math.PI) ** 0.7 * 0.26 - 0.16,
      (share) => Math.sin(share * Math.PI) * 0.062,
    ),
    fin(
      [
        [0, reach - 0.3, -0.09, 0.001],
        [0, reach - 0.3, 0, 0.03],
        [0, reach - 0.3, 0.07, 0.012],
      ],
      { paint: TRIM },
    ),
  ],
};

const KATANAS: Record<string, WeaponLook> = {
  'pilgrims-edge': (reach) => [
    rod(-0.23, 0.06),
    rod(0.05, 0.064, 0.05, DULL),
    swept(
      0.06,
      reach,
      (share) => -0.075 * share * share,
      () => 0.02,
    ),
  ],
  hairline: (reach) => [
    rod(-0.25, 0.08, 0.016),
    ring(-0.29, 0.04, 0.008),
    blade(
      [
        [0.08, -0.013, 0.013],
        [reach - 0.04, -0.011, 0.011],
        [reach, -0.011, -0.011],
      ],
      { edges: 2 },
    ),
  ],
  meridian: (reach) => [
    rod(-0.3, 0.06),
    lathe(
      [
        [-0.39, 0.001],
        [-0.31, 0.032],
        [-0.28, 0.016],
      ],
      { sides: 4, paint: TRIM },
    ),
    ring(0.12, 0.066, 0.006),
    swept(
      0.06,
      reach,
      (share) => -0.035 * share * share,
      (share) => (share > 0.75 ? 0.042 : 0.024),
    ),
  ],
};

const SABRES: Record<string, WeaponLook> = {
  'toll-sabre': (reach) => [
    rod(-0.1, 0.06),
    fin(
      [
        [0, 0.08, -0.06, 0.006],
        [0, 0.06, 0.04, 0.014],
        [0, 0, 0.095, 0.011],
        [0, -0.08, 0.07, 0.009],
        [0, -0.1, 0, 0.012],
      ],
      { paint: DULL, flat: 1.6 },
    ),
    swept(
      0.06,
      reach,
      (share) => -0.09 * share * share,
      (share) => 0.022 - share * 0.004,
    ),
  ],
  'wick-trimmer': (reach) => [
    rod(-0.11, 0.06),
    quillons(0.07, 0.03, 0.012),
    blade([
      [0.06, -0.018, 0.018],
      [0.35, -0.022, 0.032],
      [reach - 0.24, -0.055, 0.058],
      [reach - 0.23, -0.105, 0.058],
      [reach - 0.14, -0.055, 0.045],
      [reach - 0.05, -0.07, -0.005],
      [reach, -0.09, -0.09],
    ]),
  ],
  'comets-tail': (reach) => [
    rod(-0.1, 0.06),
    knob(-0.125, 0.036, TRIM),
    quillons(0.1, -0.05, 0.012),
    swept(
      0.06,
      reach,
      (share) => Math.sin(share * 2.9) * 0.1 - share ** 3 * 0.24,
      (share) => 0.02 + Math.sin(share * 3) * 0.018,
    ),
  ],
};

export const WEAPON_LOOKS = {
  ...GREATSWORDS,
  ...MAULS,
  ...DAGGERS,
  ...GLAIVES,
  ...KATANAS,
  ...SABRES,
};
