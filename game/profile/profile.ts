import * as z from 'zod';

/** No stored count passes this, so sums of them stay exact. */
const COUNT_LIMIT = 1_000_000_000;

export const countSchema = z.int().min(0).max(COUNT_LIMIT);

export function addCounts(count: number, gain: number): number {
  return Math.min(COUNT_LIMIT, count + gain);
}

const rank = countSchema.default(0);
const ranksSchema = z.looseObject({ hp: rank, atk: rank, def: rank, spd: rank, special: rank });

/** Ids are plain strings, so that those of a later version survive a rewrite. */
export const profileSchema = z.looseObject({
  level: countSchema.min(1),
  xp: countSchema,
  shards: countSchema,
  unlocked: z.record(z.string(), z.array(z.string())),
  upgrades: z.record(z.string(), ranksSchema),
});

export type Profile = z.infer<typeof profileSchema>;

export function freshProfile(): Profile {
  return { level: 1, xp: 0, shards: 0, unlocked: {}, upgrades: {} };
}

export function xpToNextLevel(level: number): number {
  return 50 + 24 * level;
}

export function gainXp(profile: Profile, gain: number): Profile {
  let { level } = profile;
  let xp = profile.xp + gain;
  while (xp >= xpToNextLevel(level)) {
    xp -= xpToNextLevel(level);
    level++;
  }
  return { ...profile, level, xp: addCounts(0, xp) };
}

export function gainShards(profile: Profile, gain: number): Profile {
  return { ...profile, shards: addCounts(profile.shards, gain) };
}
