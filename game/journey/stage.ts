import type { Ally, Character, Person } from './character';
import type { Form } from './effect';

export type SagaId = 'dawn' | 'zenith' | 'beyond';

/** Each saga's land, and the first of them again: with the tide held out, under the wave, at peace. */
export type LandId = SagaId | 'dry' | 'flood' | 'home';

/** Without a speaker, it is narration. With a land, the scene moves there. */
export type Line = readonly [speaker: Person | null, text: string, land?: LandId];

export interface Stage {
  readonly id: string;
  readonly name: string;
  /** What the tracker says of it. */
  readonly hint: string;
  /** A boss comes first. */
  readonly foes: readonly Character[];
  /** Scales its foes' health and power, on top of their level. */
  readonly menace: number;
  readonly before: readonly Line[];
  /** They stand with Aro before the fight, though they say nothing. */
  readonly onlookers?: readonly Person[];
  /** Told on the first win. */
  readonly after: readonly Line[];
  readonly ally?: Ally;
  readonly form?: Form;
  readonly hasStone?: boolean;
  /** Where it is fought, if not in its own saga's land. */
  readonly setIn?: LandId;
}

export interface Saga {
  readonly id: SagaId;
  readonly name: string;
  readonly land: string;
  readonly stages: readonly Stage[];
}
