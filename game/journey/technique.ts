import type { Dose, Form } from './effect';
import type { Fight, Fighter } from './fight';

export type ActionKind = 'attack' | 'charge' | 'skill' | 'item' | 'transform' | 'guard';

/** Seen from the user's side: a foe's "friend" is another foe. */
export type Reach = 'enemy' | 'enemies' | 'friend' | 'other' | 'friends' | 'self' | 'fallen';

/** All but a strike are made of ki. */
export type Force = 'strike' | 'bolt' | 'beam' | 'sun';

export interface Blow {
  readonly force: Force;
  /** Of each hit, in plain attacks. */
  readonly power: number;
  readonly hits?: number;
  /** It ignores defence. */
  readonly pierces?: boolean;
  /** A share of the victim's full health, in place of the attacker's power. */
  readonly share?: number;
}

/** Anything that a turn can be spent on. Its parts apply to each target in this order. */
export interface Technique {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly kind: ActionKind;
  readonly reach: Reach;
  /** What it costs. Foes pay nothing, and are held back by `rest`. */
  readonly ki: number;
  /** The user's turns that must pass before it is used again. */
  readonly rest?: number;
  /** A foe's turns spent on it beforehand. A stun breaks it off. */
  readonly windUp?: number;
  readonly blow?: Blow;
  /** A share of full health. On the fallen, it revives. */
  readonly heals?: number;
  readonly cleanses?: boolean;
  /** The ki that each target gains or loses, and that the user gains. */
  readonly shiftsKi?: number;
  readonly earnsKi?: number;
  /** A blow that is avoided gives nothing. */
  readonly gives?: readonly Dose[];
  readonly becomes?: Form | null;
  /** For a blow that depends on its user's state: scales it. */
  swell?(user: Fighter): number;
  /** Why the user cannot just now, beyond the usual reasons. */
  refuses?(user: Fighter): string | null;
  after?(fight: Fight, user: Fighter): void;
}

export function isAimed({ reach }: Technique): boolean {
  return reach === 'enemy' || reach === 'friend' || reach === 'other' || reach === 'fallen';
}

export function isHostile({ reach }: Technique): boolean {
  return reach === 'enemy' || reach === 'enemies';
}
