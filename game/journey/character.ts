import type { Effect } from './effect';
import type { Technique } from './technique';

export interface Stats {
  readonly hp: number;
  readonly ki: number;
  /** The damage of a plain attack, before defence. */
  readonly power: number;
  /** Each point is another 1% of health. */
  readonly defence: number;
  readonly speed: number;
}

/** Anyone who can speak in the story. */
export interface Person {
  readonly id: string;
  readonly name: string;
}

/** Whom a foe likes to hit, beyond what the damage itself suggests. */
export type Temper = 'plain' | 'hunter' | 'bully' | 'spoiler';

export interface Character extends Person {
  /** What it is for, or what to beware of, in a line. */
  readonly about: string;
  /** At level 1. */
  readonly stats: Stats;
  readonly techniques: readonly Technique[];
  readonly traits?: readonly Effect[];
  readonly temper?: Temper;
  /** A boss's fall ends the fight. */
  readonly isBoss?: boolean;
}

export interface Ally extends Character {
  readonly role: string;
  /** What they would wish for. */
  readonly wish: string;
}
