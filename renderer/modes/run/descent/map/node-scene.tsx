import type { ActId } from '../../../../../game/run/descent/act';
import type { MapNode } from '../../../../../game/run/descent/descent';
import { foesAt } from '../../../../../game/run/descent/progress/battles';
import { FighterStill } from '../parts/fighter-still';
import { Sprite, Stand } from '../parts/sprite';
import { MAP_LOOKS } from './map-looks';

/** From the back to the front, which is where a pair's lead stands. */
const STANDS = {
  lone: [{ x: 0, y: 9, size: 100 }],
  pair: [
    { x: 24, y: 4, size: 86 },
    { x: -21, y: 12, size: 90 },
  ],
};

interface NodeSceneProps {
  actId: ActId;
  node: MapNode;
  foePixels: number;
}

/** What waits on a landing, about the landing's middle. */
export function NodeScene({ actId, node, foePixels }: NodeSceneProps) {
  const { id, kind, lane, partnerId, isFierce, hasHazard } = node;
  const lag = id * 0.37;
  const { rests } = MAP_LOOKS[actId];
  if (kind === 'boss') return null;
  return (
    <>
      {isFierce && <Sprite name="map/fury" class="fury flickers" lag={lag} />}
      <Sprite name={kind === 'rest' ? rests[lane % rests.length] : `map/${actId}-${kind}`} />
      {kind === 'event' && <Sprite name="map/riddle" class="hovers" lag={lag} />}
      {kind === 'rest' && (
        <Sprite name="map/fire-green" class="hearth flickers" x={8} scale={2.1} lag={lag} />
      )}
      {foesAt(node)
        .reverse()
        .map((foeId, index) => (
          <Stand key={foeId} {...STANDS[partnerId ? 'pair' : 'lone'][index]} lag={lag + index}>
            <FighterStill
              fighterId={foeId}
              facing={-1}
              expression={kind === 'champion' || isFierce ? 'fierce' : 'calm'}
              pixels={foePixels}
              class="breathes"
            />
          </Stand>
        ))}
      {hasHazard && <Sprite name="map/hazard" x={37} y={8} />}
    </>
  );
}
