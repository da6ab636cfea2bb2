import type { Meeting } from './foe';
import type { Family } from './relic';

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

/** Something that can be true of a run. */
export type RunTopic =
  // What the speaker had to do with it.
  | ('killedYou' | 'felledMe' | 'sparedMe' | 'playedMe')
  // Where it was lost, or how it was won.
  | ('early' | 'ossuary' | 'playground' | 'seam' | 'trial' | 'gaveUp')
  | ('won' | 'looseEnds' | 'needle' | 'wholeCloth')
  // How it was played, and what it was built on.
  | ('merciless' | 'merciful' | 'laden' | Exclude<Family, 'keepsake'>)
  | ('depth' | 'deep' | 'bottom' | 'daily');

/** One of those, or how a meeting with somebody else ended, such as `spared:blade`. */
export type Topic = RunTopic | `${Meeting}:${string}`;

/** Something that any guest may say about the last run. */
export interface Remark {
  readonly id: string;
  readonly topic: Topic;
  readonly text: string;
}

/** All that one guest has to say in its own voice. A save knows a line by its place or its topic. */
export interface Guest {
  /** In order, whatever has happened. Add only at the end. */
  readonly news: readonly string[];
  /** About the last run. The first that fits is the first said, so rare topics come first. */
  readonly answers: Readonly<Partial<Record<Topic, string>>>;
}
