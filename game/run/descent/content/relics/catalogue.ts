import type { HeldRelic } from '../../descent';
import type { Relic } from '../../relic';
import { FOES } from '../bestiary';
import { CURSES } from './curses';
import { keepsakeOf } from './keepsake';
import { NERVE } from './nerve';
import { ORBIT } from './orbit';
import { SCARS } from './scars';
import { SHIFT } from './shift';
import { TEMPO } from './tempo';

/** Those that can be found or bought. */
export const RELICS: readonly Relic[] = [NERVE, TEMPO, SCARS, ORBIT, SHIFT, CURSES].flat();

export const KEEPSAKES: readonly Relic[] = FOES.map(keepsakeOf);

const BY_ID = new Map([...RELICS, ...KEEPSAKES].map((relic) => [relic.id, relic]));

export function isKnownRelic({ id }: Pick<HeldRelic, 'id'>): boolean {
  return BY_ID.has(id);
}

export function relicById(id: string): Relic {
  const relic = BY_ID.get(id);
  if (!relic) throw new RangeError(`There is no relic with the id "${id}"`);
  return relic;
}

export function powerOf({ id, isTempered }: Omit<HeldRelic, 'count'>): number {
  return relicById(id).power[Number(isTempered)];
}

export function describeRelic(held: Omit<HeldRelic, 'count'>): string {
  return relicById(held.id).describe(powerOf(held));
}

export function isCurse({ id }: Pick<HeldRelic, 'id'>): boolean {
  return relicById(id).family === 'curse';
}
