import type { Point } from '../../../../../game/core/maths';
import type { Descent, MapNode } from '../../../../../game/run/descent/descent';
import { placesAcross, WIDE } from './across';
import { placesDownward, UPRIGHT } from './downward';
import { type Way, waysOf } from './routes';

export interface Board {
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** The floors run downward, and not to the right. */
  readonly isUpright: boolean;
}

/** Places are the middles of landings, in the units that the pictures were drawn in. */
export interface Layout {
  readonly pixelsPerUnit: number;
  readonly isUpright: boolean;
  readonly gate: Point;
  readonly ways: readonly (Way & { readonly start: Point; readonly end: Point })[];
  placeOf(node: MapNode): Point;
}

/** The dais at the door is wider than a landing, so each stair has its own stretch of the rim. */
function onDais(door: Point, start: Point): Point {
  return { x: door.x - 34, y: door.y + 14 + (start.y - door.y) * 0.09 };
}

export function layOut({ width, height, isUpright }: Board, descent: Descent): Layout {
  const least = isUpright ? UPRIGHT : WIDE;
  const pixelsPerUnit = Math.min(width / least.width, height / least.height);
  const corner = { x: width / pixelsPerUnit, y: height / pixelsPerUnit };
  const { gate, places } = (isUpright ? placesDownward : placesAcross)(corner, descent);
  const ways = waysOf(descent).map(({ from, to }) => {
    const [start, end] = [from ? places[from.id] : gate, places[to.id]];
    return { from, to, start, end: to.kind === 'boss' && !isUpright ? onDais(end, start) : end };
  });
  return { pixelsPerUnit, isUpright, gate, ways, placeOf: ({ id }) => places[id] };
}
