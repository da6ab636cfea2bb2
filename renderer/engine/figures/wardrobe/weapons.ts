// A weapon's hand is its origin: y runs up the blade, and z is the cutting edge.

import { BOWSTRING_REST, NAMES, type Side } from '../../../../game/body/skeleton';
import type { Blade } from '../../../../game/body/stance';
import { BLADES } from '../../../../game/body/stances';
import { ORIGIN, shift, turn } from '../../../../game/body/transform';
import { lerp } from '../../../../game/core/maths';
import { type Knot, lathe, loft, type Ring, tube } from '../../graphics/shapes/loft';
import type { Shape } from '../../graphics/shapes/surface';
import { BACK, BELT, type Binding, type Part, rigid, wear } from '../skin';
import { INK } from './body';

const BRASS = 0xc79a3b;
const WOOD = 0x4a2c1c;
const EDGE = 0xf4f7fa;
const STEEL = 0x8d9aab;

function inHand(side: Side, ...shapes: Shape[]): Part[] {
  return wear(rigid(NAMES[side].weapon), ...shapes);
}

function steel(
  { from, to }: Blade,
  width: (share: number) => number,
  bend: number,
  edge = EDGE,
): Shape {
  const rings = [0, 0.25, 0.5, 0.75, 0.92].map(
    (share): Ring => [lerp(from, to, share), 0.009, width(share), -bend * share * share],
  );
  return loft([...rings, [to, 0.001, 0.001, -bend - width(0.9) * 0.7]], {
    sides: 4,
    shine: 1,
    paint: (column) => (column % 3 === 0 ? edge : STEEL),
  });
}

function hilt(from: number, to: number, wrap: number, guard = 0.046): Shape[] {
  return [
    lathe(
      [
        [from, 0.002],
        [from, 0.019],
        [(from + to) / 2, 0.017],
        [to, 0.018],
      ],
      { sides: 5, steps: 3, paint: (_, row) => (row < 4 ? BRASS : row % 2 ? wrap : INK) },
    ),
    lathe(
      [
        [to, 0.002],
        [to, guard],
        [to + 0.012, guard],
        [to + 0.012, 0.002],
      ],
      { sides: 6, shine: 1, paint: BRASS },
    ),
  ];
}

function shaft(from: number, to: number, radius = 0.017): Shape {
  return lathe(
    [
      [from, 0.002],
      [from + 0.04, radius],
      [to, radius],
    ],
    { sides: 5, paint: WOOD },
  );
}

export function katana(wrap: number): Part[] {
  return inHand(
    'R',
    ...hilt(-0.23, 0.055, wrap),
    steel(BLADES.katana, () => 0.024, 0.06),
  );
}

export function greatsword(wrap: number): Part[] {
  return inHand(
    'R',
    ...hilt(-0.36, 0.055, wrap, 0.062),
    steel(BLADES.greatsword, () => 0.036, 0.09),
  );
}

export function sabre(wrap: number): Part[] {
  return inHand(
    'R',
    ...hilt(-0.11, 0.055, wrap),
    steel(BLADES.sabre, (share) => 0.024 + 0.034 * share * share, 0.11),
  );
}

export function needle(wrap: number, venom: number): Part[] {
  return inHand(
    'R',
    ...hilt(-0.14, 0.055, wrap),
    steel(BLADES.needle, (share) => 0.02 - share * 0.008, 0, venom),
  );
}

export function daggers(wrap: number): Part[] {
  const dagger = [
    ...hilt(-0.08, 0.05, wrap, 0.032),
    steel({ ...BLADES.dagger, from: 0.06 }, (share) => 0.03 - share * 0.008, 0.03),
  ];
  return [...inHand('L', ...dagger), ...inHand('R', ...dagger)];
}

export function axe(): Part[] {
  const { to } = BLADES.axe;
  const bit: Ring[] = [
    [-0.07, 0.002, 0.002],
    [-0.05, 0.03, 0.05],
    [0.05, 0.024, 0.045],
    [0.14, 0.014, 0.09, 0.02],
    [0.22, 0.008, 0.17, 0.04],
    [0.26, 0.001, 0.16, 0.04],
  ];
  const frame = turn(shift(ORIGIN, [0, to - 0.12, 0]), [0, 90, 0]);
  return inHand(
    'R',
    shaft(-0.44, to, 0.022),
    loft(bit, { frame, sides: 8, shine: 1, paint: (_, row) => (row === 4 ? EDGE : 0x565c68) }),
  );
}

