import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { RULES_VERSION } from '../../game/duel/fight';
import { readFlags } from '../../server/http/flags';
import { spawnServer, urlOf } from '../../tools/support/server-process';
import { CONCESSION, freshRig, PASSWORD } from './support/rig';
import { startSite } from './support/site';

const signUpOf = (bytes) => JSON.stringify({ name: 'Asha', password: PASSWORD }).padEnd(bytes);

describe('the site', () => {
  it('serves the web build and the API, and no file beside them', async () => {
    const { url } = await startSite();
    const page = await fetch(url);
    expect([await page.text(), page.headers.get('Cache-Control')]).toEqual(['page', 'no-cache']);
    const health = await (await fetch(`${url}api/health`)).json();
    expect(health).toEqual({ server: 'soulshift', rulesVersion: RULES_VERSION });
    expect(await (await fetch(`${url}api/other`)).json()).toEqual({
      error: 'There is no such route.',
    });
    for (const path of ['..%2Fprivate.txt', '..%5Cprivate.txt', 'private.txt'])
      expect((await fetch(url + path)).status).toBe(404);
  });

  it('lets a page from elsewhere send a token and read a refusal', async () => {
    const { url } = await startSite();
    const headers = { Origin: 'https://games.example', 'Access-Control-Request-Method': 'GET' };
    const preflight = await fetch(`${url}api/fighter`, { method: 'OPTIONS', headers });
    expect(preflight.headers.get('Access-Control-Allow-Headers')).toContain('Authorization');
    const refusal = await fetch(`${url}api/fighter`, { headers });
    expect([refusal.status, Object.fromEntries(refusal.headers)]).toMatchObject([
      401,
      { 'access-control-allow-origin': '*', 'cache-control': 'no-store' },
    ]);
  });

  it.each([
    ['states its length', (text) => text],
    ['comes in chunks', (text) => new Blob([text]).stream()],
  ])('gives 413 for a sign-up over 16 KB that %s', async (_, bodyOf) => {
    const { url } = await startSite();
    const post = (bytes) =>
      fetch(`${url}api/sign-up`, { method: 'POST', body: bodyOf(signUpOf(bytes)), duplex: 'half' });
    expect((await post(16_000)).status).toBe(201);
    const over = await post(16_001);
    expect([over.status, await over.json()]).toEqual([413, { error: expect.any(String) }]);
  });
});

it('takes a result of up to 1 MB, when it is embedded too', async () => {
  const player = await (await freshRig('SQLite', { isPersonal: true })).signUp();
  const fight = await player.start();
  const send = (bytes) => player.finish(fight, JSON.stringify(CONCESSION).padEnd(bytes));
  expect([(await send(1_000_001)).status, (await send(1_000_000)).status]).toEqual([413, 200]);
});

describe('the serve command', () => {
  it('stays on loopback unless it is told otherwise', () => {
    expect(readFlags([], {}).host).toBe('127.0.0.1');
    expect(readFlags(['--port', '90', '--data=here', '--host', '::'], {})).toMatchObject({
      port: 90,
      dataFolder: resolve('here'),
      host: '::',
    });
  });

  it.each([
    [['--port', 'eighty'], {}, '--port takes a whole number'],
    [['--port', '65536'], {}, '--port takes a whole number'],
    [['--port'], {}, '--port'],
    [['--host='], {}, '--host takes an address'],
    [['--data='], {}, '--data takes a folder'],
    [['--prot', '1'], {}, '--prot'],
    [[], { DATABASE_URL: 'fighters.db' }, 'DATABASE_URL must start with postgres://'],
  ])('names what is wrong in %j %j', (args, environment, message) => {
    expect(() => readFlags(args, environment)).toThrow(message);
  });

  it('ends with a plain message if its port is taken, or its folder is a file', async () => {
    const { url, folder } = await startSite();
    const start = (port, data) =>
      urlOf(spawnServer(['--port', port, '--data', join(folder, data)]));
    await Promise.all([
      expect(start(new URL(url).port, 'data')).rejects.toThrow(
        /^Exit 1: Cannot listen .*in use.*\n$/,
      ),
      expect(start('0', 'private.txt')).rejects.toThrow(/^Exit 1: Cannot use SQLite in .*\n$/),
    ]);
  });
});
