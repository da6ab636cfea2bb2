import type { Point } from '../../../../../game/core/maths';
import { FighterStill } from '../parts/fighter-still';
import { Sprite, Stand } from '../parts/sprite';

interface TravellerProps {
  fighterId: string;
  at: Point;
  /** The landing that it is hopping to. */
  bound?: Point;
  onArrive(): void;
}

export function Traveller({ fighterId, at, bound, onArrive }: TravellerProps) {
  const to = bound ?? at;
  return (
    <span
      class="map-spot map-traveller"
      data-hopping={bound !== undefined}
      style={{ '--x': at.x, '--y': at.y, '--dx': to.x - at.x, '--dy': to.y - at.y }}
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && onArrive()}
    >
      <Stand x={-4} y={9} size={118}>
        <FighterStill
          fighterId={fighterId}
          facing={to.x < at.x ? -1 : 1}
          pixels={220}
          class="breathes"
        />
      </Stand>
      <Sprite name="map/soul" class="hovers" x={-4} y={-116} />
    </span>
  );
}
