import { cos, RADIANS_PER_DEGREE, sin } from '../core/maths';
import { allocateTransform, allocateVector } from './frame-allocator';
import { across, add, carry, cross, mix, normalise, type V3, vector, ZERO } from './vector';

/** A position with three axes: x to the left, y up and z forward. */
export interface Transform {
  readonly at: V3;
  readonly x: V3;
  readonly y: V3;
  readonly z: V3;
}

export const ORIGIN: Transform = { at: ZERO, x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };

export function transform(at: V3, x: V3, y: V3, z: V3): Transform {
  const out = allocateTransform();
  out.at = at;
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}

export function direction({ x, y, z }: Transform, local: V3): V3 {
  const out = allocateVector();
  out[0] = x[0] * local[0] + y[0] * local[1] + z[0] * local[2];
  out[1] = x[1] * local[0] + y[1] * local[1] + z[1] * local[2];
  out[2] = x[2] * local[0] + y[2] * local[1] + z[2] * local[2];
  return out;
}

export function point(frame: Transform, local: V3): V3 {
  return add(frame.at, direction(frame, local));
}

export function movedTo({ x, y, z }: Transform, at: V3): Transform {
  return transform(at, x, y, z);
}

export function shift(frame: Transform, local: V3): Transform {
  return movedTo(frame, point(frame, local));
}

export function aim(at: V3, up: V3, forward: V3): Transform {
  const y = normalise(up);
  const z = across(forward, y);
  return transform(at, cross(y, z), y, z);
}

export function between(a: Transform, b: Transform, share: number, at: V3): Transform {
  return aim(at, mix(a.y, b.y, share), mix(a.z, b.z, share));
}

/** Follows `limb` by the shortest turn from `rest`, and takes only a share of its twist. */
export function follow(rest: Transform, limb: Transform, twist: number): Transform {
  return aim(limb.at, limb.y, mix(carry(rest.z, rest.y, limb.y), limb.z, twist));
}

/** Turns two axes in their own plane, the first towards the second. They come back as x and y. */
export function rotatePair(a: V3, b: V3, degrees: number): Pick<Transform, 'x' | 'y'> {
  if (degrees === 0) return transform(ZERO, a, b, ZERO);
  const sine = sin(degrees * RADIANS_PER_DEGREE);
  const cosine = cos(degrees * RADIANS_PER_DEGREE);
  const x = allocateVector();
  const y = allocateVector();
  for (let axis = 0; axis < 3; axis++) {
    x[axis] = a[axis] * cosine + b[axis] * sine;
    y[axis] = b[axis] * cosine - a[axis] * sine;
  }
  return transform(ZERO, x, y, ZERO);
}

/** In degrees: yaw turns left, then pitch leans forward, then roll leans right. */
export function turn(frame: Transform, angles: V3): Transform {
  const yawed = rotatePair(frame.z, frame.x, angles[0]);
  const pitched = rotatePair(frame.y, yawed.x, angles[1]);
  const rolled = rotatePair(yawed.y, pitched.x, angles[2]);
  return transform(frame.at, rolled.x, rolled.y, pitched.y);
}

/** Turns a point to the left about the vertical. */
export function yawed(a: V3, degrees: number): V3 {
  return degrees === 0 ? a : direction(turn(ORIGIN, vector(degrees, 0, 0)), a);
}
