// Slows the guessing of a name's password, whether or not a fighter has that name. Each source of
// guesses has its own count, so that a stranger's do not hold up the owner.

import type { Queries, Tables } from './database/tables';
import { digestOf } from './digest';
import { Refused } from './errors/refused';
import { foldName } from './names';

const FREE_FAILURES = 5;
const FIRST_DELAY_MS = 1000;
const LONGEST_DELAY_MS = 15 * 60_000;
const MEMORY_MS = 24 * 60 * 60_000;
/** From all addresses together. It is some three times what one can make, so one cannot fill it. */
const FAILURES_PER_HOUR = 60;
const HOUR_MS = 60 * 60_000;
/** The source of the row that counts them. Its time is when its hour began. */
const ALL_ADDRESSES = 'all';

type Count = Tables['login_failures'];

export interface Attempt {
  readonly name: string;
  readonly kind: 'device' | 'address';
  /** The key of a known device, or else the address. */
  readonly source: string;
}

const nameHashOf = (name: string) => digestOf(foldName(name));
const sourceOf = ({ kind, source }: Attempt) => digestOf(`${kind} ${source}`);

function inWords(seconds: number): string {
  const [count, unit] = seconds < 120 ? [seconds, 'second'] : [Math.ceil(seconds / 60), 'minute'];
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

function delayOf({ source, failures }: Count): number {
  if (source === ALL_ADDRESSES) return failures < FAILURES_PER_HOUR ? 0 : HOUR_MS;
  if (failures < FREE_FAILURES) return 0;
  return Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** (failures - FREE_FAILURES));
}

function waitOf(count: Count, now: number): number {
  const delay = delayOf(count);
  const wasClockSetBack = count.last_at - now > LONGEST_DELAY_MS;
  return delay === 0 || wasClockSetBack ? 0 : count.last_at + delay - now;
}

/** Refuses an attempt that comes too soon. Gives the counts that it would add to. */
export async function admitAttempt(
  queries: Queries,
  attempt: Attempt,
  now: number,
): Promise<Count[]> {
  const name_hash = nameHashOf(attempt.name);
  const sources = [sourceOf(attempt), ...(attempt.kind === 'address' ? [ALL_ADDRESSES] : [])];
  const rows = await queries
    .selectFrom('login_failures')
    .selectAll()
    .where('name_hash', '=', name_hash)
    .where('source', 'in', sources)
    .execute();
  const counts = sources.map((source) => {
    const memoryMs = source === ALL_ADDRESSES ? HOUR_MS : MEMORY_MS;
    const row = rows.find((row) => row.source === source && Math.abs(now - row.last_at) < memoryMs);
    return row?.failures ? row : { name_hash, source, failures: 0, last_at: now };
  });
  const seconds = Math.ceil(Math.max(...counts.map((count) => waitOf(count, now))) / 1000);
  if (seconds <= 0) return counts;
  throw new Refused(429, `Too many wrong passwords. Try again in ${inWords(seconds)}.`, {
    retryAfterSeconds: seconds,
  });
}

/** Until this transaction ends, no copy settles another attempt on the name. */
async function lockName(queries: Queries, name: string, now: number): Promise<void> {
  await queries
    .insertInto('login_failures')
    .values({ name_hash: nameHashOf(name), source: ALL_ADDRESSES, failures: 0, last_at: now })
    .onConflict((conflict) =>
      conflict.columns(['name_hash', 'source']).doUpdateSet({ source: ALL_ADDRESSES }),
    )
    .execute();
}

async function countFailure(queries: Queries, count: Count, now: number): Promise<void> {
  const last_at = count.source === ALL_ADDRESSES ? count.last_at : now;
  const raised = { ...count, failures: count.failures + 1, last_at };
  await queries
    .insertInto('login_failures')
    .values(raised)
    .onConflict((conflict) => conflict.columns(['name_hash', 'source']).doUpdateSet(raised))
    .execute();
}

/** Checks again under the name's lock, so that guesses sent together get no extra answers. */
export async function settleAttempt(
  queries: Queries,
  attempt: Attempt,
  isRight: boolean,
  now: number,
): Promise<void> {
  await lockName(queries, attempt.name, now);
  const counts = await admitAttempt(queries, attempt, now);
  if (isRight) {
    await queries
      .deleteFrom('login_failures')
      .where('name_hash', '=', nameHashOf(attempt.name))
      .where('source', '=', sourceOf(attempt))
      .execute();
  } else for (const count of counts) await countFailure(queries, count, now);
}

/** For a name whose password has just been set. It takes the name's lock. */
export async function forgetFailures(queries: Queries, name: string, now: number): Promise<void> {
  await lockName(queries, name, now);
  await queries.deleteFrom('login_failures').where('name_hash', '=', nameHashOf(name)).execute();
}

export async function forgetOldFailures(queries: Queries, now: number): Promise<void> {
  await queries
    .deleteFrom('login_failures')
    .where('last_at', '<=', now - MEMORY_MS)
    .execute();
}
