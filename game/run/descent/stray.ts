import type { Pattern } from '../pattern';

/** A wave that is no foe's own. It has worked loose from one of the torn worlds. */
export interface Stray extends Pattern {
  /** What is heard of it before it is met, as a whole sentence that fits on a button. */
  readonly rumour: string;
}
