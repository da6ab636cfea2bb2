import { FLOORS } from '../../../game/run/descent/act';
import type { MapNode } from '../../../game/run/descent/descent';
import { routesOf } from '../../../game/run/descent/progress/map';

export function mapFaults(map: readonly MapNode[]): string[] {
  const routes = routesOf(map);
  const kindsOf = (route: MapNode[]) => route.map(({ kind }) => kind).sort();
  const faults = {
    'out of reach': new Set(routes.flat()).size < map.length,
    'dead end': routes.some((route) => route[FLOORS]?.kind !== 'boss'),
    'no rest': routes.some((route) => route[FLOORS - 1]?.kind !== 'rest'),
    alike: new Set(routes.map((route) => kindsOf(route).join())).size < 3,
  };
  return Object.entries(faults).flatMap(([name, isFound]) => (isFound ? [name] : []));
}
