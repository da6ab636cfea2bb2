import { cos, RADIANS_PER_DEGREE, sin } from '../core/maths';
import { type Transform, transform } from './transform';
import { dot, scale, subtract, type V3, vector } from './vector';

/** A fighter's own space in the world. Its axes are as long as the fighter is large. */
export function placement(
  at: V3,
  yawRadians: number,
  spinDegrees: number,
  size: number,
): Transform {
  const angle = yawRadians + spinDegrees * RADIANS_PER_DEGREE;
  const sine = sin(angle) * size;
  const cosine = cos(angle) * size;
  return transform(at, vector(cosine, 0, -sine), vector(0, size, 0), vector(sine, 0, cosine));
}

export function localDirection({ x, y, z }: Transform, world: V3): V3 {
  return scale(vector(dot(world, x), dot(world, y), dot(world, z)), 1 / dot(y, y));
}

export function localPoint(place: Transform, world: V3): V3 {
  return localDirection(place, subtract(world, place.at));
}
