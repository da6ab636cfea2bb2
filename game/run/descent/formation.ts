// Formations: bullets that leave one mouth together, and unfold into a figure as they cross the arena.

import { atan2, cos, magnitude, type Point, sin } from '../../core/maths';
import { toSeconds } from '../../core/time';
import type { Script, Shot } from '../pattern';

/** So many bullets curve at once that each is steered only this often. */
export const STEERING_TICKS = 6;
/** A foe's orb of this size is drawn in gold, which sets one part of a figure off from another. */
export const GILDED_RADIUS = 0.135;
/** The same, for a boss's orb. */
export const BOSS_GILDED_RADIUS = 0.17;

export interface Flight {
  readonly mouth: Point;
  /** Where the figure's middle would have set out from, had it flown straight all the way. */
  readonly origin: Point;
  /** Away from the mouth's wall, in units a second. */
  readonly speed: number;
  /** A multiple of `STEERING_TICKS`. */
  readonly unfoldingTicks: number;
  /** In radians a second, anticlockwise. */
  readonly spin?: number;
}

/** One bullet of a figure, placed from its middle. */
export type Member = Omit<Shot, 'heading' | 'speed' | 'script'>;

/** How much of its full size a figure has, so far through its unfolding. It is quickest at first. */
export function unfolded(share: number): number {
  const folded = Math.max(0, 1 - share);
  return 1 - folded * folded;
}

function steering({ mouth, origin, speed, unfoldingTicks, spin = 0 }: Flight, member: Member) {
  const vx = -Math.sign(mouth.x) * speed;
  const [distance, bearing] = [magnitude(member.x, member.y), atan2(member.y, member.x)];
  const script: Script = (bullet) => {
    const ticks = bullet.ticks - 1;
    if (ticks % STEERING_TICKS !== 0) return;
    const seconds = toSeconds(ticks + STEERING_TICKS);
    const share = unfolded((ticks + STEERING_TICKS) / unfoldingTicks);
    const turn = spin * seconds;
    const x = (origin.x - mouth.x + cos(bearing + turn) * distance) * share;
    const y = (origin.y - mouth.y + sin(bearing + turn) * distance) * share;
    bullet.follow(mouth.x + vx * seconds + x, mouth.y + y, STEERING_TICKS);
    if (member.facing !== undefined) bullet.face(member.facing + turn);
    if (spin === 0 && ticks >= unfoldingTicks) bullet.coast();
  };
  return script;
}

/** `flight.mouth` is by a side wall. */
export function formation(flight: Flight, members: readonly Member[]): Shot[] {
  const { mouth, speed } = flight;
  return members.map((member) => ({
    ...member,
    x: mouth.x,
    y: mouth.y,
    heading: mouth.x > 0 ? Math.PI : 0,
    speed,
    script: steering(flight, member),
  }));
}
