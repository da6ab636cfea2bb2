import { BIND, NAMES, SIGN } from '../../../../game/body/skeleton';
import { turn } from '../../../../game/body/transform';
import { lerp } from '../../../../game/core/maths';
import { loft, onLoft, type Ring, tube } from '../../graphics/shapes/loft';
import { surface } from '../../graphics/shapes/surface';
import { armOf, footOf, HEAD, onBothSides, type Part, rigid, TORSO, wear } from '../skin';

export const INK = 0x17141a;

export const TRUNK: readonly Ring[] = [
  [0.85, 0.06, 0.05],
  [0.92, 0.155, 0.11, -0.01],
  [1, 0.158, 0.115, -0.008],
  [1.1, 0.135, 0.1, 0.005],
  [1.2, 0.15, 0.11, 0.012],
  [1.32, 0.182, 0.132, 0.018],
  [1.41, 0.196, 0.126, 0.012],
  [1.475, 0.185, 0.095, -0.004],
  [1.525, 0.11, 0.07, -0.012],
  [1.56, 0.056, 0.055, -0.008],
];
export const SKULL: readonly Ring[] = [
  [-0.036, 0.004, 0.004, 0.07],
  [-0.026, 0.036, 0.036, 0.056],
  [0.015, 0.063, 0.078, 0.022],
  [0.065, 0.074, 0.094, 0.012],
  [0.11, 0.077, 0.098, 0.008],
  [0.155, 0.073, 0.092, 0.004],
  [0.19, 0.05, 0.066],
  [0.206, 0.002, 0.002],
];
const NECK: readonly Ring[] = [
  [1.5, 0.066, 0.062, -0.008],
  [1.57, 0.05, 0.053, -0.002],
  [1.66, 0.052, 0.056],
];
const NOSE: readonly Ring[] = [
  [0.042, 0.002, 0.002, 0.104],
  [0.052, 0.014, 0.02, 0.104],
  [0.1, 0.006, 0.008, 0.1],
];
const ARM: readonly Ring[] = [
  [0.1, 0.004, 0.004],
  [0.055, 0.056, 0.06],
  [-0.03, 0.074, 0.076],
  [-0.11, 0.058, 0.063],
  [-0.18, 0.052, 0.064, 0.004],
  [-0.27, 0.04, 0.044],
  [-0.31, 0.042, 0.044],
  [-0.37, 0.049, 0.05],
  [-0.47, 0.035, 0.037],
  [-0.58, 0.024, 0.029],
];
const FOOT: readonly Ring[] = [
  [-0.07, 0.004, 0.004, 0.05],
  [-0.055, 0.03, 0.034, 0.046],
  [0, 0.037, 0.055, 0.026],
  [0.06, 0.042, 0.038, 0.043],
  [0.13, 0.05, 0.022, 0.058],
  [0.18, 0.038, 0.015, 0.064],
  [0.205, 0.004, 0.004, 0.066],
];

export function torso(paint: number, trousers = paint): Part[] {
  const shade = (_u: number, v: number) => lerp(0.55, 1.15, v);
  return wear(
    TORSO,
    loft(TRUNK, { paint: (_, row) => (row < 5 ? trousers : paint), sides: 14, steps: 2, shade }),
  );
}

export function arms(paint: number): Part[] {
  return onBothSides((side) =>
    wear(armOf(side), loft(ARM, { paint, frame: BIND[NAMES[side].arm], sides: 9, steps: 2 })),
  );
}

interface Stroke {
  /** Round the head, as parts of a turn. */
  readonly span: readonly [number, number];
  readonly y: number;
  readonly rise: number;
  readonly thickness: number;
  readonly paint: number;
  readonly lift: number;
}

/** A brush stroke on each side of the face. */
export function strokes({ span, y, rise, thickness, paint, lift }: Stroke) {
  return [1, -1].map((side) =>
    surface(
      (u, v) =>
        onLoft(
          SKULL,
          side * lerp(...span, u),
          y + rise * u + (v - 0.5) * thickness * (0.25 + Math.sin(u * 2.6 + 0.4)),
          lift,
        ),
      3,
      1,
      { frame: BIND.head, paint },
    ),
  );
}

export function blankHead(paint: number): Part[] {
  return [
    ...wear(TORSO, loft(NECK, { paint, sides: 8, shade: () => 0.65 })),
    ...wear(HEAD, loft(SKULL, { paint, frame: BIND.head, sides: 14 })),
  ];
}

export function head(paint: number, brows = INK): Part[] {
  return [
    ...blankHead(paint),
    ...wear(
      HEAD,
      loft(NOSE, { paint, frame: BIND.head, sides: 4, isTrimming: true }),
      ...strokes({
        span: [0.02, 0.15],
        y: 0.1,
        rise: 0.02,
        thickness: 0.012,
        paint: brows,
        lift: 0.004,
      }),
      ...strokes({
        span: [0.035, 0.125],
        y: 0.085,
        rise: 0.008,
        thickness: 0.009,
        paint: 0xf0e6d8,
        lift: 0.002,
      }),
      ...strokes({
        span: [0.058, 0.088],
        y: 0.088,
        rise: 0.003,
        thickness: 0.011,
        paint: INK,
        lift: 0.003,
      }),
      ...strokes({
        span: [0, 0.06],
        y: 0.018,
        rise: -0.004,
        thickness: 0.004,
        paint: 0x5a2c24,
        lift: 0.002,
      }),
    ),
  ];
}

/** A palm, four curled fingers and a thumb, closed round the grip. */
export function fists(paint: number): Part[] {
  return onBothSides((side) => {
    const { hand } = NAMES[side];
    const out = SIGN[side];
    const digit = { paint, frame: BIND[hand], sides: 4, steps: 1, isTrimming: true };
    const fingers = [-0.033, -0.011, 0.011, 0.033].map((z) =>
      tube(
        [
          [out * 0.018, -0.07, z, 0.015],
          [out * 0.012, -0.103, z, 0.014],
          [-out * 0.024, -0.105, z, 0.013],
          [-out * 0.036, -0.068, z, 0.008],
        ],
        digit,
      ),
    );
    return wear(
      rigid(hand),
      ...fingers,
      loft(
        [
          [0.03, 0.024, 0.028],
          [-0.03, 0.028, 0.042, 0, out * 0.004],
          [-0.078, 0.032, 0.047],
          [-0.104, 0.004, 0.03],
        ],
        { paint, frame: BIND[hand], sides: 6 },
      ),
      tube(
        [
          [0, -0.015, 0.025, 0.018],
          [-out * 0.022, -0.05, 0.05, 0.015],
          [-out * 0.038, -0.082, 0.036, 0.008],
        ],
        digit,
      ),
    );
  });
}

export function feet(paint: number, sole: number): Part[] {
  return onBothSides((side) =>
    wear(
      footOf(side),
      loft(FOOT, {
        frame: turn(BIND[NAMES[side].foot], [0, 90, 0]),
        sides: 10,
        paint: (column) => (column < 2 || column > 7 ? sole : paint),
      }),
    ),
  );
}
