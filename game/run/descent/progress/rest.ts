import type { Descent } from '../descent';
import { changeHp, healingOf, temper, temperable } from './inventory';

const SLEEP_SHARE = 0.45;

export function sleepHealing(descent: Descent): number {
  return healingOf(descent, SLEEP_SHARE);
}

// Either ends the rest.

export function sleep(descent: Descent): Descent {
  if (descent.place.kind !== 'rest') return descent;
  return { ...changeHp(descent, sleepHealing(descent)), place: { kind: 'map' } };
}

export function temperAtRest(descent: Descent, id: string): Descent {
  const isOpen =
    descent.place.kind === 'rest' && temperable(descent).some((held) => held.id === id);
  return isOpen ? { ...temper(descent, id), place: { kind: 'map' } } : descent;
}
