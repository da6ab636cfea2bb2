import { randomUUID } from 'node:crypto';
import type * as z from 'zod';
import type { credentialsRequest, SignIn } from '../game/duel/progress/api';
import { freshCareer } from '../game/duel/progress/career';
import type { Queries } from './database/tables';
import { forgetDevices, isKnownDevice, rememberDevice } from './devices';
import { Refused } from './errors/refused';
import { drawSeed, findFighter } from './fighters';
import { acceptName, foldName } from './names';
import { checkPassword, NO_PASSWORD } from './passwords';
import type { Client, Services } from './services';
import { closeEverySession, forgetExpiredSessions, openSession } from './sessions';
import {
  type Attempt,
  admitAttempt,
  forgetFailures,
  forgetOldFailures,
  settleAttempt,
} from './throttle';

export type Credentials = z.infer<typeof credentialsRequest>;
type Account = NonNullable<Awaited<ReturnType<typeof findFighter>>>;

async function signIn(
  queries: Queries,
  fighterId: string,
  { deviceKey }: Credentials,
  now: number,
): Promise<SignIn> {
  if (deviceKey) await rememberDevice(queries, fighterId, deviceKey, now);
  return { token: await openSession(queries, fighterId, now) };
}

/** Each purpose has its own turn at the hashes, so a crowd of sign-ups holds up nothing else. */
function hashNewPassword(
  { passwords }: Services,
  purpose: 'sign-up' | 'reset',
  password: string,
  { address, signal }: Client,
): Promise<string> {
  checkPassword(password);
  return passwords.hash(password, { group: purpose, caller: address, signal });
}

export async function signUp(
  services: Services,
  credentials: Credentials,
  client: Client,
): Promise<SignIn> {
  const { database, now } = services;
  const name = acceptName(credentials.name);
  const fighter = {
    id: randomUUID(),
    name,
    folded_name: foldName(name),
    password_hash: await hashNewPassword(services, 'sign-up', credentials.password, client),
    career: JSON.stringify(freshCareer()),
    next_seed: drawSeed(),
  };
  return database.transact(async (queries) => {
    await forgetFailures(queries, name, now());
    const { numInsertedOrUpdatedRows } = await queries
      .insertInto('fighters')
      .values(fighter)
      .onConflict((conflict) => conflict.column('folded_name').doNothing())
      .executeTakeFirstOrThrow();
    if (!numInsertedOrUpdatedRows) throw new Refused(409, 'That name is taken.', { field: 'name' });
    return signIn(queries, fighter.id, credentials, now());
  });
}

/**
 * Runs `act` if the password is the fighter's, and gives null if not. Either way the attempt is
 * throttled. An unknown name takes every step that a wrong password does.
 */
export async function withPassword<Result>(
  services: Services,
  { name, password, deviceKey }: Credentials,
  { address, signal }: Client,
  act: (queries: Queries, fighterId: string) => Promise<Result>,
): Promise<Result | null> {
  const { database, passwords, now } = services;
  const { fighter, attempt } = await database.query(async (queries) => {
    const fighter = await findFighter(queries, name);
    const attempt: Attempt =
      deviceKey && (await isKnownDevice(queries, fighter?.id ?? '', deviceKey))
        ? { name, kind: 'device', source: deviceKey }
        : { name, kind: 'address', source: address };
    await admitAttempt(queries, attempt, now());
    return { fighter, attempt };
  });
  const hash = fighter?.password_hash ?? NO_PASSWORD;
  // Not by the device's key, of which one stranger can have any number.
  const caller = `${attempt.kind} ${address}`;
  const isRight = await passwords.matches(password, hash, { group: 'login', caller, signal });
  // Apart, or two logins could each hold a row that the other is clearing away.
  await database.transact(async (queries) => {
    await forgetOldFailures(queries, now());
    await forgetExpiredSessions(services, queries);
  });
  return database.transact(async (queries) => {
    await settleAttempt(queries, attempt, isRight, now());
    // The password may have been replaced while this one was being hashed.
    const current = await findFighter(queries, name);
    return isRight && current?.password_hash === hash ? act(queries, current.id) : null;
  });
}

export async function logIn(
  services: Services,
  credentials: Credentials,
  client: Client,
): Promise<SignIn> {
  const signedIn = await withPassword(services, credentials, client, (queries, fighterId) =>
    signIn(queries, fighterId, credentials, services.now()),
  );
  if (!signedIn) throw new Refused(401, 'That name and password do not match a fighter.');
  return signedIn;
}

/**
 * Gives a fighter a new password, and ends every sign-in and recovery code of the old one.
 * `authorise` throws unless the caller may. It is asked before the hash, and again under the lock.
 */
export async function resetPassword(
  services: Services,
  credentials: Credentials,
  client: Client,
  authorise: (fighter: Account | undefined) => Account,
): Promise<SignIn> {
  const { database, now } = services;
  const { name, password } = credentials;
  authorise(await database.query((queries) => findFighter(queries, name)));
  const password_hash = await hashNewPassword(services, 'reset', password, client);
  return database.transact(async (queries) => {
    await forgetFailures(queries, name, now());
    const { id } = authorise(await findFighter(queries, name));
    await queries
      .updateTable('fighters')
      .set({ password_hash, recovery_hash: null, recovery_noted: 0 })
      .where('id', '=', id)
      .execute();
    await closeEverySession(queries, id);
    await forgetDevices(queries, id);
    return signIn(queries, id, credentials, now());
  });
}
