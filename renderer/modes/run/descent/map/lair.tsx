import type { Point } from '../../../../../game/core/maths';
import type { ActId } from '../../../../../game/run/descent/act';
import { FighterStill } from '../parts/fighter-still';
import { Sprite, Stand } from '../parts/sprite';
import { MAP_LOOKS } from './map-looks';

const ALLY_SIZE = 62;
/** How far from the middle the first two stand, and each two after them. */
const ALLY_REACH = { door: 40, loft: 132, step: 32 };

interface LairProps {
  actId: ActId;
  at: Point;
  hasDoor: boolean;
}

/** The boss at the end of the map. An upright map has no room for the door beneath it. */
export function Lair({ actId, at, hasDoor }: LairProps) {
  const { wide, upright, headScale, hands, isBehindDoor } = MAP_LOOKS[actId].lair;
  const { scale, nose } = hasDoor ? wide : upright;
  const [x, y] = [at.x + nose.x, at.y + nose.y];
  const door = hasDoor && (
    <>
      <span class="map-spot map-door-light" style={{ '--x': at.x, '--y': at.y }} />
      <Sprite name={`map/${actId}-door`} x={at.x} y={at.y} />
    </>
  );
  return (
    <>
      {!isBehindDoor && door}
      <Sprite name={`map/${actId}-loft`} class="loft" x={x} y={y} scale={scale} />
      {isBehindDoor && door}
      <Sprite name={`map/${actId}-head`} class="sways" x={x} y={y - 8} scale={scale * headScale} />
      {hands.map((hand, index) => (
        <Sprite
          key={hand.x}
          name={`map/${actId}-hand`}
          class={hand.class}
          x={x + hand.x * scale}
          y={y + hand.y * scale}
          scale={scale}
          lag={index * 2 + 0.3}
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
