import type { Person, Stats } from './character';
import type { Technique } from './technique';

/** What one rank adds to the whole party. Health and power are shares, and the rest are points. */
export interface Boons extends Stats {
  readonly startingKi: number;
  readonly criticalChance: number;
  readonly coin: number;
}

/** Anything that Coin buys. The save counts how many of each are owned. */
export interface Ware {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly kind: 'lesson' | 'drill' | 'item' | 'upgrade';
  /** Each rank of a drill or upgrade costs this much more than the last. */
  readonly price: number;
  readonly limit: number;
  /** How many stages must have been cleared. */
  readonly opensAfter: number;
  readonly technique?: Technique;
  readonly boons?: Partial<Boons>;
}

export interface Seller extends Person {
  readonly title: string;
  readonly greeting: string;
  readonly opensAfter: number;
  readonly wares: readonly Ware[];
}

export function wareOf(
  kind: 'lesson' | 'item',
  technique: Technique,
  price: number,
  opensAfter: number,
  limit = 1,
): Ware {
  const { id, name, text } = technique;
  return { id, name, text, kind, price, limit, opensAfter, technique };
}
