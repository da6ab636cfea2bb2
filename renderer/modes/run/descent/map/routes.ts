import { FLOORS } from '../../../../../game/run/descent/act';
import type { Descent, MapNode } from '../../../../../game/run/descent/descent';
import { openNodes, reachableFrom } from '../../../../../game/run/descent/progress/map';

export type NodeState = 'here' | 'cleared' | 'open' | 'ahead' | 'lost';

/** `onward` can be reached from the landing that has the focus. */
export type StairState = 'taken' | 'chosen' | 'open' | 'onward' | 'ahead';

/** A stair with no `from` starts at the gate. */
export interface Way {
  readonly from: MapNode | undefined;
  readonly to: MapNode;
}

/** The landings of each floor before the boss's, in the order of their lanes. */
export function floorsOf(map: readonly MapNode[]): MapNode[][] {
  return Array.from({ length: FLOORS }, (_, floor) => map.filter((node) => node.floor === floor));
}

/** What has been walked, and what still can be. */
export function nodeStates(descent: Descent): (node: MapNode) => NodeState {
  const { map, path } = descent;
  const open = openNodes(descent);
  const ahead = reachableFrom(map, open);
  return (node) => {
    if (node.id === path.at(-1)) return 'here';
    if (path.includes(node.id)) return 'cleared';
    if (open.includes(node)) return 'open';
    return ahead.has(node.id) ? 'ahead' : 'lost';
  };
}

/** Stairs that were passed up are left out, so that only true routes can be traced. */
export function waysOf(descent: Descent): Way[] {
  const { map } = descent;
  const stateOf = nodeStates(descent);
  const all = [
    ...floorsOf(map)[0].map((to) => ({ from: undefined, to })),
    ...map.flatMap((from) => from.next.map((id) => ({ from, to: map[id] }))),
  ];
  return all.filter(({ from, to }) => [from ?? to, to].every((end) => stateOf(end) !== 'lost'));
}

/** The ways that lead through the focused landing. */
export function stairStates({ map, path }: Descent, focused: MapNode): (way: Way) => StairState {
  const beyond = reachableFrom(map, [focused]);
  return ({ from, to }) => {
    if (path.includes(to.id)) return 'taken';
    if (reachableFrom(map, [to]).has(focused.id)) return 'chosen';
    if (!from || from.id === path.at(-1)) return 'open';
    return beyond.has(from.id) ? 'onward' : 'ahead';
  };
}
