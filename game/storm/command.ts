import type { InputFrame } from '../core/input-frame';
import type { Point } from '../core/maths';

export const BUTTON = { light: 1, heavy: 2, block: 4, dodge: 8, ability: 16 } as const;

/** What a player, or a computer player, does in one tick. Up is north, which is −z. */
export interface Command extends InputFrame {
  /** Where a bow points, on the same axes and scale as `x` and `y`. */
  readonly aim?: Point;
}
