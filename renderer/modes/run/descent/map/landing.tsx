import type { Point } from '../../../../../game/core/maths';
import type { MapNode } from '../../../../../game/run/descent/descent';
import { NodeScene } from '../parts/node-scene';
import { Sprite } from '../parts/sprite';
import type { NodeState } from './routes';

const TOWERS = ['columbarium', 'belfry'] as const;
/** A tower that was passed up falls back into the distance. */
const LOST_SCALE = 0.74;

export function Tower({ node, at, state }: { node: MapNode; at: Point; state: NodeState }) {
  const name = node.kind === 'champion' ? 'keep' : TOWERS[(node.floor + node.lane) % TOWERS.length];
  const scale = state === 'lost' ? LOST_SCALE : 1;
  return <Sprite name={`map/${name}`} x={at.x} y={at.y} scale={scale} class={`tower ${state}`} />;
}

function Scene({ node, state }: { node: MapNode; state: NodeState }) {
  if (state === 'here') return <Sprite name="map/here" />;
  if (state !== 'cleared')
    return <NodeScene node={node} foePixels={state === 'open' ? 300 : 192} />;
  return (
    <>
      <Sprite name="map/cleared" />
      <Sprite name="map/fire-soul" class="flickers" y={-15} scale={0.8} lag={node.id * 0.3} />
    </>
  );
}

interface LandingProps {
  node: MapNode;
  at: Point;
  state: NodeState;
  isFocused: boolean;
}

/** What is seen on top of a tower. */
export function Landing({ node, at, state, isFocused }: LandingProps) {
  return (
    <span
      class="map-spot map-landing"
      data-state={state}
      data-focused={isFocused}
      style={{ '--x': at.x, '--y': at.y }}
    >
      {isFocused && <Sprite name="map/beacon" class="beacon" />}
      {isFocused && <span class="map-glow" />}
      <Scene node={node} state={state} />
    </span>
  );
}
