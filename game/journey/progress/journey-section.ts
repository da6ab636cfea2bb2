import * as z from 'zod';
import { countSchema } from '../../profile/profile';
import type { SaveSection } from '../../profile/save';

/** Ids are plain strings, so that those of a later version survive a rewrite. */
const journeySchema = z.looseObject({
  version: z.literal(1).default(1),
  isIntroSeen: z.boolean(),
  /** Wins, by stage. */
  wins: z.record(z.string(), countSchema),
  /** The stages that have been won only with the damage assist. */
  assisted: z.array(z.string()).optional(),
  xp: countSchema,
  coin: countSchema,
  /** How many of each lesson, drill, item and upgrade. */
  owned: z.record(z.string(), countSchema),
  /** The allies who fight beside Aro, and those who choose their own actions. */
  team: z.array(z.string()),
  auto: z.array(z.string()),
  /** How fast fights are shown. */
  pace: z.int().min(1).max(3).catch(1),
  /** A stage that has been won for the first time, until its aftermath and news have been shown. */
  untold: z.string().nullish().catch(null),
});

export type Progress = z.infer<typeof journeySchema>;

export const JOURNEY_SECTION: SaveSection<Progress> = {
  key: 'journey',
  label: 'Journey progress',
  schema: journeySchema,
  migrations: [],
  fresh: () => ({
    version: 1,
    isIntroSeen: false,
    wins: {},
    xp: 0,
    coin: 40,
    owned: { 'fish-cake': 2 },
    team: [],
    auto: [],
    pace: 1,
  }),
};
