import { BIND, NAMES, SIGN, type Side } from '../../../../game/body/skeleton';
import { lerp, smoothstep, TAU } from '../../../../game/core/maths';
import { type Loft, loft, onLoft, type Ring, tube } from '../../graphics/shapes/loft';
import { surface } from '../../graphics/shapes/surface';
import { armOf, BACK, legOf, onBothSides, type Part, SKIRT, TORSO, wear } from '../skin';
import { TRUNK } from './body';

/** Creases that wind round a limb. */
function crease(depth: number, count: number, wind: number): Loft['fold'] {
  return (turn, v) =>
    depth *
    Math.sin(turn * TAU * count + v * wind + 1.6 * Math.sin(turn * TAU + v * 7)) *
    smoothstep(v, 0, 0.4);
}

function onLeg(side: Side, rings: readonly Ring[], options: Loft): Part[] {
  return wear(legOf(side), loft(rings, { frame: BIND[NAMES[side].thigh], steps: 2, ...options }));
}

function onArm(side: Side, rings: readonly Ring[], options: Loft): Part[] {
  return wear(armOf(side), loft(rings, { frame: BIND[NAMES[side].arm], steps: 2, ...options }));
}

/** Wide pleated trousers, open at the ankle. */
export function hakama(paint: number, hem: number): Part[] {
  const fold = (turn: number, v: number) =>
    ((Math.round(turn * 24) % 3) - 1.2) * 0.1 * smoothstep(v, -0.1, 0.6);
  return onBothSides((side) => {
    const out = 0.015 * SIGN[side];
    const rings: Ring[] = [
      [0.13, 0.085, 0.105, 0, -2.3 * out],
      [0, 0.112, 0.135, -0.005],
      [-0.16, 0.125, 0.14, 0, out],
      [-0.32, 0.128, 0.14, 0, out],
      [-0.44, 0.13, 0.14, -0.012, out],
      [-0.58, 0.14, 0.155, -0.02, out],
      [-0.7, 0.15, 0.172, -0.025, out],
      [-0.745, 0.152, 0.176, -0.025, out],
    ];
    return onLeg(side, rings, { sides: 24, fold, paint: (_, row) => (row === 12 ? hem : paint) });
  });
}

/** Full in the thigh, and gathered below the knee. */
export function breeches(paint: number): Part[] {
  return onBothSides((side) =>
    onLeg(
      side,
      [
        [0.12, 0.08, 0.1, 0, -0.03 * SIGN[side]],
        [0, 0.112, 0.134, -0.01],
        [-0.16, 0.118, 0.13],
        [-0.32, 0.11, 0.122],
        [-0.44, 0.098, 0.108, -0.005],
        [-0.53, 0.092, 0.1, -0.012],
        [-0.585, 0.05, 0.055, -0.01],
      ],
      { paint, sides: 14, fold: crease(0.075, 4, 9 * SIGN[side]) },
    ),
  );
}

export function shinWraps(paint: number, band: number): Part[] {
  const rings: Ring[] = [
    [-0.52, 0.054, 0.06, -0.006],
    [-0.61, 0.059, 0.068, -0.014],
    [-0.71, 0.046, 0.05, -0.008],
    [-0.81, 0.033, 0.038],
    [-0.89, 0.036, 0.046],
  ];
  return onBothSides((side) =>
    onLeg(side, rings, { sides: 7, paint: (_, row) => (row % 3 === 2 ? band : paint) }),
  );
}

/** To the elbow. `drape` is how far they sag behind the arm. */
export function sleeves(paint: number, cuff: number, drape = 1): Part[] {
  const rings: Ring[] = [
    [0.075, 0.01, 0.01],
    [0.045, 0.062, 0.068],
    [-0.04, 0.078, 0.084],
    [-0.15, 0.072, 0.08 + 0.012 * drape, -0.012 * drape],
    [-0.27, 0.068, 0.072 + 0.036 * drape, -0.034 * drape],
    [-0.37, 0.064, 0.066 + 0.056 * drape, -0.056 * drape],
  ];
  return onBothSides((side) =>
    onArm(side, rings, {
      sides: 12,
      fold: crease(0.1, 3, 8 * SIGN[side]),
      paint: (_, row) => (row >= 8 ? cuff : paint),
    }),
  );
}

