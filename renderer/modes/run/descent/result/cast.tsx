import type { ComponentProps } from 'preact';
import { INK } from '../../art/pen';
import { boxOf, FighterStill } from '../parts/fighter-still';
import { Stand } from '../parts/sprite';
import { type Mark, MIDDLE, type Place } from './ending-places';

/** In seconds, between one neighbour's movement and the next's. */
const LAG = 0.37;
/** Of a figure's canvas, to one unit of the picture. */
const PIXELS = 2;

type Look = Omit<ComponentProps<typeof FighterStill>, 'fighterId' | 'pixels'>;

interface ActorProps extends Look {
  fighterId: string;
  place: Place;
  lag?: number;
  lift?: number;
}

/** A figure in an ending's picture. */
export function Actor({ fighterId, place: { x, y, unit }, lag, lift = 0, ...look }: ActorProps) {
  const { size, drop } = boxOf(fighterId, unit);
  return (
    <Stand x={MIDDLE + x} y={y + drop - lift} size={size} lag={lag} class={lift ? '' : 'grounded'}>
      <FighterStill fighterId={fighterId} pixels={Math.round(size * PIXELS)} {...look} />
    </Stand>
  );
}

/** A low light, beyond everybody. */
export interface Light {
  readonly x: number;
  readonly colour: string;
  /** It rims a figure on both sides, and not only on the side that the figure faces. */
  readonly isBehind: boolean;
}

interface TroupeProps {
  ids: readonly string[];
  /** One for each, in order. Anybody left over is out of the picture. */
  marks: readonly Mark[];
  light: Light;
  class?: string;
}

/** Figures in one light. The nearer stand in front, and all the shadows lie under them. */
export function Troupe({ ids, marks, light, class: className }: TroupeProps) {
  const cast = marks
    .slice(0, ids.length)
    .map(({ facing, stance, lift, ...place }, index) => ({
      fighterId: ids[index],
      lag: index * LAG,
      place,
      facing,
      stance,
      lift,
    }))
    .sort((a, b) => a.place.y - b.place.y);
  const aside = ({ x }: Place) => ({ '--aside': (x - light.x) / MIDDLE });
  return (
    <>
      {cast.map((actor) => (
        <span key={actor.lag} class="cast-shadow" style={aside(actor.place)}>
          <Actor {...actor} lift={0} expression="glad" keyline={INK} />
        </span>
      ))}
      {cast.map((actor) => (
        <Actor
          key={actor.lag}
          {...actor}
          expression="glad"
          keyline={INK}
          litBy={light.colour}
          isAgainstLight={light.isBehind}
          class={className}
        />
      ))}
    </>
  );
}
