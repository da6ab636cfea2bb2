import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { freshCareer } from '../game/duel/career';
import { digestOf } from './digest';
import { drawSeed } from './fighters';
import { acceptName, foldName } from './names';
import { checkPassword } from './passwords';
import { Refused } from './refused';
import type { Services } from './services';
import { forgetExpiredSessions, openSession } from './sessions';
import { admitAttempt, forgetFailures, settleAttempt } from './throttle';

/** Far above any real name or password. Normalising a megabyte of accents would take minutes. */
const TYPED_LIMIT_CHARACTERS = 1000;

const typed = (what: string) =>
  z.string(`Enter a ${what}.`).max(TYPED_LIMIT_CHARACTERS, `That ${what} is far too long.`);

export const credentialsRequest = z.object({ name: typed('name'), password: typed('password') });
type Credentials = z.infer<typeof credentialsRequest>;

/** Gives a token. */
export async function signUp(
  { database, passwords, now }: Services,
  credentials: Credentials,
): Promise<string> {
  const name = acceptName(credentials.name);
  checkPassword(credentials.password);
  const fighter = {
    id: randomUUID(),
    name,
    folded_name: foldName(name),
    password_hash: await passwords.hash(credentials.password),
    career: JSON.stringify(freshCareer()),
    next_seed: drawSeed(),
  };
  return database.transact(async (queries) => {
    const { numInsertedOrUpdatedRows } = await queries
      .insertInto('fighters')
      .values(fighter)
      .onConflict((conflict) => conflict.column('folded_name').doNothing())
      .executeTakeFirstOrThrow();
    if (!numInsertedOrUpdatedRows) throw new Refused(409, 'That name is taken.', { field: 'name' });
    await forgetFailures(queries, digestOf(fighter.folded_name));
    return openSession(queries, fighter.id, now());
  });
}

/** Gives a token. An unknown name takes every step that a wrong password does. */
export async function logIn(
  { database, passwords, now }: Services,
  { name, password }: Credentials,
): Promise<string> {
  const folded = foldName(name);
  const nameHash = digestOf(folded);
  const fighter = await database.query(async (queries) => {
    await admitAttempt(queries, nameHash, now());
    await forgetExpiredSessions(queries, now());
    // PostgreSQL fails on a NUL. No name holds that, or the line break that stands in for it.
    return queries
      .selectFrom('fighters')
      .select(['id', 'password_hash'])
      .where('folded_name', '=', folded.replaceAll('\0', '\n'))
      .executeTakeFirst();
  });
  const isRight = await passwords.matches(password, fighter?.password_hash);
  const token = await database.transact(async (queries) => {
    await settleAttempt(queries, { nameHash, isRight }, now());
    return fighter && isRight ? openSession(queries, fighter.id, now()) : null;
  });
  if (!token) throw new Refused(401, 'That name and password do not match a fighter.');
  return token;
}
