import type { ComponentChildren } from 'preact';
import { FighterStill } from '../parts/fighter-still';
import { Stand } from '../parts/sprite';
import { FIRE, FORESHORTENING, RING, type Seat } from './seats';

const FIRELIGHT = '#ffc060';
/** In heights of the figure that casts it. */
const SHADOW_LENGTH = 1.5;

interface CamperProps extends Seat {
  id: string;
  /** Its index among the seats. */
  place: number;
}

function poseOf({ id, place, x }: CamperProps) {
  return {
    fighterId: id,
    facing: x < FIRE.x ? 1 : -1,
    pixels: place === 0 ? 512 : 256,
    stance: place > 0 && place < RING.length ? 'sitting' : 'standing',
    expression: place % 3 ? 'glad' : 'calm',
  } as const;
}

/** A figure that faces the fire and is lit by it. */
export function Camper({ children, ...camper }: CamperProps & { children: ComponentChildren }) {
  const { x, y, size, place } = camper;
  const row = place < RING.length ? 'in-ring' : 'far-off';
  return (
    <Stand x={x} y={y} size={size} class={`camper ${row}`} lag={place * 0.37}>
      <FighterStill {...poseOf(camper)} litBy={FIRELIGHT} isByFire class="breathes" />
      {children}
    </Stand>
  );
}

/** The same figure, laid on the ground with its head away from the fire. */
export function LongShadow(camper: CamperProps) {
  const { x, y, size } = camper;
  const away = Math.atan2((y - FIRE.y) / FORESHORTENING, x - FIRE.x);
  const [across, down] = [Math.cos(away), Math.sin(away)];
  const width = [-down, across * FORESHORTENING];
  const height = [across, down * FORESHORTENING].map((part) => -part * SHADOW_LENGTH);
  return (
    <Stand x={x} y={y} size={size} class="long-shadow">
      <span style={{ transform: `matrix(${width}, ${height}, 0, 0)` }}>
        <FighterStill {...poseOf(camper)} />
      </span>
    </Stand>
  );
}
