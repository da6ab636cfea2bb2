// A player's BulletML file as one of Run's patterns.

import * as z from 'zod';
import { DRY_RUN_TICKS, PATTERN_LIMIT_BYTES } from './limits';

export const IMPORTED_ID = 'imported';
export const NAME_CHARACTERS = 60;

/** It is part of a fight's setup, so a replay needs no file. */
export const importedSchema = z.object({
  fileName: z.string().max(NAME_CHARACTERS),
  source: z.string().max(PATTERN_LIMIT_BYTES),
  rank: z.number().min(0).max(1),
  waveTicks: z.int().min(1).max(DRY_RUN_TICKS),
});

export type Imported = z.infer<typeof importedSchema>;
