import * as z from 'zod';
import { countSchema } from '../profile/profile';
import type { SaveSection } from '../profile/save';

const stormSchema = z.looseObject({
  version: z.literal(1).default(1),
  isTutorialDone: z.boolean(),
  /** Battles won, by map. */
  battlesWon: z.record(z.string(), countSchema),
  duelsWon: countSchema,
});

export type StormProgress = z.infer<typeof stormSchema>;

export const STORM_SECTION: SaveSection<StormProgress> = {
  key: 'storm',
  label: 'Storm progress',
  schema: stormSchema,
  migrations: [],
  fresh: () => ({ version: 1, isTutorialDone: false, battlesWon: {}, duelsWon: 0 }),
};
