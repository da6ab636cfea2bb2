import { framesOf, type InputRun } from '../../core/input-log';
import type { Result } from '../../core/simulation';
import type { FightSetup } from '../fight';
import { createFight } from './create-fight';
import { stepFight } from './step-fight';

export type Verdict =
  | { readonly outcome: Result; readonly rounds: readonly [number, number] }
  | { readonly refusal: string };

/**
 * Plays a fight again from its inputs. Every round ends on the clock, so the work is bounded however
 * long the log claims to be, and whatever follows the deciding blow is ignored.
 */
export function verifyFight(
  setup: FightSetup,
  inputs: readonly InputRun[],
  isConceded: boolean,
): Verdict {
  const fight = createFight(setup);
  for (const frame of framesOf(inputs)) {
    stepFight(fight, frame);
    if (fight.outcome) return { outcome: fight.outcome, rounds: fight.rounds };
  }
  return isConceded
    ? { outcome: 'lost', rounds: fight.rounds }
    : { refusal: 'The record of that fight stops before it is decided, so it cannot count.' };
}
