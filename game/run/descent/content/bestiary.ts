import { conveyor } from '../../content/patterns/conveyor';
import { doubleAct } from '../../content/patterns/double-act';
import { falseMercy } from '../../content/patterns/false-mercy';
import { hurdles } from '../../content/patterns/hurdles';
import { lastWatch } from '../../content/patterns/last-watch';
import { mirrorTear } from '../../content/patterns/mirror-tear';
import { switchback } from '../../content/patterns/switchback';
import type { Pattern } from '../../pattern';
import type { Foe, Pair } from '../foe';
import { ACTS } from './acts';
import { leapfrog } from './waves/leapfrog';

/** A foe with no soul shift of its own borrows one of these. */
export const SHIFT_WAVES: readonly Pattern[] = [
  hurdles,
  leapfrog,
  conveyor,
  switchback,
  lastWatch,
  falseMercy,
  doubleAct,
  mirrorTear,
];

/** Every foe but the bosses, from the top down. */
export const FOES: readonly Foe[] = ACTS.flatMap(({ fighters, natives }) => [
  ...fighters,
  ...natives,
]);
export const BOSSES: readonly Foe[] = ACTS.map(({ boss }) => boss);
export const PAIRS: readonly Pair[] = ACTS.flatMap(({ pairs }) => pairs);

export function findPair(foeId: string | undefined, partnerId: string | undefined) {
  return PAIRS.find((pair) => pair.leadId === foeId && pair.partnerId === partnerId);
}

export function findFoe(id: string | null | undefined): Foe | undefined {
  return [...FOES, ...BOSSES].find(({ fighter }) => fighter.id === id);
}

export function foeById(id: string): Foe {
  const foe = findFoe(id);
  if (!foe) throw new RangeError(`There is no foe with the id "${id}"`);
  return foe;
}