export function bracers(paint: number, band: number): Part[] {
  const rings: Ring[] = [
    [-0.27, 0.044, 0.047],
    [-0.37, 0.055, 0.056],
    [-0.47, 0.044, 0.046],
    [-0.575, 0.032, 0.036],
  ];
  return onBothSides((side) =>
    onArm(side, rings, {
      sides: 7,
      shine: 0.4,
      paint: (_, row) => (row === 2 || row === 5 ? band : paint),
    }),
  );
}

/** Crossed, from the nape to the opposite hip. */
export function lapels(paint: number, inner: number): Part[] {
  const lapel = (side: number) =>
    surface(
      (u, v) => {
        const turn = lerp(-0.09, 0.17, v) + 0.33 * smoothstep(v, 0.75, 1) + (u - 0.5) * 0.07;
        const y = lerp(1.1, 1.55, Math.min(1, v * 1.2)) - (u - 0.5) * 0.05 * v;
        return onLoft(TRUNK, side * turn, y, 0.011 + side * 0.003);
      },
      3,
      12,
      { paint: (column) => (column === 0 ? inner : paint) },
    );
  return wear(TORSO, lapel(1), lapel(-1));
}

/** A strap from the left hip over the right shoulder. */
export function baldric(paint: number): Part[] {
  const at = (u: number, v: number) =>
    onLoft(TRUNK, u, 1.3 - Math.sin(u * TAU) * 0.19 + v * 0.045, 0.02);
  return wear(TORSO, surface(at, 16, 1, { paint }));
}

export function sash(paint: number, grow = 0): Part[] {
  const rings: Ring[] = [
    [1.03, 0.15, 0.112],
    [1.04, 0.172 + grow, 0.134 + grow],
    [1.09, 0.16 + grow, 0.126 + grow, 0.003],
    [1.145, 0.156 + grow, 0.122 + grow, 0.006],
    [1.155, 0.135, 0.1, 0.006],
  ];
  return wear(
    TORSO,
    loft(rings, { paint, sides: 14, fold: crease(0.03, 1, 14) }),
    tube(
      [
        [-0.06, 1.1, -0.135, 0.004],
        [-0.04, 1.1, -0.135, 0.036],
        [0, 1.09, -0.14, 0.02],
        [0.04, 1.085, -0.135, 0.036],
        [0.06, 1.08, -0.135, 0.004],
      ],
      { paint, steps: 1, isTrimming: true },
    ),
  );
}

export function scarf(paint: number): Part[] {
  const rings: Ring[] = [
    [1.46, 0.11, 0.1, 0.03],
    [1.5, 0.135, 0.122, 0.012],
    [1.54, 0.105, 0.1, 0.004],
    [1.57, 0.102, 0.104, 0.006],
    [1.61, 0.07, 0.08, 0.004],
  ];
  return wear(TORSO, loft(rings, { paint, sides: 12, steps: 2, fold: crease(0.07, 1, 16) }));
}

/** Fur, straw or feathers across the shoulders, in tiers. */
export function mantle(paint: number, drop = 0.12, spread = 0.24): Part[] {
  const tier = (level: number) =>
    surface(
      (u, v) => {
        const tuft = (Math.round(u * 30) + level) % 2 ? 0.82 : 1 + 0.1 * Math.sin(u * 47);
        const reach = v * (v > 0.6 ? tuft : 1) * (1 - level * 0.28);
        const fall = (0.2 + drop * (1 - 0.45 * Math.cos(u * TAU))) * reach * reach;
        return [
          Math.sin(u * TAU) * (0.07 + spread * reach),
          1.56 + level * 0.03 + 0.2 * reach - fall,
          Math.cos(u * TAU) * (0.07 + 0.16 * reach),
        ];
      },
      30,
      3,
      { paint, shade: (_, v) => 0.45 + 0.7 * v },
    );
  return wear(BACK, tier(0), tier(1));
}

/** Split at the front and the back, down to the height `drop`. */
export function coatTails(paint: number, hem: number, drop: number): Part[] {
  const rings: Ring[] = [
    [1.06, 0.16, 0.122],
    [0.94, 0.235, 0.185],
    [lerp(0.94, drop, 0.5), 0.275, 0.22],
    [drop + 0.06, 0.3, 0.24],
    [drop, 0.305, 0.245],
  ];
  const tail = (from: number, to: number) =>
    loft(rings, {
      arc: [from, to],
      sides: 10,
      steps: 2,
      fold: crease(0.05, 9, 1),
      paint: (_, row) => (row > 5 ? hem : paint),
    });
  return wear(SKIRT, tail(0.13, 0.48), tail(0.52, 0.87));
}
