import { randomBytes } from 'node:crypto';
import type { Queries } from './database/tables';
import { digestOf } from './digest';
import { Refused } from './errors/refused';
import type { Services } from './services';

const TOKEN_BYTES = 32;
const SESSION_MS = 30 * 24 * 60 * 60_000;

export interface Session {
  readonly fighterId: string;
  readonly tokenHash: string;
}

/** Gives the token, which is not stored. */
export async function openSession(
  queries: Queries,
  fighterId: string,
  now: number,
): Promise<string> {
  const token = randomBytes(TOKEN_BYTES).toString('base64url');
  await queries
    .insertInto('sessions')
    .values({ token_hash: digestOf(token), fighter_id: fighterId, expires_at: now + SESSION_MS })
    .execute();
  return token;
}

export async function findSession(
  { database, now, isPersonal }: Services,
  authorization = '',
): Promise<Session> {
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!token) throw new Refused(401, 'You are not signed in.');
  const session = await database.query((queries) =>
    queries
      .selectFrom('sessions')
      .select(['fighter_id as fighterId', 'token_hash as tokenHash'])
      .where('token_hash', '=', digestOf(token))
      .$if(!isPersonal, (query) => query.where('expires_at', '>', now()))
      .executeTakeFirst(),
  );
  if (!session) throw new Refused(401, 'Your sign-in has ended. Log in again.');
  return session;
}

export async function closeSession({ database }: Services, { tokenHash }: Session): Promise<void> {
  await database.transact((queries) =>
    queries.deleteFrom('sessions').where('token_hash', '=', tokenHash).execute(),
  );
}

export async function closeEverySession(queries: Queries, fighterId: string): Promise<void> {
  await queries.deleteFrom('sessions').where('fighter_id', '=', fighterId).execute();
}

export async function forgetExpiredSessions({ now, isPersonal }: Services, queries: Queries) {
  if (!isPersonal) await queries.deleteFrom('sessions').where('expires_at', '<=', now()).execute();
}
