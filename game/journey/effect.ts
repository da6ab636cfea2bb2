import type { Fight, Fighter } from './fight';
import type { Blow, Technique } from './technique';

export interface Exchange {
  readonly attacker: Fighter;
  readonly victim: Fighter;
  readonly technique: Technique;
  readonly blow: Blow;
}

/** Anything that bends the rules for one fighter: a trait, a form or a status. */
export interface Effect {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** These two scale damage. They must change nothing, for forecasts call them too. */
  dealt?(exchange: Exchange): number;
  taken?(exchange: Exchange): number;
  afterDealing?(fight: Fight, exchange: Exchange, damage: number): void;
  afterTaking?(fight: Fight, exchange: Exchange, damage: number): void;
  afterFriendFalls?(fight: Fight, self: Fighter): void;
  onFight?(fight: Fight, self: Fighter): void;
  /** As its holder's turn opens. */
  onTurn?(fight: Fight, self: Fighter): void;
  /** Whether its holder steps in front of a blow that is meant for a friend. */
  covers?(friend: Fighter): boolean;
  /** The statuses that it keeps off. */
  wards?(status: Status): boolean;
  /** What it is about to do, when that matters more than its holder's intent. */
  foretells?(self: Fighter): string | null;
  /** Scales what skills cost. */
  readonly kiCost?: number;
}

export interface Status extends Effect {
  /** To a computer player, for each turn and stack, in plain attacks. Below zero it is harmful. */
  readonly worth: number;
  /** It ends as its holder's next turn opens. The others count down as each turn closes. */
  readonly isStance?: boolean;
  readonly skipsTurn?: boolean;
  readonly sealsSkills?: boolean;
  /** Its holder can do nothing but these. */
  readonly only?: readonly Technique[];
  /** The most stacks that it can grow to, at one a turn. */
  readonly most?: number;
  /** Its stacks as the player should read them. */
  tally?(stacks: number, self: Fighter): string;
  /** What its holder gains when it runs out. */
  readonly leaves?: Dose;
}

/** A status, and for how many of its holder's turns. */
export type Dose = readonly [status: Status, turns: number];

export interface Form extends Effect {
  /** Scales all damage dealt. */
  readonly might: number;
  /** In ki: once, and then as each turn opens. */
  readonly entry: number;
  readonly upkeep: number;
}
