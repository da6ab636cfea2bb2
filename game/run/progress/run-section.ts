import * as z from 'zod';
import { countSchema } from '../../profile/profile';
import type { SaveSection } from '../../profile/save';
import { checkpointSchema } from '../checkpoint';
import { fightSetupSchema } from '../fight-setup';
import { grantUnlocks } from './unlocks';

/** More rerolls than any purse could pay for. */
const REROLL_LIMIT = 40;

/** Assists and choices are plain strings, so that a later version's do not count as damage. */
const assistsSchema = z.array(z.string());
const winSchema = z.looseObject({ difficulty: countSchema.min(1), assists: assistsSchema });
const bestStreakSchema = z.looseObject({ wins: countSchema, assists: assistsSchema });

const bestSchema = z.looseObject({ value: countSchema, assists: assistsSchema });
const ids = z.array(z.string()).default(() => []);

const offerSchema = z.looseObject({
  fighterId: z.string(),
  choices: z.array(z.string()).min(1),
  rerolls: countSchema.max(REROLL_LIMIT),
  /** Decides the next reroll, so that quitting cannot. */
  seed: z.uint32(),
  /** What the victory paid. It is already in the profile. */
  reward: z.looseObject({ xp: countSchema, shards: countSchema, levels: countSchema }),
});

const runSchema = z.looseObject({
  version: z.literal(1).default(1),
  /** The wins of the run in progress, oldest first. */
  streak: z.array(winSchema),
  /** By difficulty. */
  bestStreaks: z.record(z.string(), bestStreakSchema),
  lastFighterId: z.string().nullable(),
  lastEnemyId: z.string().nullable(),
  /** The battle that is under way. One that cannot be read is dropped, and costs the rest nothing. */
  battle: z
    .object({ setup: fightSetupSchema, checkpoint: checkpointSchema.nullable() })
    .nullish()
    .catch(null),
  /** The upgrade that is still to be chosen. */
  offer: offerSchema.nullable(),
  /** Fighters that are unlocked but have not been shown to the player. */
  unseenUnlocks: z.array(z.string()),
  patternsMet: ids,
  shiftsMet: ids,
  /** By the keys in records.ts. */
  bests: z.record(z.string(), bestSchema).default(() => ({})),
  /** The final boss has been beaten, and the ending is still to be shown. */
  isEndingDue: z.boolean().default(false),
  /** Skins and trails that were bought, and the two that are worn. */
  owned: ids,
  skin: z.string().nullable().default(null),
  trail: z.string().nullable().default(null),
});

export type RunProgress = z.infer<typeof runSchema>;
export type Offer = z.infer<typeof offerSchema>;
export type Win = z.infer<typeof winSchema>;
export type Best = z.infer<typeof bestSchema>;
export type BestStreak = z.infer<typeof bestStreakSchema>;

export const RUN_SECTION: SaveSection<RunProgress> = {
  key: 'run',
  label: 'Run records',
  schema: runSchema,
  migrations: [],
  fresh: () =>
    runSchema.parse({
      streak: [],
      bestStreaks: {},
      lastFighterId: null,
      lastEnemyId: null,
      offer: null,
      unseenUnlocks: [],
    }),
  grantEarned: grantUnlocks,
};
