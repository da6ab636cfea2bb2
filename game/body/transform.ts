import { cos, RADIANS_PER_DEGREE, sin } from '../core/maths';
import { across, add, carry, combine, cross, mix, normalise, type V3, ZERO } from './vector';

/** A position with three axes: x to the left, y up and z forward. */
export interface Transform {
  readonly at: V3;
  readonly x: V3;
  readonly y: V3;
  readonly z: V3;
}

export const ORIGIN: Transform = { at: ZERO, x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };

export function direction({ x, y, z }: Transform, local: V3): V3 {
  return [
    x[0] * local[0] + y[0] * local[1] + z[0] * local[2],
    x[1] * local[0] + y[1] * local[1] + z[1] * local[2],
    x[2] * local[0] + y[2] * local[1] + z[2] * local[2],
  ];
}

export function point(frame: Transform, local: V3): V3 {
  return add(frame.at, direction(frame, local));
}

export function movedTo({ x, y, z }: Transform, at: V3): Transform {
  return { at, x, y, z };
}

export function shift(frame: Transform, local: V3): Transform {
  return movedTo(frame, point(frame, local));
}

export function aim(at: V3, up: V3, forward: V3): Transform {
  const y = normalise(up);
  const z = across(forward, y);
  return { at, x: cross(y, z), y, z };
}

export function between(a: Transform, b: Transform, share: number, at: V3): Transform {
  return aim(at, mix(a.y, b.y, share), mix(a.z, b.z, share));
}

/** Follows `limb` by the shortest turn from `rest`, and takes only a share of its twist. */
export function follow(rest: Transform, limb: Transform, twist: number): Transform {
  return aim(limb.at, limb.y, mix(carry(rest.z, rest.y, limb.y), limb.z, twist));
}

/** Turns two axes in their own plane, the first towards the second. */
export function rotatePair(a: V3, b: V3, degrees: number): [V3, V3] {
  if (degrees === 0) return [a, b];
  const sine = sin(degrees * RADIANS_PER_DEGREE);
  const cosine = cos(degrees * RADIANS_PER_DEGREE);
  return [combine(a, cosine, b, sine), combine(b, cosine, a, -sine)];
}

/** In degrees: yaw turns left, then pitch leans forward, then roll leans right. */
export function turn(frame: Transform, angles: V3): Transform {
  const yawed = rotatePair(frame.z, frame.x, angles[0]);
  const pitched = rotatePair(frame.y, yawed[0], angles[1]);
  const rolled = rotatePair(yawed[1], pitched[0], angles[2]);
  return { at: frame.at, x: rolled[0], y: rolled[1], z: pitched[1] };
}

/** Turns a point to the left about the vertical. */
export function yawed(a: V3, degrees: number): V3 {
  return degrees === 0 ? a : direction(turn(ORIGIN, [degrees, 0, 0]), a);
}
