import type { Random } from '../../../core/random';
import { FLOORS } from '../act';
import type { Descent, MapNode } from '../descent';
import { type Casting, castFoes, isFight } from './casting';

const LANES = [0, 1, 2];
const FEWEST_FORKS = 2;
const FORK_CHANCE = 0.9;

type Kind = MapNode['kind'];

/**
 * What each floor may hold; one list is drawn, and dealt out among its lanes. Every route has at
 * least two fights and a rest before the boss, and none can have everything.
 */
const PLANS: readonly (readonly (readonly Kind[])[])[] = [
  [
    ['battle', 'battle'],
    ['battle', 'battle', 'battle'],
  ],
  [
    ['battle', 'event', 'event'],
    ['battle', 'battle', 'event'],
  ],
  [
    ['battle', 'champion', 'battle'],
    ['battle', 'champion'],
  ],
  [
    ['shop', 'event', 'battle'],
    ['shop', 'event'],
  ],
  [
    ['champion', 'battle', 'event'],
    ['champion', 'battle', 'battle'],
    ['champion', 'event', 'shop'],
  ],
  [
    ['rest', 'rest'],
    ['rest', 'rest', 'rest'],
  ],
];

/** Stairs never cross, no node is a dead end, and none is out of reach. */
function join(upper: MapNode[], lower: MapNode[], random: Random): void {
  let [from, to] = [0, 0];
  upper[0].next.push(lower[0].id);
  while (from < upper.length - 1 || to < lower.length - 1) {
    const steps = [
      [1, 0],
      [0, 1],
      [1, 1],
    ].filter(([down, across]) => upper[from + down] && lower[to + across]);
    const isShort = ([down, across]: number[]) =>
      Math.abs(upper[from + down].lane - lower[to + across].lane) <= 1;
    const short = steps.some(isShort) ? steps.filter(isShort) : steps;
    // A step along both at once leaves a stair out, which is what keeps routes apart.
    const forks = short.filter(([down, across]) => down !== across);
    const [down, across] = random.pick(
      forks.length > 0 && random.chance(FORK_CHANCE) ? forks : short,
    );
    from += down;
    to += across;
    upper[from].next.push(lower[to].id);
  }
}

function drawMap(random: Random): MapNode[] {
  const map: MapNode[] = [];
  const add = (floor: number, lane: number, kind: Kind): MapNode => {
    map.push({ id: map.length, floor, lane, kind, next: [] });
    return map[map.length - 1];
  };
  const floors = PLANS.map((plans, floor) => {
    const kinds = random.sample(random.pick(plans), Infinity);
    const lanes = random.sample(LANES, kinds.length).sort();
    return kinds.map((kind, index) => add(floor, lanes[index], kind));
  });
  floors.push([add(FLOORS, 1, 'boss')]);
  for (let floor = 0; floor < FLOORS; floor++) join(floors[floor], floors[floor + 1], random);
  return map;
}

function routesFrom(map: readonly MapNode[], node: MapNode): MapNode[][] {
  if (node.next.length === 0) return [[node]];
  return node.next.flatMap((id) => routesFrom(map, map[id])).map((rest) => [node, ...rest]);
}

/** Every way from the gate to the boss. */
export function routesOf(map: readonly MapNode[]): MapNode[][] {
  return map.filter(({ floor }) => floor === 0).flatMap((node) => routesFrom(map, node));
}

/** Its routes differ in their fights, and each has forks enough. */
function isFit(map: readonly MapNode[]): boolean {
  const routes = routesOf(map);
  const fights = routes.map((route) => route.filter(isFight).length);
  const forks = routes.map((route) => route.filter(({ next }) => next.length > 1).length);
  return new Set(fights).size > 1 && Math.min(...forks) >= FEWEST_FORKS;
}

export function generateMap(random: Random, casting: Casting): MapNode[] {
  const map = drawMap(random);
  return isFit(map) ? castFoes(map, random, casting) : generateMap(random, casting);
}

/** The node that was entered last. Before the first, the fighter stands at the gate. */
export function currentNode({ map, path }: Descent): MapNode | undefined {
  return map[path[path.length - 1]];
}

export function openNodes(descent: Descent): MapNode[] {
  const { map } = descent;
  return currentNode(descent)?.next.map((id) => map[id]) ?? map.filter(({ floor }) => floor === 0);
}

/** The ids of these nodes, and of all that can be reached from them. */
export function reachableFrom(map: readonly MapNode[], nodes: readonly MapNode[]): Set<number> {
  const reached = new Set(nodes.map(({ id }) => id));
  for (const id of reached) for (const next of map[id].next) reached.add(next);
  return reached;
}
