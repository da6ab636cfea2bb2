import { clamp } from '../core/maths';
import { SCRATCH } from './frame-allocator';
import { type Move, sample } from './move';
import { placement } from './placement';
import type { Side } from './skeleton';
import { weaponsOf } from './solve';
import type { Blade } from './stance';
import { point, type Transform } from './transform';
import { add, dot, kept, mix, subtract, type V3 } from './vector';

export type Segment = readonly [from: V3, to: V3];

/** Who is swinging, and where they stand. */
export interface Wielder {
  readonly at: V3;
  readonly yaw: number;
  readonly size: number;
}

/** An upright capsule. */
export interface Trunk {
  readonly x: number;
  readonly z: number;
  readonly bottom: number;
  readonly top: number;
  readonly radius: number;
}

/** The blades in the given hands, in the world, at any moment of a move. */
export function bladesAt(
  move: Move,
  tick: number,
  blade: Blade,
  hands: readonly Side[],
  { at, yaw, size }: Wielder,
): Segment[] {
  return SCRATCH.run(() => {
    const pose = sample(move, tick);
    const place = placement(at, yaw, pose.spin, size);
    const weapons = weaponsOf(pose);
    const along = (weapon: Transform, metres: number) =>
      kept(point(place, add(weapon.at, weapon.y, metres)));
    return hands.map((side) => [along(weapons[side], blade.from), along(weapons[side], blade.to)]);
  });
}

/** The point of a segment that is inside a trunk and nearest its axis, if there is one. */
export function touch([from, to]: Segment, { x, z, bottom, top, radius }: Trunk): V3 | null {
  const run = subtract(to, from);
  const onAxis = (near: V3): V3 => [x, clamp(near[1], bottom, top), z];
  const onSegment = (near: V3) =>
    mix(from, to, clamp(dot(subtract(near, from), run) / (dot(run, run) || 1), 0, 1));
  // Stepping from each line to the nearest point of the other closes in on the nearest pair.
  let nearest = mix(from, to, 0.5);
  for (let pass = 0; pass < 3; pass++) nearest = onSegment(onAxis(nearest));
  const gap = subtract(nearest, onAxis(nearest));
  return dot(gap, gap) <= radius * radius ? nearest : null;
}
