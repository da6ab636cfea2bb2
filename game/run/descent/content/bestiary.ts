import { conveyor } from '../../content/patterns/conveyor';
import { doubleAct } from '../../content/patterns/double-act';
import { falseMercy } from '../../content/patterns/false-mercy';
import { hurdles } from '../../content/patterns/hurdles';
import { lastWatch } from '../../content/patterns/last-watch';
import { mirrorTear } from '../../content/patterns/mirror-tear';
import { skippingRope } from '../../content/patterns/skipping-rope';
import { switchback } from '../../content/patterns/switchback';
import type { Pattern } from '../../pattern';
import type { Foe } from '../foe';
import { OSSUARY_FOES } from './foes/ossuary';
import { ORGANIST } from './organist/organist';

/** A foe with no soul shift of its own borrows one of these. */
export const SHIFT_WAVES: readonly Pattern[] = [
  hurdles,
  skippingRope,
  conveyor,
  switchback,
  lastWatch,
  falseMercy,
  doubleAct,
  mirrorTear,
];

export function findFoe(id: string | null | undefined): Foe | undefined {
  return [...OSSUARY_FOES, ORGANIST].find(({ fighter }) => fighter.id === id);
}

export function foeById(id: string): Foe {
  const foe = findFoe(id);
  if (!foe) throw new RangeError(`There is no foe with the id "${id}"`);
  return foe;
}
