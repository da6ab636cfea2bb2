import type { Act } from '../act';
import type { Descent } from '../descent';
import { dummy } from './foes/natives/dummy';
import { jack } from './foes/natives/jack';
import { moth } from './foes/natives/moth';
import { mourner } from './foes/natives/mourner';
import { sexton } from './foes/natives/sexton';
import { stuffing } from './foes/natives/stuffing';
import { OSSUARY_FOES } from './foes/ossuary';
import { OSSUARY_PAIRS, PLAYGROUND_PAIRS, SEAM_PAIRS } from './foes/pairs';
import { PLAYGROUND_FOES } from './foes/playground';
import { MINDER } from './minder/minder';
import { ORGANIST } from './organist/organist';
import { SEAMSTRESS } from './seamstress/seamstress';
import { CAVE_IN, RUNNING_STITCH, SWINGS } from './waves/hazards';

export const ACTS: readonly Act[] = [
  {
    id: 'ossuary',
    name: 'The Ossuary',
    boss: ORGANIST,
    fighters: OSSUARY_FOES,
    natives: [sexton, mourner],
    pairs: OSSUARY_PAIRS,
    hazard: CAVE_IN,
    difficulty: 1,
    hpScale: 1,
    damageScale: 1,
    waveSeconds: 6.5,
  },
  {
    id: 'playground',
    name: 'The Red Playground',
    boss: MINDER,
    fighters: PLAYGROUND_FOES,
    natives: [jack, stuffing],
    pairs: PLAYGROUND_PAIRS,
    hazard: SWINGS,
    difficulty: 6,
    hpScale: 1.55,
    damageScale: 1.4,
    waveSeconds: 7.5,
  },
  {
    id: 'seam',
    name: 'The Seam',
    boss: SEAMSTRESS,
    fighters: [],
    natives: [moth, dummy],
    pairs: SEAM_PAIRS,
    hazard: RUNNING_STITCH,
    difficulty: 8,
    hpScale: 2.1,
    damageScale: 1.85,
    waveSeconds: 8,
  },
];

export function actOf({ act }: Pick<Descent, 'act'>): Act {
  return ACTS[act];
}

export function isLastAct({ act }: Pick<Descent, 'act'>): boolean {
  return act === ACTS.length - 1;
}
