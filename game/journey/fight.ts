import type { Random } from '../core/random';
import type { Character, Stats } from './character';
import type { Effect, Form, Status } from './effect';
import type { Force, Technique } from './technique';

export type Side = 'party' | 'foes';

export interface Held {
  readonly status: Status;
  /** The holder's own turns that are left. */
  readonly turns: number;
  readonly stacks: number;
}

/** What a foe will do next. It acts once `wait` more of its turns have passed. */
export interface Intent {
  readonly technique: Technique;
  readonly targetId: number;
  readonly wait: number;
}

/** Its fields are replaced and never changed in place, so a shallow copy is a whole one. */
export interface Fighter {
  /** Its place in the fight's list. The hero is 0. */
  readonly id: number;
  readonly side: Side;
  readonly character: Character;
  /** Two of a kind are told apart by a letter. */
  readonly name: string;
  readonly stats: Stats;
  readonly techniques: readonly Technique[];
  hp: number;
  ki: number;
  held: readonly Held[];
  form: Form | null;
  intent: Intent | null;
  /** What it last spent a turn on. */
  last: Technique | null;
  /** How many turns it has had, and the turn on which each resting technique is ready. */
  turn: number;
  readyOn: Readonly<Record<string, number>>;
}

/** How a blow fared against its victim's effects. */
export type Verdict = 'plain' | 'weak' | 'resisted' | 'avoided';

export interface Hit {
  readonly kind: 'hit';
  readonly fighter: number;
  readonly attacker: number;
  readonly damage: number;
  readonly force: Force;
  readonly verdict: Verdict;
  readonly isCritical: boolean;
}

export type FightEvent =
  | Hit
  | ({ readonly fighter: number } & (
      | {
          readonly kind: 'used';
          readonly technique: Technique;
          readonly targets: readonly number[];
        }
      | { readonly kind: 'woundUp'; readonly technique: Technique }
      | { readonly kind: 'wounded'; readonly damage: number; readonly cause: Effect }
      | { readonly kind: 'healed' | 'kiShifted'; readonly amount: number }
      | { readonly kind: 'gained' | 'skipped'; readonly status: Status }
      | { readonly kind: 'covered'; readonly ward: number }
      | { readonly kind: 'transformed'; readonly form: Form | null }
      | { readonly kind: 'noted'; readonly text: string }
      | { readonly kind: 'fell' | 'revived' }
    ));

export interface Fight {
  readonly fighters: readonly Fighter[];
  /** The share of damage that the party takes, and its chance of a critical hit. */
  readonly damageTaken: number;
  readonly criticalChance: number;
  /** Null in a fight that is only a forecast, where every roll is average. */
  readonly random: Random | null;
  /** Who acts, in order. The first has the turn, and then goes to the back. */
  queue: readonly number[];
  /** A turn opens by itself. A fighter may change form once before acting. */
  phase: 'opening' | 'acting' | 'transformed';
  bag: Readonly<Record<string, number>>;
  outcome: 'won' | 'lost' | null;
  /** Those of the step that is being taken. */
  events: FightEvent[];
}

export interface Command {
  readonly techniqueId: string;
  readonly targetId: number;
}
