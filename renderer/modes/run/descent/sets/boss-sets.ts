import { MINDER_SET } from '../minder/minder-stage';
import { ORGANIST_SET } from '../organist/organist-stage';
import { SEAMSTRESS_SET } from '../seamstress/seamstress-stage';
import type { BossSet } from '../stage/stage-set';

const SETS: Record<string, BossSet> = {
  organist: ORGANIST_SET,
  minder: MINDER_SET,
  seamstress: SEAMSTRESS_SET,
};

export function bossSetOf(bossId: string): BossSet {
  return SETS[bossId];
}
