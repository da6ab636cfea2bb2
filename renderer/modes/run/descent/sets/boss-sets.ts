import { ORGANIST_SET } from '../stage/organist-stage';
import type { BossSet } from '../stage/stage-set';

const SETS: Record<string, BossSet> = {
  organist: ORGANIST_SET,
  minder: ORGANIST_SET,
  seamstress: ORGANIST_SET,
};

export function bossSetOf(bossId: string): BossSet {
  return SETS[bossId];
}
