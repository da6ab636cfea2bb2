// A player's BulletML file as one of Run's patterns.

import * as z from 'zod';
import { clamp } from '../../core/maths';
import { toTicks } from '../../core/time';
import { compile } from './compile';
import { DRY_RUN_TICKS, type DryRun, dryRun } from './dry-run';
import { PATTERN_LIMIT_BYTES } from './elements';

export const IMPORTED_ID = 'imported';
const NAME_CHARACTERS = 60;
const SHORTEST_WAVE_TICKS = toTicks(10);
/** For the last bullets to reach the soul. */
const AFTER_TICKS = toTicks(3);
/** A trial must not hold up a screen, so it ends after about a tenth of a second. */
const TRIAL_STEPS = 1_500_000;

/** It is part of a fight's setup, so a replay needs no file. */
export const importedSchema = z.object({
  fileName: z.string().max(NAME_CHARACTERS),
  source: z.string().max(PATTERN_LIMIT_BYTES),
  rank: z.number().min(0).max(1),
  waveTicks: z.int().min(1).max(DRY_RUN_TICKS),
});

export type Imported = z.infer<typeof importedSchema>;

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
