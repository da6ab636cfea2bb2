// The devices that have signed in as a fighter. One proves nothing but whose guesses are whose.

import type { Queries } from './database/tables';
import { digestOf } from './digest';

const DEVICE_LIMIT = 8;

export async function isKnownDevice(
  queries: Queries,
  fighterId: string,
  deviceKey: string,
): Promise<boolean> {
  const device = await queries
    .selectFrom('devices')
    .select('last_at')
    .where('fighter_id', '=', fighterId)
    .where('key_hash', '=', digestOf(deviceKey))
    .executeTakeFirst();
  return device !== undefined;
}

/** Past the limit, the one that signed in longest ago is forgotten. */
export async function rememberDevice(
  queries: Queries,
  fighterId: string,
  deviceKey: string,
  now: number,
): Promise<void> {
  const keyHash = digestOf(deviceKey);
  const othersKept = queries
    .selectFrom('devices')
    .select('key_hash')
    .where('fighter_id', '=', fighterId)
    .where('key_hash', '!=', keyHash)
    .orderBy('last_at', 'desc')
    .limit(DEVICE_LIMIT - 1);
  await queries
    .deleteFrom('devices')
    .where('fighter_id', '=', fighterId)
    .where('key_hash', 'not in', othersKept)
    .execute();
  await queries
    .insertInto('devices')
    .values({ fighter_id: fighterId, key_hash: keyHash, last_at: now })
    .execute();
}

export async function forgetDevices(queries: Queries, fighterId: string): Promise<void> {
  await queries.deleteFrom('devices').where('fighter_id', '=', fighterId).execute();
}
