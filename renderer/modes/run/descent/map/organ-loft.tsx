import type { Point } from '../../../../../game/core/maths';
import { Sprite } from '../parts/sprite';

/** The Organist at the end of the map. An upright map has no room for the door beneath him. */
export function OrganLoft({ at: { x, y }, hasDoor }: { at: Point; hasDoor: boolean }) {
  const scale = hasDoor ? 0.47 : 0.32;
  const nose = hasDoor ? y - 340 : y - 14;
  return (
    <>
      {hasDoor && <span class="map-spot map-door-light" style={{ '--x': x, '--y': y }} />}
      {hasDoor && <Sprite name="map/organ-door" x={x} y={y} />}
      <Sprite name="map/loft" x={x} y={nose} scale={scale} />
      <Sprite name="map/organist-head" class="sways" x={x} y={nose - 8} scale={scale * 1.24} />
      {[-1, 1].map((side) => (
        <Sprite
          key={side}
          name="map/organist-hand"
          class={side < 0 ? 'plays mirrored' : 'plays'}
          x={x + side * 205 * scale}
          y={nose + 74 * scale}
          scale={scale}
          lag={side + 1.3}
        />
      ))}
    </>
  );
}
