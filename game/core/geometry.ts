import { clamp, type Point } from './maths';

/** Every point within `radius` of a convex outline, given anticlockwise. One corner is a disc. */
export interface Solid {
  readonly corners: readonly Point[];
  readonly radius: number;
}

/** Positive if `point` lies to the left of the line from `start` to `end`. */
function side(start: Point, end: Point, point: Point): number {
  return (end.x - start.x) * (point.y - start.y) - (end.y - start.y) * (point.x - start.x);
}

function squaredDistanceToSegment(point: Point, start: Point, end: Point): number {
  const runX = end.x - start.x;
  const runY = end.y - start.y;
  const offsetX = point.x - start.x;
  const offsetY = point.y - start.y;
  const span = runX * runX + runY * runY;
  const along = span === 0 ? 0 : clamp((offsetX * runX + offsetY * runY) / span, 0, 1);
  const gapX = offsetX - runX * along;
  const gapY = offsetY - runY * along;
  return gapX * gapX + gapY * gapY;
}

function squaredDistanceBetweenSegments(a: Point, b: Point, c: Point, d: Point): number {
  if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) return 0;
  return Math.min(
    squaredDistanceToSegment(a, c, d),
    squaredDistanceToSegment(b, c, d),
    squaredDistanceToSegment(c, a, b),
    squaredDistanceToSegment(d, a, b),
  );
}

/** Whether a disc touches `solid` anywhere on its way from `from` to `to`. */
export function sweepTouches(solid: Solid, from: Point, to: Point, radius: number): boolean {
  const { corners } = solid;
  const reach = radius + solid.radius;
  let startsInside = corners.length > 2;
  for (let index = 0; index < corners.length; index++) {
    const start = corners[index];
    const end = corners[(index + 1) % corners.length];
    if (squaredDistanceBetweenSegments(from, to, start, end) <= reach * reach) return true;
    startsInside &&= side(start, end, from) > 0;
  }
  return startsInside;
}
