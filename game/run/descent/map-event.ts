import type { Effect } from '../effect';
import type { Pattern } from '../pattern';
import type { Battle } from './battle';
import type { Descent } from './descent';

/** What a choice does to the run. */
export interface Outcome {
  readonly line: string;
  /** A loss of health never kills. */
  readonly hp?: number;
  readonly maxHp?: number;
  readonly sparks?: number;
  /** A relic by its id, and so many more by chance, none of them a curse. */
  readonly relicId?: string;
  readonly randomRelics?: number;
  /** The relic that was found last is given up. */
  readonly losesRelic?: boolean;
  /** The oldest curse is given up. */
  readonly liftsCurse?: boolean;
  /** So many of the relics that are held are tempered, the oldest first. */
  readonly tempers?: number;
  readonly mark?: string;
  readonly clearsMark?: string;
  /** It is held against the player later. */
  readonly isMisdeed?: boolean;
}

export interface EventChoice {
  readonly id: string;
  readonly label: string;
  /** Exactly what it costs and gives. */
  readonly terms: string;
  /** Without this, it is always shown. */
  isShown?(descent: Descent): boolean;
  /** Why it cannot be taken, or null if it can. */
  obstacle?(descent: Descent): string | null;
  readonly outcome: Outcome;
  /** A wave to dodge first. With more hits than are allowed, `failure` follows instead. */
  readonly trial?: {
    readonly pattern: Pattern;
    readonly allowedHits: number;
    readonly failure: Outcome;
  };
}

/** What a mark that an event has left does to the battle with that act's boss. */
export interface Omen extends Effect<Battle> {
  readonly line: string;
  /** It makes the battle harder, in some way at least. */
  readonly hasPrice?: boolean;
}

/** A drawn scene with a dilemma. */
export interface MapEvent {
  readonly id: string;
  readonly title: string;
  lines(descent: Descent): readonly string[];
  readonly choices: readonly EventChoice[];
}
