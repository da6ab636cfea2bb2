import { FLOORS } from '../../../../../game/run/descent/act';
import { ACTS } from '../../../../../game/run/descent/content/acts';

/** Where a run was, once it had entered so many of an act's nodes. */
export function describeReach(act: number, floor: number): string {
  const { name, boss } = ACTS[Math.min(act, ACTS.length - 1)];
  if (floor > FLOORS) return boss.fighter.name;
  return floor === 0 ? `${name}, at the gate` : `${name}, floor ${floor}`;
}
