import type { Point } from '../core/maths';
import type { Side } from './fight';
import type { Perk } from './item';
import type { Force, Technique } from './technique';

export interface Hit {
  readonly kind: 'hit';
  readonly attackerId: Side;
  readonly victimId: Side;
  readonly at: Point;
  readonly source: Technique['source'];
  readonly force: Force;
  readonly damage: number;
  readonly isHead: boolean;
  readonly isCrit: boolean;
  readonly isShock: boolean;
  /** A Bastion swing went on regardless. */
  readonly isShrugged: boolean;
  readonly breaksGuard: boolean;
}

export type FightEvent =
  | Hit
  | {
      readonly kind: 'blocked';
      readonly attackerId: Side;
      readonly victimId: Side;
      readonly at: Point;
      readonly source: Technique['source'];
    }
  | { readonly kind: 'swung'; readonly fighterId: Side; readonly technique: Technique }
  | { readonly kind: 'perk'; readonly fighterId: Side; readonly perk: Perk }
  | {
      readonly kind:
        | 'moved'
        | 'seized'
        | 'landed'
        | 'charged'
        | 'flowing'
        | 'shadowBegan'
        | 'shadowEnded'
        | 'pickedUp';
      readonly fighterId: Side;
    }
  | { readonly kind: 'roundBegan' | 'fight' | 'over' }
  | { readonly kind: 'roundEnded'; readonly winner: Side; readonly isTimeUp: boolean };
