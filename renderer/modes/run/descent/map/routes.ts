import type { Descent, MapNode } from '../../../../../game/run/descent/descent';
import { reachableFrom } from '../../../../../game/run/descent/progress/map';
import type { StairState } from './stairs';

export type NodeState = 'here' | 'cleared' | 'open' | 'ahead' | 'lost';

export interface Routes {
  stateOf(node: MapNode): NodeState;
  /** A stair with no `from` starts at the gate. */
  stairState(from: MapNode | undefined, to: MapNode): StairState;
}

/** What has been walked, what still can be, and the ways that lead through the focused landing. */
export function routesOf(
  { map, path }: Descent,
  open: readonly MapNode[],
  focused: MapNode,
): Routes {
  const here = path.at(-1);
  const ahead = reachableFrom(map, open);
  const beyond = reachableFrom(map, [focused]);
  const leadsToFocus = (node: MapNode) => reachableFrom(map, [node]).has(focused.id);
  return {
    stateOf(node) {
      if (node.id === here) return 'here';
      if (path.includes(node.id)) return 'cleared';
      if (open.includes(node)) return 'open';
      return ahead.has(node.id) ? 'ahead' : 'lost';
    },
    stairState(from, to) {
      if (from?.id === here) return leadsToFocus(to) ? 'chosen' : 'open';
      if (path.includes(to.id) && (!from || path.includes(from.id))) return 'taken';
      if (!from || !ahead.has(from.id)) return 'lost';
      if (leadsToFocus(to)) return 'chosen';
      return beyond.has(from.id) ? 'beyond' : 'ahead';
    },
  };
}
