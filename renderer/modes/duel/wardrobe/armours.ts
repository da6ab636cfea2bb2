import { BIND, NAMES, SIGN, type Side } from '../../../../game/body/skeleton';
import { TAU } from '../../../../game/core/maths';
import { type RibbonSpec, tails } from '../../../engine/figures/ribbon';
import {
  armOf,
  BACK,
  legOf,
  onBothSides,
  type Part,
  SKIRT,
  shoulderOf,
  TORSO,
  wear,
} from '../../../engine/figures/skin';
import { cuirass, shoulderPlates, tassets } from '../../../engine/figures/wardrobe/armour';
import { arms } from '../../../engine/figures/wardrobe/body';
import {
  baldric,
  bracers,
  breeches,
  coatTails,
  hakama,
  lapels,
  mantle,
  sash,
  scarf,
  shinWraps,
  sleeves,
} from '../../../engine/figures/wardrobe/clothes';
import { lathe, loft, type Ring, tube } from '../../../engine/graphics/shapes/loft';
import { surface } from '../../../engine/graphics/shapes/surface';
import { BLACK, DULL, fin, hoop, METAL, PLAIN_IRON, TRIM, TRIMMED_IRON } from './paints';
import type { Looks } from './piece';

function apron(): Part[] {
  const rings: Ring[] = [
    [1.07, 0.17, 0.14],
    [0.92, 0.24, 0.22],
    [0.7, 0.28, 0.27],
    [0.56, 0.29, 0.29],
    [0.53, 0.29, 0.295],
  ];
  const flap = (arc: readonly [number, number]) =>
    loft(rings, {
      arc,
      sides: 7,
      paint: (column, row) => (row === 3 && column % 2 ? TRIM : BLACK),
    });
  return wear(SKIRT, flap([0.002, 0.24]), flap([-0.24, -0.002]));
}

function wideBelt(): Part[] {
  const rings: Ring[] = [
    [1.02, 0.16, 0.12],
    [1.03, 0.19, 0.16],
    [1.11, 0.19, 0.17],
    [1.135, 0.19, 0.17],
    [1.22, 0.19, 0.16],
    [1.23, 0.15, 0.11],
  ];
  return wear(
    TORSO,
    loft(rings, { sides: 24, paint: (column, row) => (row === 2 && column % 2 ? TRIM : METAL) }),
  );
}

function legs(rings: readonly Ring[], hemRow = -1): Part[] {
  return onBothSides((side) =>
    wear(
      legOf(side),
      loft(rings, {
        frame: BIND[NAMES[side].thigh],
        sides: 10,
        paint: (_, row) => (row === hemRow ? TRIM : BLACK),
      }),
    ),
  );
}

/** Close to the leg all the way down. */
function hose(): Part[] {
  return legs([
    [0.12, 0.075, 0.095],
    [0, 0.098, 0.118],
    [-0.1, 0.096, 0.112],
    [-0.2, 0.088, 0.102],
    [-0.33, 0.07, 0.08],
    [-0.44, 0.06, 0.066],
    [-0.55, 0.054, 0.06, -0.008],
  ]);
}

function boots(cuff: number): Part[] {
  return legs(
    [
      [-0.46, cuff, cuff * 1.15, 0.01],
      [-0.485, cuff * 0.97, cuff * 1.1, 0.01],
      [-0.62, 0.075, 0.085, -0.01],
      [-0.8, 0.052, 0.058],
      [-0.9, 0.056, 0.075],
    ],
    0,
  );
}

/** Bracers, with a thin bright cord at the wrist. */
function cuffed(paint: number): Part[] {
  const cord = (side: Side) =>
    wear(
      armOf(side),
      lathe(
        [
          [-0.5, 0.045],
          [-0.514, 0.044],
        ],
        { frame: BIND[NAMES[side].arm], sides: 7, paint: TRIM },
      ),
    );
  return [...bracers(paint, BLACK), ...onBothSides(cord)];
}

