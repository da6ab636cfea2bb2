import { atan2, cos, magnitude, sin, wrapAngle } from '../core/maths';

/** A place or a direction on the ground, in metres. x is east and z is south. */
export interface Spot {
  readonly x: number;
  readonly z: number;
}

export function gap(from: Spot, to: Spot): number {
  return magnitude(to.x - from.x, to.z - from.z);
}

/** As a yaw: radians to the left of +z. */
export function bearing(from: Spot, to: Spot): number {
  return atan2(to.x - from.x, to.z - from.z);
}

export function ahead({ x, z }: Spot, yaw: number, metres: number): Spot {
  return { x: x + sin(yaw) * metres, z: z + cos(yaw) * metres };
}

export function angleBetween(yaw: number, other: number): number {
  return Math.abs(wrapAngle(other - yaw));
}

/** The yaw that a stick points in, if it is pushed. */
export function yawOf({ x, y }: { x: number; y: number }): number | null {
  return x === 0 && y === 0 ? null : atan2(x, -y);
}
