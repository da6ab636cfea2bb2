// The blades, hafts and fittings that weapons are put together from.

import { ORIGIN, shift, turn } from '../../../../game/body/transform';
import { lerp } from '../../../../game/core/maths';
import { lathe, loft, type Ring } from '../../../engine/graphics/shapes/loft';
import type { Shape } from '../../../engine/graphics/shapes/surface';
import { BLACK, EDGE, fin, hoop, METAL, TRIM } from './paints';

/** A height, and the z of the blade's back and of its edge there. */
type Section = readonly [y: number, back: number, edge: number];

export function blade(sections: readonly Section[], { thickness = 0.011, edges = 1 } = {}): Shape {
  const rings = sections.map(
    ([y, back, edge]): Ring => [
      y,
      Math.min(thickness, edge - back + 0.001),
      (edge - back) / 2,
      (edge + back) / 2,
    ],
  );
  const isEdge = (column: number) =>
    column % 5 === 0 || (edges === 2 && (column === 2 || column === 3));
  return loft(rings, { sides: 6, paint: (column) => (isEdge(column) ? EDGE : METAL) });
}

/** A blade whose middle and half width are given by the share of the way along it. */
export function swept(
  from: number,
  to: number,
  middle: (share: number) => number,
  half: (share: number) => number,
  edges = 1,
): Shape {
  const shares = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.78, 0.86, 0.94];
  const sections = shares.map(
    (share): Section => [
      lerp(from, to, share),
      middle(share) - half(share),
      middle(share) + half(share),
    ],
  );
  const point = middle(1) - (edges === 1 ? half(0.9) * 0.7 : 0);
  return blade([...sections, [to, point, point]], { edges });
}

export function rod(from: number, to: number, radius = 0.018, paint = BLACK): Shape {
  return lathe(
    [
      [from, 0.001],
      [from, radius],
      [to, radius],
      [to, 0.001],
    ],
    { sides: 6, paint },
  );
}

export function knob(y: number, radius: number, paint = METAL): Shape {
  const profile = [-1, -0.75, 0, 0.75, 1].map(
    (up) => [y + up * radius, Math.sqrt(1.001 - up * up) * radius] as const,
  );
  return lathe(profile, { sides: 8, paint });
}

/** A cross-guard whose ends curl up the blade by `curl`. */
export function quillons(half: number, curl: number, girth = 0.02): Shape {
  return fin(
    [
      [0, 0.06 + curl, -half, 0.002],
      [0, 0.06, -half * 0.7, girth],
      [0, 0.06, 0, girth * 1.3],
      [0, 0.06, half * 0.7, girth],
      [0, 0.06 + curl, half, 0.002],
    ],
    { paint: METAL, flat: 0.9 },
  );
}

/** A head that lies across the haft, from pairs of z and radius. */
export function across(
  y: number,
  profile: readonly (readonly [number, number])[],
  sides: number,
  bright: readonly number[],
): Shape {
  const frame = turn(turn(shift(ORIGIN, [0, y, 0]), [0, 90, 0]), [sides === 4 ? 45 : 0, 0, 0]);
  return lathe(profile, { frame, sides, paint: (_, row) => (bright.includes(row) ? EDGE : METAL) });
}

export function ring(y: number, radius: number, girth: number, paint = TRIM): Shape {
  return fin(
    hoop([0, y, 0], radius, () => girth),
    { paint, steps: 1, flat: 1 },
  );
}
