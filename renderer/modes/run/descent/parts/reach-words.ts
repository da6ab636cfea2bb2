import { FLOORS } from '../../../../../game/run/descent/act';
import { ACTS } from '../../../../../game/run/descent/content/acts';
import type { Descent } from '../../../../../game/run/descent/descent';
import { assistMarks } from '../../screens/assist-marks';

const ORIGINS = { fresh: [], typed: ['Typed seed'], daily: ['Daily seed'] };

/** Where a run was, once it had entered so many of an act's nodes. */
export function describeReach(act: number, floor: number): string {
  const { name, boss } = ACTS[Math.min(act, ACTS.length - 1)];
  if (floor > FLOORS) return boss.fighter.name;
  return floor === 0 ? `${name}, at the gate` : `${name}, floor ${floor}`;
}

/** What a run was played under. */
export function describeTerms(run: Pick<Descent, 'depth' | 'origin' | 'assists'>): string {
  return [`Depth ${run.depth}`, ...ORIGINS[run.origin]].join(' · ') + assistMarks(run.assists);
}
