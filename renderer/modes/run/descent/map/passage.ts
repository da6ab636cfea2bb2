import type { Point } from '../../../../../game/core/maths';
import type { StairState } from './routes';

/** A way between two landings, as any act is given it to draw. */
export interface Passage {
  readonly key: string;
  /** The middles of the landings, in the order in which they are walked. */
  readonly start: Point;
  readonly end: Point;
  /** Scales its width. */
  readonly bulk: number;
  readonly state: StairState;
  /** It leads to the boss's door, and is lit by it. */
  readonly isLast: boolean;
}

export interface PassagesProps {
  passages: readonly Passage[];
  pixelsPerUnit: number;
}
