import './chart.css';
import { useMemo, useRef } from 'preact/hooks';
import type { Descent, MapNode } from '../../../../../game/run/descent/descent';

import { Sprite } from '../parts/sprite';
import { flightBetween } from './flight';
import { Landing, Tower } from './landing';
import { type Layout, layOut } from './layout';
import { NodeButtons, type NodeChoice } from './node-buttons';
import { OrganLoft } from './organ-loft';
import { routesOf } from './routes';
import { Stairs } from './stairs';
import { Traveller } from './traveller';
import { useBoard } from './use-board';

/** The boss's landing is wider, so its stairs stop short of the middle. In units. */
const DAIS_MARGIN = 30;

function flightsOf(map: readonly MapNode[], { gate, placeOf, isUpright }: Layout) {
  const links = [
    ...map.filter(({ floor }) => floor === 0).map((to) => ({ from: undefined, to })),
    ...map.flatMap((from) => from.next.map((id) => ({ from, to: map[id] }))),
  ];
  return links.map(({ from, to }) => {
    const { x, y } = placeOf(to);
    const end = to.kind === 'boss' && !isUpright ? { x: x - DAIS_MARGIN, y } : { x, y };
    return {
      key: `${from?.id} ${to.id}`,
      from,
      to,
      flight: flightBetween(from ? placeOf(from) : gate, end),
    };
  });
}

interface ChartProps extends NodeChoice {
  descent: Descent;

  /** The landing that has been chosen, and not yet reached. */
  bound: MapNode | null;

  onArrive(): void;
}

/** The whole act: towers, the stairs between them, and a button over each that can be reached. */
export function Chart({ descent, bound, onArrive, ...choice }: ChartProps) {
  const { open, focused } = choice;
  const { map, path, fighterId } = descent;
  const cell = useRef<HTMLDivElement>(null);
  const board = useBoard(cell);
  const layout = useMemo(() => layOut(board, map), [board, map]);
  const flights = useMemo(() => flightsOf(map, layout), [layout, map]);

  const { gate, placeOf, pixelsPerUnit, isUpright } = layout;
  const { stateOf, stairState } = routesOf(descent, open, focused);
  const landings = map
    .filter(({ kind }) => kind !== 'boss')
    .map((node) => ({ node, at: placeOf(node), state: stateOf(node) }))
    .sort((a, b) => a.at.y - b.at.y);
  const stairs = flights.map(({ key, flight, from, to }) => ({
    key,
    flight,
    state: stairState(from, to),
  }));
  const boss = map.find(({ kind }) => kind === 'boss');
  const loft = boss && <OrganLoft at={placeOf(boss)} hasDoor={!isUpright} />;
  return (
    <div ref={cell} class="map-chart" style={{ '--u': `${pixelsPerUnit}px` }} data-roams>
      {!isUpright && loft}
      <Sprite name="map/gate" x={gate.x} y={gate.y} scale={isUpright ? 0.66 : 1} />
      <Sprite name="map/backbone" x={gate.x} y={gate.y} scale={isUpright ? 1 : 1.15} />
      {landings.map((landing) => (
        <Tower key={landing.node.id} {...landing} />
      ))}
      <Stairs stairs={stairs} pixelsPerUnit={pixelsPerUnit} />
      {isUpright && loft}
      {landings.map((landing) => (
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
