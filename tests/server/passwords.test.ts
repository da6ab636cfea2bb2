import { scryptSync } from 'node:crypto';
import { expect, it } from 'vitest';
import { Passwords } from '../../server/passwords';
import { cheapPasswords, PASSWORD, rigOn } from './support/rig';
import { freshStorage } from './support/storage';

const TICKET = { group: '', caller: '', signal: new AbortController().signal };

it('hashes with scrypt at N = 2¹⁷, r = 8, p = 1, unless told otherwise', async () => {
  const { signUp, run } = rigOn(await freshStorage('SQLite'), { passwords: undefined });
  await signUp();
  const [{ password_hash }] = await run('select password_hash from fighters');
  const [salt, key] = password_hash.split('$').slice(-2);
  const cost = { N: 2 ** 17, r: 8, p: 1, maxmem: 2 ** 28 };
  expect(scryptSync(PASSWORD, Buffer.from(salt, 'base64'), 32, cost).toString('base64')).toBe(key);
});

it('salts each hash, and reads one that was made at another cost', async () => {
  const [first, second] = await Promise.all(
    [1, 2].map(() => cheapPasswords().hash('pass wörd', TICKET)),
  );
  expect(first).not.toBe(second);
  expect(await new Passwords().matches('pass wo\u0308rd', first, TICKET)).toBe(true);
  expect(await new Passwords().matches('pass word', first, TICKET)).toBe(false);
});
