// A recovery code gets a fighter back on a hosted server when the password is lost.

import { randomInt } from 'node:crypto';
import type * as z from 'zod';
import type {
  RecoveryCode,
  recoverRequest,
  recoveryCodeRequest,
  SignIn,
} from '../game/duel/progress/api';
import { resetPassword, withPassword } from './accounts';
import type { Queries } from './database/tables';
import { digestOf } from './digest';
import { Refused } from './errors/refused';
import type { Client, Services } from './services';

/** Crockford's base 32, which has no two characters that look alike. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** 120 bits: too many to guess, so a code needs neither a throttle nor a slow hash. */
const GROUPS = 6;
const GROUP_CHARACTERS = 4;

function drawCode(): string {
  const drawGroup = () =>
    Array.from({ length: GROUP_CHARACTERS }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return Array.from({ length: GROUPS }, drawGroup).join('-');
}

function digestOfCode(typed: string): string {
  const plain = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '');
  return digestOf(plain.replace(/O/g, '0').replace(/[IL]/g, '1'));
}

/**
 * Until a code is noted it may never have been seen, so the token alone draws another. After that it
 * takes the password, or a stolen token could become a stolen fighter.
 */
export async function issueRecoveryCode(
  services: Services,
  fighterId: string,
  { password, deviceKey }: z.infer<typeof recoveryCodeRequest>,
  client: Client,
): Promise<RecoveryCode> {
  const recoveryCode = drawCode();
  const drawn = { recovery_hash: digestOfCode(recoveryCode), recovery_noted: 0 };
  const store = (queries: Queries) =>
    queries.updateTable('fighters').set(drawn).where('id', '=', fighterId);
  const { numUpdatedRows } = await services.database.transact((queries) =>
    store(queries).where('recovery_noted', '=', 0).executeTakeFirstOrThrow(),
  );
  if (numUpdatedRows) return { recoveryCode };

  const atPassword = { field: 'password' };
  if (!password) throw new Refused(403, 'Enter your password to replace your code.', atPassword);
  const { name } = await services.database.query((queries) =>
    queries
      .selectFrom('fighters')
      .select('name')
      .where('id', '=', fighterId)
      .executeTakeFirstOrThrow(),
  );
  const credentials = { name, password, deviceKey };
  const replaced = await withPassword(services, credentials, client, (queries) =>
    store(queries).execute(),
  );
  if (!replaced) throw new Refused(403, "That is not this fighter's password.", atPassword);
  return { recoveryCode };
}

export async function noteRecoveryCode(
  { database }: Services,
  fighterId: string,
  recoveryCode: string,
): Promise<void> {
  const { numUpdatedRows } = await database.transact((queries) =>
    queries
      .updateTable('fighters')
      .set({ recovery_noted: 1 })
      .where('id', '=', fighterId)
      .where('recovery_hash', '=', digestOfCode(recoveryCode))
      .executeTakeFirstOrThrow(),
  );
  if (!numUpdatedRows)
    throw new Refused(409, 'That recovery code was replaced from another device.');
}

/** An unknown name is answered as a wrong code is. */
export function recover(
  services: Services,
  request: z.infer<typeof recoverRequest>,
  client: Client,
): Promise<SignIn> {
  const digest = digestOfCode(request.recoveryCode);
  return resetPassword(services, request, client, (fighter) => {
    if (fighter?.recovery_hash === digest) return fighter;
    throw new Refused(401, 'That name and recovery code do not match a fighter.', {
      field: 'recoveryCode',
    });
  });
}
