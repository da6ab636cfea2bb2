import type { Fight, Fighter } from '../fight';
import type { Technique } from '../technique';
import { forecastCopy } from './create-fight';
import { perform } from './perform';

/**
 * What a technique would take from each fighter that it hits, on average rolls. It is played out,
 * so it allows for a guard who steps in, and for a defence that changes between hits.
 */
export function foresee(
  fight: Fight,
  user: Fighter,
  technique: Technique,
  aimedAt: Fighter,
): Map<number, number> {
  const future = forecastCopy(fight);
  perform(future, future.fighters[user.id], technique, future.fighters[aimedAt.id]);
  const taken = new Map<number, number>();
  for (const event of future.events)
    if (event.kind === 'hit' && event.attacker === user.id)
      taken.set(event.fighter, (taken.get(event.fighter) ?? 0) + event.damage);
  return taken;
}
