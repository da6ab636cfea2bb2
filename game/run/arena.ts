import { clamp, type Point } from '../core/maths';

export interface Box extends Point {
  halfWidth: number;
  halfHeight: number;
}

/** In units. The origin is its centre, and y points up. A pattern may pen the soul in less. */
export const ARENA: Readonly<Box> = { x: 0, y: 0, halfWidth: 5, halfHeight: 3.5 };

/** How far inside the walls the soul's centre stays, in units. */
export const WALL_MARGIN = 0.25;

/** What the arena itself does to the soul. */
export interface Ground {
  /** It carries the soul to the right, in units a second. */
  readonly drift: number;
  /** It carries the soul anticlockwise about the middle, in radians a second. */
  readonly spin: number;
  /** A soul that leaves by one side wall comes in by the other. */
  readonly wraps: boolean;
  /** The soul can go no further than `length` from this point. */
  readonly tether: Readonly<Point & { length: number }> | null;
}

export const FIRM_GROUND: Ground = { drift: 0, spin: 0, wraps: false, tether: null };

/** Keeps a box within `reach` of the middle: it is pushed in, and cut only if it must be. */
export function narrow(box: Box, reach: number): void {
  box.halfWidth = Math.min(box.halfWidth, reach);
  box.x = clamp(box.x, box.halfWidth - reach, reach - box.halfWidth);
}

export function isInsideArena({ x, y }: Point): boolean {
  return Math.abs(x) < ARENA.halfWidth && Math.abs(y) < ARENA.halfHeight;
}
