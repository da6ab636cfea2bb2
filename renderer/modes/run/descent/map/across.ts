// A wide map, in units. Each floor is a column, and stairs keep to the gaps between columns,
// so that none can cross a landing or another stair.
import { clamp, lerp, type Point } from '../../../../../game/core/maths';
import { FLOORS } from '../../../../../game/run/descent/act';
import { actOf } from '../../../../../game/run/descent/content/acts';
import type { Descent, MapNode } from '../../../../../game/run/descent/descent';
import { LANDING_RADIUS } from './flight';
import { MAP_LOOKS } from './map-looks';
import { floorsOf, type NodeState, nodeStates, type Way, waysOf } from './routes';

export const WIDE = { width: 1280, height: 720 };

const GATE = { x: 82, y: 318 };
/** From the right edge. */
const INSETS = { door: 156, lastFloor: 380 };
const DOOR_Y = 606;
/** The middles of the first floor and of the last. */
const SLOPE = { top: 340, foot: 480 };
/** How far a floor gives up the slope to even out the stairs that lead to it. */
const EVENNESS = 0.4;
/** Clear of the heading above and of the words below. The foot sinks from floor to floor. */
const LIMITS = { top: 204, firstFoot: 528, lastFoot: 618 };
/** The last floor keeps low, so that its stairs pass under the boss. */
const LAST_TOP = 356;
/** The share of an act's headroom that each gives up. */
const SINKING = { gate: 0.5, floors: [0.8, 0.8, 1.1, 1.4, 1.45, 0.7] };
/** How much further apart than they must be a floor's landings may stand, where there is room. */
const MOST_SPREAD = 1.36;
/** Columns lean, which lengthens the run of the stairs that go down. */
const LEAN = 0.11;
const SCENE_HEIGHTS = { battle: 88, champion: 104, event: 98, shop: 98, rest: 82, boss: 0 };
/** What a landing needs for its scene, as a share of the scene's height, and for its label. */
const ROOM: Record<NodeState, { scene: number; label: number }> = {
  open: { scene: 1.22, label: 62 },
  ahead: { scene: 1, label: 50 },
  here: { scene: 1.1, label: 40 },
  cleared: { scene: 0.6, label: 40 },
  lost: { scene: 0.66, label: 20 },
};
/** A gap's claim on the width, in the same measure as the drop of its steepest stair. */
const CLAIMS = { walked: 30, next: 140, leastNext: 240, other: 70 };
/** A tower that was passed by stands back between two columns, where it can still be seen. */
const PASSED_SHIFT = 52;

type StateOf = (node: MapNode) => NodeState;

const middleOf = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
const spanOf = (values: number[]) => Math.max(...values) - Math.min(...values);

/** How far below the top of its floor each landing is, by its id. */
function stack(floor: readonly MapNode[], stateOf: StateOf): number[] {
  const offsets: number[] = [];
  let offset = 0;
  for (const node of floor) {
    const { scene, label } = ROOM[stateOf(node)];
    offsets[node.id] = offset + SCENE_HEIGHTS[node.kind] * scene;
    offset = offsets[node.id] + label;
  }
  return offsets;
}

/** Each landing's y, by its id. `waysIn` has the stairs that lead to each floor. */
function heightsOf(descent: Descent, waysIn: Way[][], gateY: number): number[] {
  const stateOf = nodeStates(descent);
  const { headroom } = MAP_LOOKS[actOf(descent).id];
  const heights: number[] = [];
  for (const [floor, nodes] of floorsOf(descent.map).entries()) {
    const depth = floor / (FLOORS - 1);
    const highest = floor === FLOORS - 1 ? LAST_TOP : LIMITS.top;
    const foot = lerp(LIMITS.firstFoot, LIMITS.lastFoot, depth);
    const packed = stack(nodes, stateOf);
    const span = spanOf(waysIn[floor].map(({ to }) => packed[to.id]));
    const sunk = highest + headroom * SINKING.floors[floor];
    const head = Math.max(highest, Math.min(sunk, foot - span));
    const offsets = packed.map((offset) => offset * clamp((foot - head) / span, 1, MOST_SPREAD));
    const live = waysIn[floor].map(({ to }) => offsets[to.id]);
    const level = waysIn[floor].map(({ from }, i) => (from ? heights[from.id] : gateY) - live[i]);
    const onSlope = lerp(SLOPE.top, SLOPE.foot, depth) - middleOf(live);
    const top = clamp(
      lerp(onSlope, middleOf(level), EVENNESS),
      head - Math.min(...live),
      foot - Math.max(...live),
    );
    for (const { id } of nodes) heights[id] = top + offsets[id];
  }
  return heights;
}

/** Each floor's x. The steeper a gap's stairs, the wider it is. */
function columnsOf(drops: number[], nextFloor: number, lastX: number): number[] {
  const claims = drops.map((drop, floor) => {
    if (floor === nextFloor) return Math.max(drop + CLAIMS.next, CLAIMS.leastNext);
    return drop + (floor > 0 && floor < nextFloor ? CLAIMS.walked : CLAIMS.other);
  });
  const spare = lastX - GATE.x - FLOORS * LANDING_RADIUS * 2;
  const share = spare / claims.reduce((sum, claim) => sum + claim);
  let x = GATE.x;
  return claims.map((claim) => {
    x += LANDING_RADIUS * 2 + claim * share;
    return x;
  });
}

/** The gate, and a place for each node by its id. `corner` is the bottom right one. */
export function placesAcross(corner: Point, descent: Descent) {
  const { map, path } = descent;
  const ways = waysOf(descent);
  const waysIn = floorsOf(map).map((nodes) => ways.filter(({ to }) => nodes.includes(to)));
  const gateY = GATE.y + MAP_LOOKS[actOf(descent).id].headroom * SINKING.gate;
  const heights = heightsOf(descent, waysIn, gateY);
  const dropOf = ({ from, to }: Way) =>
    Math.abs(heights[to.id] - (from ? heights[from.id] : gateY));
  const drops = waysIn.map((each) => Math.max(...each.map(dropOf)));
  const leanAt = (y: number) => (y - GATE.y) * LEAN;
  const columns = columnsOf(drops, path.length, corner.x - INSETS.lastFloor - leanAt(SLOPE.foot));
  const margin = (corner.y - WIDE.height) / 2;
  return {
    gate: { x: GATE.x, y: gateY + margin },
    places: map.map(({ id, floor }) => {
      if (floor === FLOORS) return { x: corner.x - INSETS.door, y: DOOR_Y + margin };
      const shift = floor < path.length && path[floor] !== id ? PASSED_SHIFT : 0;
      return { x: columns[floor] + leanAt(heights[id]) - shift, y: heights[id] + margin };
    }),
  };
}
