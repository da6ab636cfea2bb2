// Slows the guessing of passwords. It counts by name, whether or not a fighter has that name.

import type { Queries, Tables } from './database/tables';
import { Refused } from './refused';

const FREE_FAILURES = 5;
const FIRST_DELAY_MS = 1000;
const LONGEST_DELAY_MS = 15 * 60_000;
const MEMORY_MS = 24 * 60 * 60_000;

function inWords(seconds: number): string {
  const [count, unit] = seconds < 120 ? [seconds, 'second'] : [Math.ceil(seconds / 60), 'minute'];
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

function refuseIfEarly({ failures, last_at }: Tables['login_failures'], now: number): void {
  if (failures < FREE_FAILURES) return;
  const delay = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** (failures - FREE_FAILURES));
  const seconds = Math.ceil((last_at + delay - now) / 1000);
  const wasClockSetBack = last_at - now > LONGEST_DELAY_MS;
  if (seconds <= 0 || wasClockSetBack) return;
  throw new Refused(429, `Too many failed logins. Try again in ${inWords(seconds)}.`, {
    retryAfterSeconds: seconds,
  });
}

/** Refuses an attempt that comes too soon, before a hash is spent on it. */
export async function admitAttempt(queries: Queries, nameHash: string, now: number): Promise<void> {
  await queries
    .deleteFrom('login_failures')
    .where('last_at', '<=', now - MEMORY_MS)
    .execute();
  const row = await queries
    .selectFrom('login_failures')
    .selectAll()
    .where('name_hash', '=', nameHash)
    .executeTakeFirst();
  if (row) refuseIfEarly(row, now);
}

/** Checks again under the row's lock, so that guesses sent together get no extra answers. */
export async function settleAttempt(
  queries: Queries,
  { nameHash, isRight }: { nameHash: string; isRight: boolean },
  now: number,
): Promise<void> {
  const row = await queries
    .insertInto('login_failures')
    .values({ name_hash: nameHash, failures: 0, last_at: now })
    .onConflict((conflict) => conflict.column('name_hash').doUpdateSet({ name_hash: nameHash }))
    .returningAll()
    .executeTakeFirstOrThrow();
  refuseIfEarly(row, now);
  if (isRight) await forgetFailures(queries, nameHash);
  else {
    await queries
      .updateTable('login_failures')
      .set({ failures: row.failures + 1, last_at: now })
      .where('name_hash', '=', nameHash)
      .execute();
  }
}

export async function forgetFailures(queries: Queries, nameHash: string): Promise<void> {
  await queries.deleteFrom('login_failures').where('name_hash', '=', nameHash).execute();
}
