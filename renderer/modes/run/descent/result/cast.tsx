import type { ComponentProps } from 'preact';
import { boxOf, FighterStill } from '../parts/fighter-still';
import { Stand } from '../parts/sprite';
import { MIDDLE, type Place } from './ending-places';

/** In seconds, between one neighbour's movement and the next's. */
const LAG = 0.37;
/** Of a figure's canvas, to one unit of the picture. */
const PIXELS = 2;

type Look = Omit<ComponentProps<typeof FighterStill>, 'fighterId' | 'pixels'>;

interface ActorProps extends Look {
  fighterId: string;
  place: Omit<Place, 'rank'>;
  lag?: number;
}

/** A figure in an ending's picture. */
export function Actor({ fighterId, place: { x, y, unit }, lag, ...look }: ActorProps) {
  const { size, drop } = boxOf(fighterId, unit);
  return (
    <Stand x={MIDDLE + x} y={y + drop} size={size} lag={lag} class="grounded">
      <FighterStill fighterId={fighterId} pixels={Math.round(size * PIXELS)} {...look} />
    </Stand>
  );
}

interface CrowdProps extends Look {
  ids: readonly string[];
  placeOf(index: number): Place;
}

/** All look toward the middle, and the nearer stand in front. */
export function Crowd({ ids, placeOf, ...look }: CrowdProps) {
  return (
    <>
      {ids
        .map((id, index) => ({ id, lag: index * LAG, place: placeOf(index) }))
        .sort((a, b) => b.place.rank - a.place.rank)
        .map(({ id, lag, place }) => (
          <span
            key={id}
            class="in-crowd"
            style={{
              '--across': place.x / MIDDLE,
              '--far': Math.abs(place.x) / MIDDLE + place.rank,
            }}
          >
            <Actor
              fighterId={id}
              place={place}
              lag={lag}
              facing={place.x < 0 ? 1 : -1}
              expression="glad"
              {...look}
            />
          </span>
        ))}
    </>
  );
}
