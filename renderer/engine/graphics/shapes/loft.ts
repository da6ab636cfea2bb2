import { aim, point } from '../../../../game/body/transform';
import { subtract, type V3 } from '../../../../game/body/vector';
import { clamp, lerp, TAU } from '../../../../game/core/maths';
import { type Finish, type Shape, surface } from './surface';

/** An elliptical cross-section: its height, half width and half depth, then its centre's z and x. */
export type Ring = readonly [
  y: number,
  halfWidth: number,
  halfDepth: number,
  z?: number,
  x?: number,
];
export type Knot = readonly [x: number, y: number, z: number, radius: number];

export interface Loft extends Finish {
  readonly sides?: number;
  /** Rows of quads between two rings. Above 1 they follow a spline. */
  readonly steps?: number;
  /** Part of a turn, where 0 is the front and 0.25 the left. */
  readonly arc?: readonly [from: number, to: number];
  /** A relative change of radius, for pleats and creases. Valleys are darkened to match. */
  readonly fold?: (turn: number, v: number) => number;
}

type Rows = readonly (readonly (number | undefined)[])[];

/** A Catmull-Rom spline through one field of the rows, as `v` runs from 0 to 1. */
function fieldAlong(rows: Rows, v: number, field: number): number {
  const place = clamp(v, 0, 1) * (rows.length - 1);
  const index = Math.min(Math.floor(place), rows.length - 2);
  const t = place - index;
  const a = rows[Math.max(0, index - 1)][field] ?? 0;
  const b = rows[index][field] ?? 0;
  const c = rows[index + 1][field] ?? 0;
  const d = rows[Math.min(index + 2, rows.length - 1)][field] ?? 0;
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

function along(rows: Rows, v: number): number[] {
  return [0, 1, 2, 3, 4].map((field) => fieldAlong(rows, v, field));
}

function onRing(
  [y, halfWidth, halfDepth, z, x]: number[],
  turn: number,
  grow: number,
  lift: number,
): V3 {
  return [
    x + Math.sin(turn * TAU) * (halfWidth * grow + lift),
    y,
    z + Math.cos(turn * TAU) * (halfDepth * grow + lift),
  ];
}

export function loft(rings: readonly Ring[], options: Loft): Shape {
  const { sides = 12, steps = 1, arc = [0, 1], fold = () => 0, shade = () => 1 } = options;
  const rows = (rings.length - 1) * steps;
  const sections = Array.from({ length: rows + 1 }, (_, row) => along(rings, row / rows));
  const turn = (u: number) => lerp(arc[0], arc[1], u);
  return surface(
    (u, v) => onRing(sections[Math.round(v * rows)], turn(u), 1 + fold(turn(u), v), 0),
    sides,
    rows,
    {
      ...options,
      shade: (u, v) => shade(u, v) * clamp(1 + fold(turn(u), v) * 4.5, 0.4, 1.15),
    },
  );
}

/** A point `lift` above a loft whose rings rise, for laying lapels, straps and features on it. */
export function onLoft(rings: readonly Ring[], turn: number, y: number, lift: number): V3 {
  let [low, high] = [0, 1];
  for (let halving = 0; halving < 12; halving++) {
    const middle = (low + high) / 2;
    if (fieldAlong(rings, middle, 0) < y) low = middle;
    else high = middle;
  }
  return onRing(along(rings, low), turn, 1, lift);
}

/** A tapering tube: horns, fingers, cords, branches. `flat` squashes it along `facing`. */
export function tube(path: readonly Knot[], options: Loft & { flat?: number; facing?: V3 }): Shape {
  const { sides = 6, steps = 2, flat = 1, facing = [0.13, 0.07, 1] } = options;
  const rows = (path.length - 1) * steps;
  const centre = (v: number): V3 => {
    const [x, y, z] = along(path, v);
    return [x, y, z];
  };
  const sections = Array.from({ length: rows + 1 }, (_, row) => {
    const v = row / rows;
    return {
      radius: fieldAlong(path, v, 3),
      frame: aim(centre(v), subtract(centre(v + 0.02), centre(v - 0.02)), facing),
    };
  });
  const at = (u: number, v: number) => {
    const { radius, frame } = sections[Math.round(v * rows)];
    return point(frame, [Math.sin(u * TAU) * radius, 0, Math.cos(u * TAU) * radius * flat]);
  };
  return surface(at, sides, rows, options);
}

/** A round loft, from pairs of height and radius. */
export function lathe(
  profile: readonly (readonly [y: number, radius: number])[],
  options: Loft,
): Shape {
  return loft(
    profile.map(([y, radius]) => [y, radius, radius]),
    options,
  );
}
