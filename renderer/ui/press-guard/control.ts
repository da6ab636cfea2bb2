/** What the guards know of the control that a press lands on. Times are the events' own, in ms. */
export interface Control {
  /** Only ever compared. */
  readonly id: unknown;
  /** When it appeared or was uncovered. */
  readonly shownAt: number;
  /** When it last did so by itself, and not as the immediate answer to a press. */
  readonly arrivedAt: number;
  /** When a late answer to a press on it changed its words. */
  readonly rewordedAt: number;
  /** Every press on it counts, however fast they come. */
  readonly repeats: boolean;
  /** Keys and pads may run through it, from a control before it. */
  readonly isQuick: boolean;
}

export const NEVER = Number.NEGATIVE_INFINITY;
