import type { PastRun } from './past-run';

/** He keeps the fire in, and tells the story while there is nobody else to. */
export const PEDLAR_ID = 'pedlar';

/** A few lines of the story, which whoever is at the fire tells between them. */
export interface Chapter {
  readonly id: string;
  readonly title: string;
  /** It waits until a run has entered this many nodes. */
  readonly reach: number;
  readonly lines: readonly string[];
}

/** Something that a guest may say about the last run. */
export interface Remark {
  readonly id: string;
  readonly text: string;
  fits(run: PastRun, speakerId: string): boolean;
}
