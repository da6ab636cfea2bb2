import type { Battle, Unit } from '../battle';
import type { Technique } from '../technique';
import { imagine } from './create-battle';
import { perform } from './perform';

/**
 * What a technique would take from each fighter that it hits, on average rolls. It is played out,
 * so it allows for a guard who steps in, and for a defence that changes between hits.
 */
export function foresee(
  battle: Battle,
  user: Unit,
  technique: Technique,
  aimedAt: Unit,
): Map<number, number> {
  const future = imagine(battle);
  perform(future, future.units[user.id], technique, future.units[aimedAt.id]);
  const taken = new Map<number, number>();
  for (const event of future.events)
    if (event.kind === 'hit' && event.attacker === user.id)
      taken.set(event.unit, (taken.get(event.unit) ?? 0) + event.damage);
  return taken;
}