/** A leaf-bladed spear, or with `width` a glaive. */
export function polearm(wrap: number, width = 0): Part[] {
  const from = width ? 0.66 : 1.08;
  const taper = (share: number) =>
    width ? width * (0.55 + share * 0.6) : 0.014 + 0.026 * Math.sin(share * 3);
  return inHand(
    'R',
    shaft(-0.85, from),
    lathe(
      [
        [from - 0.16, 0.045],
        [from - 0.05, 0.034],
        [from, 0.016],
      ],
      { sides: 6, paint: wrap },
    ),
    steel({ from, to: BLADES.spear.to }, taper, width * 1.6),
  );
}

export function shield(paint: number, rim: number): Part[] {
  const frame = turn(ORIGIN, [0, 90, 0]);
  const profile = [
    [0.05, 0.01],
    [0.04, 0.33],
    [0.065, 0.34],
    [0.08, 0.3],
    [0.11, 0.19],
    [0.12, 0.08],
    [0.17, 0.005],
  ] as const;
  const colours = [WOOD, rim, rim, paint, paint, rim];
  return inHand(
    'L',
    lathe(profile, {
      frame,
      sides: 18,
      shine: 0.5,
      paint: (column, row) => (row === 3 && column % 3 === 0 ? INK : colours[row]),
    }),
  );
}

/** The middle of the string has a bone of its own. `height` is from the grip to each tip. */
export function bow(paint: number, height: number): Part[] {
  const [, , slack] = BOWSTRING_REST;
  const limb = (way: number): Knot[] => [
    [0, way * height, slack, 0.006],
    [0, way * height * 0.8, slack * 0.85, 0.013],
    [0, way * height * 0.4, 0, 0.017],
  ];
  const string: Binding = {
    weigh: ([, y]) => {
      const pulled = Math.max(0, 1 - Math.abs(y) / height);
      return [
        ['weaponL', 1 - pulled],
        ['bowstring', pulled],
      ];
    },
  };
  return [
    ...inHand(
      'L',
      tube([...limb(1), [0, 0, 0, 0.02], ...limb(-1).reverse()], {
        sides: 5,
        facing: [1, 0, 0],
        paint: (_, row) => (row === 5 || row === 6 ? BRASS : paint),
      }),
    ),
    ...wear(
      string,
      loft(
        [-height, 0, height].map((y) => [y, 0.003, 0.003, slack]),
        { sides: 3, paint: 0xe8e0cc },
      ),
    ),
    ...inHand(
      'R',
      lathe(
        [
          [0, 0.02],
          [0.12, 0.006],
          [0.7, 0.006],
          [0.71, 0.016],
          [BLADES.arrow.to, 0.001],
        ],
        { sides: 4, paint: (_, row) => (row === 1 ? 0xb08a48 : EDGE) },
      ),
    ),
  ];
}

export function quiver(paint: number): Part[] {
  const flights = [-0.03, 0, 0.03].map((offset) =>
    tube(
      [
        [-0.13 + offset, 1.5, -0.19, 0.005],
        [-0.2 + offset * 2, 1.68, -0.2 - offset, 0.006],
        [-0.23 + offset * 2.2, 1.76, -0.2 - offset, 0.024],
        [-0.26 + offset * 2.4, 1.84, -0.2 - offset, 0.004],
      ],
      { sides: 4, steps: 1, paint: 0xeee6d6 },
    ),
  );
  return wear(
    BACK,
    tube(
      [
        [0.1, 0.98, -0.19, 0.002],
        [0.09, 1, -0.19, 0.05],
        [-0.14, 1.52, -0.19, 0.06],
      ],
      { paint, steps: 1, shine: 0.5 },
    ),
    ...flights,
  );
}

export function scabbard(paint: number): Part[] {
  return wear(
    BELT,
    tube(
      [
        [0.13, 1.13, 0.2, 0.024],
        [0.19, 1.05, -0.05, 0.024],
        [0.25, 0.95, -0.36, 0.023],
        [0.29, 0.88, -0.62, 0.021],
        [0.292, 0.878, -0.635, 0.002],
      ],
      {
        shine: 0.7,
        flat: 0.6,
        steps: 1,
        facing: [1, 0, 0],
        paint: (_, row) => (row > 2 ? BRASS : paint),
      },
    ),
  );
}
