import { randomInt } from 'node:crypto';
import type { FighterView } from '../game/duel/api';
import { type Career, type Change, careerSchema } from '../game/duel/career';
import type { Queries } from './database/tables';
import { Refused } from './refused';
import type { Services } from './services';

const HISTORY_LIMIT = 50;

export function drawSeed(): number {
  return randomInt(2 ** 32);
}

function parseCareer(text: string): Career {
  return careerSchema.parse(JSON.parse(text));
}

export async function viewFighter(queries: Queries, id: string): Promise<FighterView> {
  const { name, career } = await queries
    .selectFrom('fighters')
    .select(['name', 'career'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const results = await queries
    .selectFrom('results')
    .select('record')
    .where('fighter_id', '=', id)
    .orderBy('ordinal', 'desc')
    .limit(HISTORY_LIMIT)
    .execute();
  return { ...parseCareer(career), name, history: results.map(({ record }) => JSON.parse(record)) };
}

/**
 * Begins every change to a fighter: any other, on any copy, waits for this transaction to end.
 * It is an update that alters nothing, because SQLite has no `select … for update`.
 */
export async function lockFighter(
  queries: Queries,
  id: string,
): Promise<{ career: Career; nextSeed: number }> {
  const { career, next_seed } = await queries
    .updateTable('fighters')
    .set(({ ref }) => ({ next_seed: ref('next_seed') }))
    .where('id', '=', id)
    .returning(['career', 'next_seed'])
    .executeTakeFirstOrThrow();
  return { career: parseCareer(career), nextSeed: next_seed };
}

export async function saveFighter(
  queries: Queries,
  id: string,
  { career, nextSeed }: { career: Career; nextSeed?: number },
): Promise<void> {
  await queries
    .updateTable('fighters')
    .set({ career: JSON.stringify(career), next_seed: nextSeed })
    .where('id', '=', id)
    .execute();
}

export function changeCareer(
  { database }: Services,
  id: string,
  change: (career: Career) => Change,
): Promise<FighterView> {
  return database.transact(async (queries) => {
    const changed = change((await lockFighter(queries, id)).career);
    if ('refusal' in changed) throw new Refused(409, changed.refusal);
    await saveFighter(queries, id, changed);
    return viewFighter(queries, id);
  });
}
