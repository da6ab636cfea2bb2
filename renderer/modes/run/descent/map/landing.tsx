import type { Point } from '../../../../../game/core/maths';
import type { ActId } from '../../../../../game/run/descent/act';
import type { MapNode } from '../../../../../game/run/descent/descent';
import { Sprite } from '../parts/sprite';
import { MAP_LOOKS } from './map-looks';
import { NodeScene } from './node-scene';
import { glowOf } from './node-words';
import type { NodeState } from './routes';

/** A tower that was passed up falls back into the distance. */
const LOST_SCALE = 0.74;

interface LandingProps {
  actId: ActId;
  node: MapNode;
  at: Point;
  state: NodeState;
}

export function Tower({ actId, node, at, state }: LandingProps) {
  const { towers } = MAP_LOOKS[actId];
  const plain = towers[(node.floor + node.lane * (towers.length - 1)) % towers.length];
  const scale = state === 'lost' ? LOST_SCALE : 1;
  return (
    <Sprite
      name={node.kind === 'champion' ? `map/${actId}-keep` : plain}
      x={at.x}
      y={at.y}
      scale={scale}
      class={`tower ${state}`}
    />
  );
}

function Scene({ actId, node, state }: Omit<LandingProps, 'at'>) {
  if (state === 'here') return <Sprite name="map/here" />;
  if (state !== 'cleared')
    return (
      <>
        <span class="map-pool" style={{ '--hue': glowOf(node) }} />
        <NodeScene actId={actId} node={node} foePixels={state === 'open' ? 300 : 192} />
      </>
    );
  return (
    <>
      <Sprite name={`map/${actId}-cleared`} />
      <Sprite name="map/fire-soul" class="flickers" y={-15} scale={0.8} lag={node.id * 0.3} />
    </>
  );
}

/** What is seen on top of a tower. */
export function Landing({
  actId,
  node,
  at,
  state,
  isFocused,
}: LandingProps & { isFocused: boolean }) {
  return (
    <span
      class="map-spot map-landing"
      data-state={state}
      data-focused={isFocused}
      style={{ '--x': at.x, '--y': at.y }}
    >
      {isFocused && <Sprite name={`map/${actId}-beacon`} class="beacon" />}
      {isFocused && <span class="map-glow" />}
      <Scene actId={actId} node={node} state={state} />
    </span>
  );
}
