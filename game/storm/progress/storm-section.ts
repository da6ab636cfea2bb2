import * as z from 'zod';
import { countSchema } from '../../profile/profile';
import type { SaveSection } from '../../profile/save';

const stormSchema = z.looseObject({
  version: z.literal(1).default(1),
  isTutorialDone: z.boolean(),
  /** Battles won, by map. */
  battlesWon: z.record(z.string(), countSchema),
  duelsWon: countSchema,
  /** How many of those wins had an assist, by mode. */
  assistedWins: z.record(z.string(), countSchema).optional(),
});

export type StormProgress = z.infer<typeof stormSchema>;

export const STORM_SECTION: SaveSection<StormProgress> = {
  key: 'storm',
  label: 'Storm progress',
  schema: stormSchema,
  migrations: [],
  fresh: () => ({ version: 1, isTutorialDone: false, battlesWon: {}, duelsWon: 0 }),
};

/** The wins in some modes, and how many of them had an assist. */
export function tallyOf(
  { duelsWon, battlesWon, assistedWins }: StormProgress,
  ...modes: ('duel' | 'battle')[]
): [wins: number, assisted: number] {
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
  const wins = { duel: duelsWon, battle: sum(Object.values(battlesWon)) };
  return [
    sum(modes.map((mode) => wins[mode])),
    sum(modes.map((mode) => assistedWins?.[mode] ?? 0)),
  ];
}
