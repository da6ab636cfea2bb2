// An upright map, in units. Floors are laid like bricks, so that a stair comes down beside the
// scene that it leads to, and not behind it.
import { lerp, type Point } from '../../../../../game/core/maths';
import { FLOORS } from '../../../../../game/run/descent/act';
import type { Descent } from '../../../../../game/run/descent/descent';
import { floorsOf } from './routes';

export const UPRIGHT = { width: 620, height: 950 };

const GATE_Y = 124;
const FIRST_FLOOR_Y = 226;
/** From the bottom edge. */
const INSETS = { boss: 60, lastFloor: 232 };

/** The gate, and a place for each node by its id. `corner` is the bottom right one. */
export function placesDownward(corner: Point, { map }: Descent) {
  const floors = floorsOf(map);
  const laneGap = Math.min(corner.x * 0.31, 260);
  const middle = corner.x / 2;
  return {
    gate: { x: middle + laneGap / 4, y: GATE_Y },
    places: map.map((node) => {
      if (node.floor === FLOORS) return { x: middle, y: corner.y - INSETS.boss };
      const peers = floors[node.floor];
      const shift = (node.floor + peers.length) % 2 ? -0.25 : 0.25;
      const lane = peers.indexOf(node) - (peers.length - 1) / 2 + shift;
      const y = lerp(FIRST_FLOOR_Y, corner.y - INSETS.lastFloor, node.floor / (FLOORS - 1));
      return { x: middle + lane * laneGap, y };
    }),
  };
}
