import type { FightRecord } from '../game/duel/progress/api';
import type { Queries } from './database/tables';

export type Result = FightRecord & { readonly seed?: number };

export async function findRecord(
  queries: Queries,
  fighterId: string,
  fightId: string,
): Promise<FightRecord | undefined> {
  const row = await queries
    .selectFrom('results')
    .select('record')
    .where('fight_id', '=', fightId)
    .where('fighter_id', '=', fighterId)
    .executeTakeFirst();
  return row && JSON.parse(row.record);
}

/** Oldest first. */
export async function readResults(queries: Queries, fighterId: string): Promise<Result[]> {
  const rows = await queries
    .selectFrom('results')
    .select(['record', 'seed'])
    .where('fighter_id', '=', fighterId)
    .orderBy('ordinal')
    .execute();
  return rows.map(({ record, seed }) => ({ ...JSON.parse(record), seed: seed ?? undefined }));
}

export async function appendResults(
  queries: Queries,
  fighterId: string,
  results: readonly Result[],
): Promise<void> {
  const { last } = await queries
    .selectFrom('results')
    .select(({ fn }) => fn.max<number | null>('ordinal').as('last'))
    .where('fighter_id', '=', fighterId)
    .executeTakeFirstOrThrow();
  for (const [index, { seed, ...record }] of results.entries()) {
    const row = { fight_id: record.id, fighter_id: fighterId, ordinal: (last ?? 0) + index + 1 };
    await queries
      .insertInto('results')
      .values({ ...row, seed, record: JSON.stringify(record) })
      .execute();
  }
}
