// Figures: bullets that keep their places in a shape, while the shape is carried along a path.

import { cos, lerp, magnitude, type Point, sin } from '../../../../core/maths';
import { toSeconds } from '../../../../core/time';
import { isInsideArena } from '../../../arena';
import { around, BAR, CENTRE, circle, ORB, toward } from '../../../content/pattern-kit';
import type { Shot, Wave } from '../../../pattern';
import { GILDED_RADIUS, type Member } from '../../formation';

/** A path is looked up only this often, and followed in straight lines between. */
const LEG_TICKS = 3;
const WARNING_SECONDS = 0.6;

interface Pose extends Point {
  /** In radians, anticlockwise. */
  readonly turn?: number;
}

/** Where a figure is, so many seconds into its flight. It must not look at the wave. */
export type Path = (seconds: number) => Pose;

export const BEAD = { shape: ORB } as const;
export const GILT = { shape: ORB, radius: GILDED_RADIUS } as const;

export function placed({ x, y, turn = 0 }: Pose, part: Point): Point {
  if (turn === 0) return { x: x + part.x, y: y + part.y };
  const [alongX, alongY] = [cos(turn), sin(turn)];
  return { x: x + part.x * alongX - part.y * alongY, y: y + part.x * alongY + part.y * alongX };
}

/** One bullet on a path. Where `member` has a place, that is from the path. */
export function along(path: Path, member: Partial<Member>): Shot {
  const { x = 0, y = 0, facing, spine } = member;
  const placeAt = (ticks: number) => placed(path(toSeconds(ticks)), { x, y });
  const facingAt = (seconds: number) => (facing ?? 0) + (path(seconds).turn ?? 0);
  const [start, next] = [placeAt(0), placeAt(LEG_TICKS)];
  // A long shot with a speed would be set back behind its wall, and so out of its figure.
  const isLaunched = !spine || isInsideArena(start);
  return {
    warning: WARNING_SECONDS,
    ...member,
    ...start,
    heading: toward(start, next),
    speed: isLaunched ? distance(start, next) / toSeconds(LEG_TICKS) : 0,
    facing: facing === undefined ? undefined : facingAt(0),
    script(bullet) {
      const flown = bullet.ticks - 1;
      if (flown % LEG_TICKS === 0) {
        const goal = placeAt(flown + LEG_TICKS);
        bullet.follow(goal.x, goal.y, LEG_TICKS);
      }
      if (facing !== undefined) bullet.face(facingAt(bullet.seconds));
    },
  };
}

/** `shared` is for every member: a figure that starts outside the arena needs a `life`. */
export function carry(wave: Wave, path: Path, members: readonly Member[], shared: Partial<Member>) {
  for (const member of members) wave.fire(along(path, { ...shared, ...member }));
}

/** A figure that stays where it is put. */
export function lay(wave: Wave, pose: Pose, members: readonly Member[], shared: Partial<Member>) {
  for (const member of members) {
    const facing = (member.facing ?? 0) + (pose.turn ?? 0);
    wave.fire({ ...shared, ...member, ...placed(pose, member), facing });
  }
}

/** A straight path, with the figure facing along it. */
export function glide(from: Point, heading: number, speed: number): Path {
  return (seconds) => ({ ...around(from, heading, speed * seconds), turn: heading });
}

export function distance(from: Point, to: Point): number {
  return magnitude(to.x - from.x, to.y - from.y);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

export function rod(from: Point, to: Point, radius = 0.09): Member {
  const spine = distance(from, to) / 2;
  return { ...between(from, to, 0.5), shape: BAR, facing: toward(from, to), spine, radius };
}

/** Every other bead is gilded. */
export function hoop(count: number, radius: number, first = 0): Member[] {
  return circle(count, first).map((angle, index) => ({
    ...around(CENTRE, angle, radius),
    ...(index % 2 === 0 ? BEAD : GILT),
  }));
}

/** 0, 1, 2… up to, but not including, `count`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
