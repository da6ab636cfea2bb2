import './chart.css';
import { useMemo, useRef } from 'preact/hooks';
import type { Descent, MapNode } from '../../../../../game/run/descent/descent';

import { Sprite } from '../parts/sprite';
import { flightBetween } from './flight';
import { Landing, Tower } from './landing';
import { type Layout, layOut } from './layout';
import { NodeButtons, type NodeChoice } from './node-buttons';
import { OrganLoft } from './organ-loft';
import { nodeStates, stairStates } from './routes';
import { Arches, Stairs } from './stairs';
import { Traveller } from './traveller';
import { useBoard } from './use-board';

/** Stairs beyond the next floor are slimmer, so that the choice at hand stands out. */
const BULKS = { walked: 0.84, next: 1, far: 0.62 };

function flightsOf({ ways }: Layout, nextFloor: number) {
  const bulkAt = (floor: number) => {
    if (floor < nextFloor) return BULKS.walked;
    return floor === nextFloor ? BULKS.next : BULKS.far;
  };
  return ways.map(({ from, to, start, end }) => ({
    key: `${from?.id} ${to.id}`,
    way: { from, to },
    flight: flightBetween(start, end, bulkAt(to.floor)),
  }));
}

interface ChartProps extends NodeChoice {
  descent: Descent;

  /** The landing that has been chosen, and not yet reached. */
  bound: MapNode | null;

  onArrive(): void;
}

/** The whole act: towers, the stairs between them, and a button over each that can be reached. */
export function Chart({ descent, bound, onArrive, ...choice }: ChartProps) {
  const { focused } = choice;
  const { map, path, fighterId } = descent;
  const cell = useRef<HTMLDivElement>(null);
  const board = useBoard(cell);
  const layout = useMemo(() => layOut(board, descent), [board, descent]);
  const flights = useMemo(() => flightsOf(layout, path.length), [layout, path]);

  const { gate, placeOf, pixelsPerUnit, isUpright } = layout;
  const stateOf = nodeStates(descent);
  const stairState = stairStates(descent, focused);
  const landings = map
    .filter(({ kind }) => kind !== 'boss')
    .map((node) => ({ node, at: placeOf(node), state: stateOf(node) }))
    .sort((a, b) => a.at.y - b.at.y);
  const passed = landings.filter(({ node, state }) => state === 'lost' && node.floor < path.length);
  const standing = landings.filter((landing) => !passed.includes(landing));
  const stairs = flights.map(({ key, flight, way }) => ({
    key,
    flight,
    state: stairState(way),
    isLast: way.to.kind === 'boss',
  }));
  const towerOf = (landing: (typeof landings)[number]) => (
    <Tower key={landing.node.id} {...landing} />
  );
  const boss = map.find(({ kind }) => kind === 'boss');
  const loft = boss && <OrganLoft at={placeOf(boss)} hasDoor={!isUpright} />;
  return (
    <div ref={cell} class="map-chart" style={{ '--u': `${pixelsPerUnit}px` }} data-roams>
      {passed.map(towerOf)}
      {!isUpright && <Arches stairs={stairs} pixelsPerUnit={pixelsPerUnit} />}
      {!isUpright && loft}
      <Sprite name="map/gate" x={gate.x} y={gate.y} scale={isUpright ? 0.66 : 1} />
      <Sprite name="map/backbone" x={gate.x} y={gate.y} scale={isUpright ? 1 : 1.15} />
      {standing.map(towerOf)}
      <Stairs stairs={stairs} pixelsPerUnit={pixelsPerUnit} />
      {isUpright && loft}
      {standing.map((landing) => (
        <Landing key={landing.node.id} {...landing} isFocused={landing.node === focused} />
      ))}
      <Traveller
        fighterId={fighterId}
        at={path.length > 0 ? placeOf(map[path[path.length - 1]]) : gate}
        bound={bound ? placeOf(bound) : undefined}
        onArrive={onArrive}
      />
      <NodeButtons
        {...choice}
        layout={layout}
        ahead={map.filter((node) => stateOf(node) === 'ahead')}
      />
    </div>
  );
}
