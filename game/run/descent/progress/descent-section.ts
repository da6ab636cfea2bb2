import * as z from 'zod';
import { countSchema } from '../../../profile/profile';
import type { SaveSection } from '../../../profile/save';
import { descentSchema } from '../descent';

const sectionSchema = z.looseObject({
  version: z.literal(1).default(1),
  /** The run that is under way, or whose result is still to be seen. */
  current: descentSchema.nullable(),
  lastFighterId: z.string().nullable(),
  /** Those that have ended. */
  runs: countSchema,
  wins: countSchema,
  /** How many nodes the longest run entered. */
  deepest: countSchema,
  /** By foe: how the last meeting with it ended. */
  meetings: z.record(z.string(), z.string()),
  /** It has been suggested to a player of Play. */
  wasSuggested: z.boolean(),
});

export type DescentProgress = z.infer<typeof sectionSchema>;

export const DESCENT_SECTION: SaveSection<DescentProgress> = {
  key: 'descent',
  label: 'Descent progress',
  schema: sectionSchema,
  migrations: [],
  fresh: () => ({
    version: 1,
    current: null,
    lastFighterId: null,
    runs: 0,
    wins: 0,
    deepest: 0,
    meetings: {},
    wasSuggested: false,
  }),
};
