import type { ComponentProps } from 'preact';
import { clamp } from '../../../../../game/core/maths';
import { INK } from '../../art/pen';
import type { CelLight } from '../parts/cel-light';
import { boxOf, FighterStill } from '../parts/fighter-still';
import { Stand } from '../parts/sprite';
import { type Mark, MIDDLE, type Place } from './ending-places';

/** In seconds, between one neighbour's movement and the next's. */
const LAG = 0.37;
const PICTURE_HEIGHT = 720;
/** Of a figure's canvas to one unit of the picture, at the least. */
const FEWEST_PIXELS = 2;
/** A figure this far to one side of the light has it full in the face, or on the back. */
const SIDELONG = 140;

/** The one light of an ending. */
export interface Light extends Omit<CelLight, 'ahead'> {
  readonly x: number;
}

type Look = Pick<ComponentProps<typeof FighterStill>, 'facing' | 'expression' | 'stance' | 'class'>;

interface ActorProps extends Look {
  fighterId: string;
  place: Place;
  light: Light;
  lag?: number;
  lift?: number;
}

/** A figure in an ending's picture, on its shadow. */
export function Actor({ fighterId, place, light, lag, lift = 0, facing = 1, ...look }: ActorProps) {
  const box = boxOf(fighterId, place.unit);
  // A canvas that straddles the screen's pixels is blurred.
  const size = Math.round(box.size / 2) * 2;
  const [x, y] = [MIDDLE + place.x, place.y + box.drop].map(Math.round);
  const pixels = Math.max(FEWEST_PIXELS, (devicePixelRatio * innerHeight) / PICTURE_HEIGHT);
  const aside = clamp((place.x - light.x) / SIDELONG, -1, 1);
  return (
    <>
      <Stand x={x} y={y} size={size}>
        <i class="contact-shadow" style={{ '--aside': aside }} />
      </Stand>
      <Stand x={x} y={y - lift} size={size} lag={lag}>
        <FighterStill
          fighterId={fighterId}
          facing={facing}
          pixels={Math.round(size * pixels)}
          keyline={INK}
          cel={{ ...light, ahead: -aside * facing }}
          {...look}
        />
      </Stand>
    </>
  );
}

interface TroupeProps {
  ids: readonly string[];
  /** One for each, in order. Anybody left over is out of the picture. */
  marks: readonly Mark[];
  light: Light;
  class?: string;
}

/** Glad figures in one light. The nearer stand in front. */
export function Troupe({ ids, marks, ...shared }: TroupeProps) {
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
  return (
    <>
      {cast.map((actor) => (
        <Actor key={actor.lag} {...actor} {...shared} expression="glad" />
      ))}
    </>
  );
}