function pauldron(side: Side, radius: number, paint: number): Part[] {
  const profile = [
    [-0.09, 1],
    [-0.07, 1.02],
    [0.02, 0.95],
    [0.1, 0.65],
    [0.15, 0.01],
  ] as const;
  return wear(
    shoulderOf(side),
    lathe(
      profile.map(([y, share]) => [y, share * radius]),
      { frame: BIND[NAMES[side].arm], sides: 12, paint: (_, row) => (row === 0 ? TRIM : paint) },
    ),
  );
}

/** Stone arches that spring from the back and stand over each shoulder. */
function flyingArches(): Part[] {
  return onBothSides((side) => {
    const x = SIGN[side] * 0.15;
    return wear(
      BACK,
      fin(
        [
          [x, 1.12, -0.1, 0.04],
          [x, 1.35, -0.26, 0.06],
          [x * 1.3, 1.66, -0.27, 0.05],
          [x * 1.5, 1.9, -0.15, 0.002],
        ],
        { paint: METAL, flat: 0.6 },
      ),
    );
  });
}

function collar(height: number): Part[] {
  const rings: Ring[] = [
    [1.48, 0.13, 0.11],
    [1.56, 0.1, 0.105, -0.01],
    [height - 0.015, 0.13, 0.14, -0.04],
    [height, 0.135, 0.145, -0.043],
  ];
  return wear(
    BACK,
    loft(rings, { arc: [0.16, 0.84], sides: 10, paint: (_, row) => (row === 2 ? TRIM : BLACK) }),
  );
}

/** Straw in a ragged cone from the waist. */
function thatch(): Part[] {
  const at = (u: number, v: number) => {
    const reach = v * (Math.round(u * 36) % 2 && v > 0.6 ? 0.7 : 1);
    return [
      Math.sin(u * TAU) * (0.16 + reach * 0.18),
      1.1 - reach * 0.42,
      Math.cos(u * TAU) * (0.13 + reach * 0.2),
    ] as const;
  };
  return wear(
    SKIRT,
    surface(at, 36, 3, { paint: (column, row) => (row === 2 && column % 6 === 0 ? DULL : BLACK) }),
  );
}

function bellSleeves(): Part[] {
  const rings: Ring[] = [
    [0.075, 0.01, 0.01],
    [0.04, 0.064, 0.07],
    [-0.12, 0.068, 0.075],
    [-0.3, 0.075, 0.095, -0.02],
    [-0.4, 0.09, 0.13, -0.05],
    [-0.5, 0.1, 0.17, -0.09],
    [-0.515, 0.1, 0.175, -0.095],
  ];
  return onBothSides((side) =>
    wear(
      armOf(side),
      loft(rings, {
        frame: BIND[NAMES[side].arm],
        sides: 12,
        paint: (_, row) => (row === 5 ? TRIM : BLACK),
      }),
    ),
  );
}

function streamer(
  bone: RibbonSpec['bone'],
  at: RibbonSpec['at'],
  length: number,
  width: number,
  paint: number,
  lift = 0,
): RibbonSpec {
  return { bone, at, length, width, paint, lift };
}

/** It is turned half way between the side and the back, so that it is seen from both. */
function halo(): Part[] {
  const ring = (radius: number, girth: number) =>
    tube(
      hoop([0, 1.6, 0], radius, () => girth).map(([, y, z, size]) => [
        z * 0.62,
        y,
        z * 0.78 - 0.3,
        size,
      ]),
      { paint: TRIM, sides: 4, facing: [1, 0, -0.8] },
    );
  return wear(BACK, ring(0.4, 0.016), ring(0.345, 0.006));
}

