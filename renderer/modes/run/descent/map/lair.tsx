import type { Point } from '../../../../../game/core/maths';
import type { ActId } from '../../../../../game/run/descent/act';
import { FighterStill } from '../parts/fighter-still';
import { Sprite, Stand } from '../parts/sprite';
import { MAP_LOOKS } from './map-looks';

const UPRIGHT_SCALE = 0.32;
const ALLY_SIZE = 62;
/** How far from the middle the first two stand, and each two after them. */
const ALLY_REACH = { door: 40, loft: 132, step: 32 };

interface LairProps {
  actId: ActId;
  at: Point;
  hasDoor: boolean;
}

/** The boss at the end of the map. An upright map has no room for the door beneath it. */
export function Lair({ actId, at: { x, y }, hasDoor }: LairProps) {
  const { lair } = MAP_LOOKS[actId];
  const scale = hasDoor ? lair.scale : UPRIGHT_SCALE;
  const nose = y - (hasDoor ? lair.rise : lair.uprightRise);
  return (
    <>
      {hasDoor && <span class="map-spot map-door-light" style={{ '--x': x, '--y': y }} />}
      {hasDoor && <Sprite name={`map/${actId}-door`} x={x} y={y} />}
      <Sprite name={`map/${actId}-loft`} x={x} y={nose} scale={scale} />
      <Sprite
        name={`map/${actId}-head`}
        class="sways"
        x={x}
        y={nose - 8}
        scale={scale * lair.headScale}
      />
      {[-1, 1].map((side) => (
        <Sprite
          key={side}
          name={`map/${actId}-hand`}
          class={side < 0 ? 'plays mirrored' : 'plays'}
          x={x + side * lair.hand.x * scale}
          y={nose + lair.hand.y * scale}
          scale={scale}
          lag={side + 1.3}
        />
      ))}
    </>
  );
}

/** Those who were spared in this act, waiting to go in with the player. */
export function Allies({ ids, at, hasDoor }: Omit<LairProps, 'actId'> & { ids: string[] }) {
  return ids.map((id, index) => {
    const side = index % 2 ? -1 : 1;
    const reach = ALLY_REACH[hasDoor ? 'door' : 'loft'] + Math.floor(index / 2) * ALLY_REACH.step;
    return (
      <Stand key={id} x={at.x + side * reach} y={at.y + 14} size={ALLY_SIZE} lag={index * 0.4}>
        <FighterStill
          fighterId={id}
          facing={side > 0 ? -1 : 1}
          expression="glad"
          pixels={128}
          class="breathes"
        />
      </Stand>
    );
  });
}
