import { magnitude, type Point } from './maths';

/** The value of a fully tilted axis. */
export const FULL_TILT = 127;

/** All that a simulation learns about the player in one tick. Every field is a whole number. */
export interface InputFrame {
  /** From −FULL_TILT to FULL_TILT; right is positive. */
  readonly x: number;
  /** From −FULL_TILT to FULL_TILT; up is positive. */
  readonly y: number;
  /** One bit for each of the mode's buttons that is down. */
  readonly held: number;
  /** One bit for each button that went down since the last tick, even if it is up again. */
  readonly pressed: number;
  /** Where a second stick or the mouse points, if one does, on the same axes and scale. */
  readonly aim?: Point;
}

export const NO_INPUT: InputFrame = { x: 0, y: 0, held: 0, pressed: 0 };

export function quantiseAxis(value: number): number {
  // Adding zero turns −0 into 0, so equal frames are also equal bit for bit.
  return Math.round(Math.max(-1, Math.min(1, value)) * FULL_TILT) + 0;
}

/** The frame's direction, never longer than 1, so that a diagonal is no faster. */
export function steering({ x, y }: InputFrame): Point {
  const scale = Math.max(FULL_TILT, magnitude(x, y));
  return { x: x / scale, y: y / scale };
}
