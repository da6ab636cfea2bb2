import type { V3 } from '../body/vector';
import type { Force } from './technique';

/** Where two fighters met, and the yaw that the blow travelled in. */
export interface Contact {
  readonly attackerId: number;
  readonly victimId: number;
  readonly at: V3;
  readonly way: number;
}

/** Whom an event is about, and where they stood. A double is gone by the end of the tick. */
export interface Subject {
  readonly fighterId: number;
  readonly at: V3;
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
  | (Subject & { readonly kind: 'swung'; readonly force: Force })
  | (Subject & { readonly kind: 'poisoned'; readonly damage: number })
  | (Subject & {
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
    })
  | { readonly kind: 'shock'; readonly at: V3; readonly radius: number }
  | { readonly kind: 'intro' | 'fight' | 'lull' | 'over' | 'learnt' };
