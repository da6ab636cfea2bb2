import type { V3 } from '../body/vector';
import type { Fighter } from './fight';
import type { Force } from './technique';

/** Where two fighters met, and the yaw that the blow travelled in. */
export interface Contact {
  readonly attacker: Fighter;
  readonly victim: Fighter;
  readonly at: V3;
  readonly way: number;
}

export interface Hit extends Contact {
  readonly kind: 'hit';
  readonly damage: number;
  readonly force: Force;
  readonly kills: boolean;
}

export type FightEvent =
  | Hit
  | (Contact & { readonly kind: 'blocked' | 'guardBroken' | 'parried' | 'evaded' })
  | { readonly kind: 'swung'; readonly fighter: Fighter; readonly force: Force }
  | { readonly kind: 'poisoned'; readonly fighter: Fighter; readonly damage: number }
  | { readonly kind: 'shock'; readonly at: V3; readonly radius: number }
  | {
      readonly kind:
        | 'glinted'
        | 'dodged'
        | 'drew'
        | 'loosed'
        | 'changedForm'
        | 'roared'
        | 'smoked'
        | 'ghostBegan'
        | 'ghostEnded'
        | 'tookOver';
      readonly fighter: Fighter;
    }
  | { readonly kind: 'intro' | 'fight' | 'lull' | 'over' | 'learnt' };
