import { scryptSync } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { HASHES_AT_ONCE, Passwords, WAITING_LIMIT } from '../../server/passwords';
import { cheapPasswords, PASSWORD, rigOn } from './support/rig';
import { freshStorage } from './support/storage';

it('hashes with scrypt at N = 2¹⁷, r = 8, p = 1, unless told otherwise', async () => {
  const { signUp, run } = rigOn(await freshStorage('SQLite'), { passwords: undefined });
  await signUp();
  const [{ password_hash }] = await run('select password_hash from fighters');
  const [salt, key] = password_hash.split('$').slice(-2);
  const cost = { N: 2 ** 17, r: 8, p: 1, maxmem: 2 ** 28 };
  expect(scryptSync(PASSWORD, Buffer.from(salt, 'base64'), 32, cost).toString('base64')).toBe(key);
});

it('salts each hash, and reads one that was made at another cost', async () => {
  const [first, second] = await Promise.all([1, 2].map(() => cheapPasswords().hash('pass wörd')));
  expect(first).not.toBe(second);
  expect(await new Passwords().matches('pass wo\u0308rd', first)).toBe(true);
  expect(await new Passwords().matches('pass word', first)).toBe(false);
});

it('hashes a few at a time, and turns away more than it can queue', async () => {
  const load = { now: 0, most: 0 };
  const passwords = new Passwords(undefined, async () => {
    load.most = Math.max(load.most, ++load.now);
    await nextTurn();
    load.now--;
    return Buffer.alloc(32);
  });
  const queued = Array.from({ length: HASHES_AT_ONCE + WAITING_LIMIT }, () => passwords.hash(''));
  await expect(passwords.hash('')).rejects.toMatchObject({ status: 503 });
  await Promise.all(queued);
  expect(load.most).toBe(HASHES_AT_ONCE);
  await expect(passwords.hash('')).resolves.toMatch(/^scrypt/);
});
