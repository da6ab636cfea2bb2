// What Run, Storm and Duel have in common: setup + inputs → state + events.

import type { InputFrame } from './input-frame';

/** For the first player's side. */
export type Result = 'won' | 'lost';

export interface Stamp {
  readonly tick: number;
  /** The same when a tick is played again, so that what was heard once need not be heard twice. */
  readonly id: string;
}

/** An event names its actors by id, and never changes, so it can be kept. */
export type Stamped<Event> = Event & Stamp;

export interface Simulation<Setup, State, Event> {
  /** It rises with any change that could alter how a fight plays out. */
  readonly rulesVersion: number;
  create(setup: Setup): State;
  /** One tick, with one input for each person. Bots are part of the state, and take none. */
  step(state: State, inputs: readonly InputFrame[]): readonly Stamped<Event>[];
  /** Stepping either leaves the other as it was. They share their content, which never changes. */
  clone(state: State): State;
  /** Of all that can affect the future, and of no words. */
  hash(state: State): number;
  /** Null until the deciding blow. A fight can be stepped beyond that, while it winds down. */
  result(state: State): Result | null;
  /** Whether what the players do counts just now, as it does not in an intro or between rounds. */
  isUnderWay(state: State): boolean;
  /** Whether this tick is one of a great moment, which is shown slowly. */
  isSlowMotion(state: State): boolean;
}

export function stampEvents<Event extends { readonly kind: string }>(
  tick: number,
  events: readonly Event[],
): Stamped<Event>[] {
  return events.map((event, index) => {
    const earlier = events.slice(0, index).filter(({ kind }) => kind === event.kind).length;
    return { ...event, tick, id: `${tick} ${event.kind} ${earlier}` };
  });
}
