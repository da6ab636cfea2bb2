import type { Effect, EffectState } from '../effect';
import type { SoulShift } from '../pattern';
import type { Battle } from './battle';

export type Family = 'nerve' | 'tempo' | 'scars' | 'orbit' | 'shift' | 'curse' | 'keepsake';

/** What one relic makes and another runs on. An offer shows these links. */
export type Fuel = 'grazes' | 'perfects' | 'resolve' | 'scraps' | 'shifts' | 'wounds' | 'blows';

/** How a relic is seen to act: a glint on the soul, a ring that clears, or shards that fly. */
export type RelicLook = 'glint' | 'burst' | 'shock' | 'shards' | 'bite' | 'slow' | 'ward' | 'mend';

export interface Relic extends Effect<Battle> {
  readonly id: string;
  readonly name: string;
  readonly family: Family;
  /** As it is found, and once it is tempered. */
  readonly power: readonly [base: number, tempered: number];
  /** One line, which is exactly true. */
  describe(power: number): string;
  readonly makes?: readonly Fuel[];
  readonly uses?: readonly Fuel[];
  /** It does nothing alone, so it is offered only once something makes what it uses. */
  readonly needsFeeding?: boolean;
  /** With any of these held, every second wave of a foe's is one of the shifts that they invite. */
  readonly invites?: readonly SoulShift[];
  /** A mote circles the soul while its state is on, and is hungry while its timer is at zero. */
  readonly hasMote?: boolean;
  /** Its streak or counter, for the corner of its icon. Empty when there is nothing to tell. */
  badge?(own: Pick<EffectState, 'count'>, power: number): string;
}