export const ARMOUR_LOOKS: Looks = {
  'quarry-apron': () => ({
    parts: [
      arms(BLACK),
      cuffed(METAL),
      baldric(DULL),
      wideBelt(),
      apron(),
      breeches(BLACK),
      boots(0.085),
    ],
  }),
  'wardens-plate': () => ({
    parts: [
      cuirass(TRIMMED_IRON),
      onBothSides((side) => shoulderPlates(side, TRIMMED_IRON, 1.45)),
      sleeves(BLACK, BLACK, 0.3),
      bracers(METAL, BLACK),
      tassets(PLAIN_IRON, undefined, 0.04),
      breeches(BLACK),
      shinWraps(METAL, BLACK),
    ],
    ribbons: tails('pelvis', [0.11, -0.18], 0.55, 0.08, DULL),
  }),
  buttress: () => ({
    parts: [
      cuirass(PLAIN_IRON),
      onBothSides((side) => pauldron(side, 0.165, METAL)),
      flyingArches(),
      arms(BLACK),
      cuffed(METAL),
      wideBelt(),
      tassets(TRIMMED_IRON, undefined, 0.08),
      breeches(BLACK),
      boots(0.125),
    ],
    ribbons: [streamer('chest', [0, 0.2, -0.2], 1.05, 0.17, DULL, -0.5)],
  }),
  'road-wraps': () => ({
    parts: [
      arms(BLACK),
      cuffed(BLACK),
      lapels(BLACK, TRIM),
      sash(BLACK),
      breeches(BLACK),
      shinWraps(BLACK, METAL),
    ],
    ribbons: tails('pelvis', [0.11, -0.15], 0.75, 0.085, TRIM),
  }),
  'rain-mantle': () => ({
    parts: [
      arms(BLACK),
      mantle(BLACK, 0.36, 0.3),
      thatch(),
      scarf(DULL),
      hose(),
      shinWraps(BLACK, METAL),
    ],
  }),
  'wading-silks': () => ({
    parts: [
      bellSleeves(),
      bracers(BLACK, BLACK),
      lapels(TRIM, BLACK),
      sash(BLACK),
      coatTails(BLACK, DULL, 0.8),
      hose(),
      shinWraps(BLACK, BLACK),
    ],
    ribbons: [
      streamer('forearmL', [0, -0.18, -0.1], 0.75, 0.17, DULL),
      streamer('forearmR', [0, -0.18, -0.1], 0.75, 0.17, TRIM),
    ],
  }),
  floodtide: () => ({
    parts: [
      arms(BLACK),
      cuffed(METAL),
      scarf(BLACK),
      baldric(DULL),
      sash(BLACK),
      breeches(BLACK),
      shinWraps(BLACK, METAL),
    ],
    ribbons: [
      streamer('chest', [0.04, 0.29, -0.1], 1.35, 0.11, TRIM, 0.35),
      streamer('chest', [-0.04, 0.26, -0.12], 1.05, 0.09, DULL),
      streamer('chest', [0, 0.1, -0.14], 0.95, 0.06, BLACK, 0.1),
      ...tails('pelvis', [0.11, -0.15], 1.1, 0.08, DULL),
    ],
  }),
  'copyists-robe': () => ({
    parts: [
      sleeves(BLACK, BLACK, 1.9),
      bracers(BLACK, BLACK),
      lapels(BLACK, TRIM),
      sash(BLACK),
      hakama(BLACK, DULL),
      legs([
        [-0.66, 0.12, 0.14, -0.02],
        [-0.85, 0.15, 0.18, -0.02],
      ]),
    ],
  }),
  'lens-coat': () => ({
    parts: [
      arms(BLACK),
      cuffed(BLACK),
      pauldron('R', 0.11, TRIM),
      collar(1.68),
      baldric(DULL),
      sash(BLACK),
      coatTails(BLACK, BLACK, 0.62),
      hose(),
      boots(0.075),
    ],
    ribbons: [
      streamer('pelvis', [0.08, 0.02, -0.16], 0.95, 0.24, BLACK, -0.3),
      streamer('pelvis', [-0.08, 0.02, -0.16], 0.85, 0.22, DULL, -0.7),
    ],
  }),
  zenith: () => ({
    parts: [
      halo(),
      sleeves(BLACK, TRIM, 0.6),
      bracers(METAL, BLACK),
      lapels(BLACK, TRIM),
      collar(1.62),
      sash(BLACK),
      coatTails(BLACK, DULL, 0.4),
      hose(),
      shinWraps(METAL, BLACK),
    ],
    ribbons: tails('pelvis', [0.11, -0.15], 0.7, 0.05, TRIM),
  }),
};
