import type { MapNode } from '../../../../../game/run/descent/descent';
import { FighterStill } from './fighter-still';
import { Sprite, Stand } from './sprite';

interface NodeSceneProps {
  node: MapNode;
  foePixels: number;
}

/** What waits on a landing, about the landing's middle. */
export function NodeScene({ node: { id, kind, foeId }, foePixels }: NodeSceneProps) {
  const lag = id * 0.37;
  if (kind === 'boss') return <Sprite name="map/organist-head" y={-50} scale={0.4} />;
  return (
    <>
      <Sprite name={`map/${kind}`} />
      {kind === 'event' && <Sprite name="map/riddle" class="hovers" lag={lag} />}
      {kind === 'rest' && (
        <Sprite name="map/fire-green" class="flickers" x={8} scale={2.1} lag={lag} />
      )}
      {foeId && (
        <Stand y={9} size={100} lag={lag}>
          <FighterStill
            fighterId={foeId}
            facing={-1}
            expression={kind === 'champion' ? 'fierce' : 'calm'}
            pixels={foePixels}
            class="breathes"
          />
        </Stand>
      )}
    </>
  );
}
