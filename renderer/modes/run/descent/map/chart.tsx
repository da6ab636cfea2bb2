import './chart.css';
import { useMemo, useRef } from 'preact/hooks';
import { actOf } from '../../../../../game/run/descent/content/acts';
import type { Descent, MapNode } from '../../../../../game/run/descent/descent';
import { Sprite } from '../parts/sprite';
import { Arches } from './arches';
import { Allies, Lair } from './lair';
import { Landing, Tower } from './landing';
import { layOut } from './layout';
import { MAP_LOOKS } from './map-looks';
import { NodeButtons, type NodeChoice } from './node-buttons';
import { nodeStates, stairStates } from './routes';
import { Traveller } from './traveller';
import { useBoard } from './use-board';
import { Ways } from './ways';

/** Ways beyond the next floor are slimmer, so that the choice at hand stands out. */
const BULKS = { walked: 0.84, next: 1, far: 0.62 };

function bulkAt(floor: number, nextFloor: number): number {
  if (floor < nextFloor) return BULKS.walked;
  return floor === nextFloor ? BULKS.next : BULKS.far;
}

interface ChartProps extends NodeChoice {
  descent: Descent;

  /** The landing that has been chosen, and not yet reached. */
  bound: MapNode | null;

  onArrive(): void;
}

/** The whole act: towers, the ways between them, and a button over each that can be reached. */
export function Chart({ descent, bound, onArrive, ...choice }: ChartProps) {
  const { focused } = choice;
  const { map, path, fighterId } = descent;
  const cell = useRef<HTMLDivElement>(null);
  const board = useBoard(cell);
  const layout = useMemo(() => layOut(board, descent), [board, descent]);
  const actId = actOf(descent).id;

  const { gate, placeOf, pixelsPerUnit, isUpright } = layout;
  const stateOf = nodeStates(descent);
  const stairState = stairStates(descent, focused);
  const landings = map
    .filter(({ kind }) => kind !== 'boss')
    .map((node) => ({ node, at: placeOf(node), state: stateOf(node) }))
    .filter(({ state }) => state !== 'lost' || MAP_LOOKS[actId].keepsLost)
    .sort((a, b) => a.at.y - b.at.y);
  const passed = landings.filter(({ node, state }) => state === 'lost' && node.floor < path.length);
  const standing = landings.filter((landing) => !passed.includes(landing));
  const passages = layout.ways.map((way) => ({
    ...way,
    key: `${way.from?.id} ${way.to.id}`,
    bulk: bulkAt(way.to.floor, path.length),
    state: stairState(way),
    isLast: way.to.kind === 'boss',
  }));
  const towerOf = (landing: (typeof landings)[number]) => (
    <Tower key={landing.node.id} actId={actId} {...landing} />
  );
  const lairAt = placeOf(map[map.length - 1]);
  const lair = <Lair actId={actId} at={lairAt} hasDoor={!isUpright} />;
  return (
    <div ref={cell} class="map-chart" style={{ '--u': `${pixelsPerUnit}px` }} data-roams>
      {passed.map(towerOf)}
      {!isUpright && actId === 'ossuary' && (
        <Arches passages={passages} pixelsPerUnit={pixelsPerUnit} />
      )}
      {!isUpright && lair}
      <Sprite name={`map/${actId}-gate`} x={gate.x} y={gate.y} scale={isUpright ? 0.66 : 1} />
      <Sprite name={`map/${actId}-perch`} x={gate.x} y={gate.y} scale={isUpright ? 1 : 1.15} />
      {standing.map(towerOf)}
      <Ways actId={actId} passages={passages} pixelsPerUnit={pixelsPerUnit} />
      {isUpright && lair}
      <Allies ids={descent.allies} at={lairAt} hasDoor={!isUpright} />
      {standing.map((landing) => (
        <Landing
          key={landing.node.id}
          actId={actId}
          {...landing}
          isFocused={landing.node === focused}
        />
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
