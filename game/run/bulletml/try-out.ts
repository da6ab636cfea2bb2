import { clamp } from '../../core/maths';
import { toTicks } from '../../core/time';
import { compile } from './compile';
import { type DryRun, dryRun } from './dry-run';
import { type Imported, NAME_CHARACTERS } from './imported';
import { DRY_RUN_TICKS } from './limits';

const SHORTEST_WAVE_TICKS = toTicks(10);
/** For the last bullets to reach the soul. */
const AFTER_TICKS = toTicks(3);
/** A trial must not hold up a screen, so it ends after about a tenth of a second. */
const TRIAL_STEPS = 1_500_000;

/** Runs it for a while, and so throws most of the mistakes that it can make at this rank. */
export function tryOut(
  fileName: string,
  source: string,
  rank: number,
): { imported: Imported; trial: DryRun } {
  const trial = dryRun(compile(source), rank, TRIAL_STEPS);
  const waveTicks = clamp(trial.ticks + AFTER_TICKS, SHORTEST_WAVE_TICKS, DRY_RUN_TICKS);
  return {
    trial,
    imported: { fileName: fileName.slice(0, NAME_CHARACTERS), source, rank, waveTicks },
  };
}
