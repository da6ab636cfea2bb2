import { randomInt } from 'node:crypto';
import type { FighterView } from '../game/duel/progress/api';
import { type Career, type Change, careerSchema } from '../game/duel/progress/career';
import type { Queries } from './database/tables';
import { Refused } from './errors/refused';
import { foldName } from './names';
import type { Services } from './services';

const HISTORY_LIMIT = 50;

export function drawSeed(): number {
  return randomInt(2 ** 32);
}

export function parseCareer(text: string): Career {
  return careerSchema.parse(JSON.parse(text));
}

export function findFighter(queries: Queries, name: string) {
  // PostgreSQL fails on a NUL. No name holds that, or the line break that stands in for it.
  return queries
    .selectFrom('fighters')
    .select(['id', 'name', 'password_hash', 'recovery_hash'])
    .where('folded_name', '=', foldName(name).replaceAll('\0', '\n'))
    .executeTakeFirst();
}

export async function viewFighter(
  { isPersonal }: Services,
  queries: Queries,
  id: string,
): Promise<FighterView> {
  const { name, career, recovery_noted } = await queries
    .selectFrom('fighters')
    .select(['name', 'career', 'recovery_noted'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const results = await queries
    .selectFrom('results')
    .select('record')
    .where('fighter_id', '=', id)
    .orderBy('ordinal', 'desc')
    .limit(HISTORY_LIMIT)
    .execute();
  return {
    ...parseCareer(career),
    name,
    history: results.map(({ record }) => JSON.parse(record)),
    ...(!isPersonal && { hasRecoveryCode: recovery_noted === 1 }),
  };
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
  services: Services,
  id: string,
  change: (career: Career) => Change,
): Promise<FighterView> {
  return services.database.transact(async (queries) => {
    const changed = change((await lockFighter(queries, id)).career);
    if ('refusal' in changed) throw new Refused(409, changed.refusal);
    await saveFighter(queries, id, changed);
    return viewFighter(services, queries, id);
  });
}
