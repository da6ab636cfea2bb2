import * as z from 'zod';
import { gainShards } from '../../profile/profile';
import { readSection, type Save, type SaveSection } from '../../profile/save';
import type { FightRecord } from './api';

/** Fights that never get a result would otherwise pile up. */
const AWAITED_LIMIT = 1000;

const duelSchema = z.looseObject({
  version: z.literal(1).default(1),
  /** The ids of fights begun from this save, whose Shards it has not had. */
  awaited: z.array(z.string()),
});

/** Fighters live on the server. The save only knows which fights it is owed for. */
export const DUEL_SECTION: SaveSection<z.infer<typeof duelSchema>> = {
  key: 'duel',
  label: 'record of Duel rewards',
  schema: duelSchema,
  migrations: [],
  fresh: () => ({ version: 1, awaited: [] }),
};

export function awaitFight(save: Save, fightId: string): Save {
  const section = readSection(save, DUEL_SECTION);
  const awaited = [...section.awaited, fightId].slice(-AWAITED_LIMIT);
  return { ...save, duel: { ...section, awaited } };
}

/** Pays each awaited fight once, however often its record is seen. */
export function creditShards(save: Save, history: readonly FightRecord[]): Save {
  const section = readSection(save, DUEL_SECTION);
  const due = history.filter(({ id }) => section.awaited.includes(id));
  if (due.length === 0) return save;
  const awaited = section.awaited.filter((id) => due.every((record) => record.id !== id));
  const shards = due.reduce((sum, { reward }) => sum + reward.shards, 0);
  return { ...save, profile: gainShards(save.profile, shards), duel: { ...section, awaited } };
}
