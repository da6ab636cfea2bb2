// One client cannot make the others wait. How long they do wait is for `npm run bench` to say.

import { once } from 'node:events';
import { connect } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { resultRequest } from '../../game/duel/progress/api';
import * as verifying from '../../game/duel/simulation/verify';
import { Passwords } from '../../server/passwords';
import { judge } from '../../server/verifier';
import { WasteMeter } from '../../server/waste-meter';
import { CONCESSION, freshRig, PASSWORD, tally, times, winOf } from './support/rig';
import { startSite } from './support/site';

const as = (name) => ({ name, password: PASSWORD });
const UNDECIDED = { inputs: [[600, 0, 0, 0, 0]] };

/** Once `hold` is called, hashes end only when the test lets them. */
function heldHashes() {
  const begun = [];
  let held = null;
  const passwords = new Passwords(undefined, async (password) => {
    if (held) {
      begun.push(password);
      await held.promise;
    }
    return Buffer.alloc(32, password);
  });
  const hold = () => {
    held = {};
    held.promise = new Promise((resolve) => Object.assign(held, { resolve }));
  };
  return { passwords, begun, hold, release: () => held.resolve() };
}

function watchReplays() {
  const replays = vi.spyOn(verifying, 'verifyFight');
  onTestFinished(() => replays.mockRestore());
  return replays;
}

describe('a crowd of sign-ups', () => {
  it('that hang up is not hashed, and makes no fighters', async () => {
    const { passwords, begun, hold, release } = heldHashes();
    const hash = vi.spyOn(passwords, 'hash');
    const { url, call, rig } = await startSite({ passwords });
    hold();
    const sockets = Array.from({ length: 210 }, (_, index) => {
      const body = JSON.stringify(as(`Stranger ${index}`));
      const socket = connect(new URL(url).port, '127.0.0.1').resume();
      socket.write(
        `POST /api/sign-up HTTP/1.1\r\nHost: a\r\nContent-Length: ${body.length}\r\n\r\n`,
      );
      socket.write(body);
      return socket;
    });
    await expect.poll(() => hash.mock.calls.length, { timeout: 20_000 }).toBe(210);
    await Promise.all(sockets.map((socket) => once(socket.end(), 'close')));
    await call('health');
    release();
    expect((await call('sign-up', as('Asha'))).status).toBe(201);
    expect(begun).toHaveLength(2);
    expect(await rig.run('select name from fighters')).toEqual([{ name: 'Asha' }]);
  });

  it.each([
    ["the player's own address", () => '192.0.2.1', 0],
    ['as many addresses', (index) => `198.51.100.${index}`, 2],
  ])('from %s does not come before a login', async (_, addressOf, mostAhead) => {
    const { passwords, begun, hold, release } = heldHashes();
    const [hash, matches] = ['hash', 'matches'].map((method) => vi.spyOn(passwords, method));
    const { from, signUp, problems } = await freshRig('SQLite', { passwords });
    await signUp('Asha');
    hold();
    const crowd = times(210, (index) =>
      from(addressOf(index))('sign-up', { name: `Stranger ${index}`, password: 'a stranger' }),
    );
    await expect.poll(() => hash.mock.calls.length, { timeout: 20_000 }).toBe(211);
    const login = from('192.0.2.1')('login', as('Asha'));
    await expect.poll(() => matches.mock.calls.length, { timeout: 20_000 }).toBe(1);
    expect(begun).toHaveLength(2);
    expect(begun.includes(PASSWORD)).toBe(mostAhead === 0);
    release();
    expect((await login).status).toBe(200);
    expect(begun.indexOf(PASSWORD)).toBeLessThanOrEqual(2);
    expect(tally(await crowd)).toEqual({ 201: 201, 503: 9 });
    expect(problems).toEqual([]);
  });
});

it("a stranger's known devices all take one turn at the hashes", async () => {
  const { passwords, begun, hold, release } = heldHashes();
  const matches = vi.spyOn(passwords, 'matches');
  const { from, signUp } = await freshRig('SQLite', { passwords });
  const mal = { name: 'Mal', password: 'a stranger' };
  await signUp('Asha');
  await from('203.0.113.1')('sign-up', mal);
  const logIn = (index) => from('203.0.113.1')('login', { ...mal, deviceKey: `device ${index}` });
  await times(8, logIn);
  hold();
  const crowd = times(8, logIn);
  await expect.poll(() => matches.mock.calls.length, { timeout: 20_000 }).toBe(16);
  const login = from('192.0.2.1')('login', as('Asha'));
  await expect.poll(() => matches.mock.calls.length, { timeout: 20_000 }).toBe(17);
  expect(begun).toEqual([mal.password, PASSWORD]);
  release();
  expect(tally([await login, ...(await crowd)])).toEqual({ 200: 9 });
});

it('charges for abandoned hashes, wrong passwords and logs that decide nothing', async () => {
  const { passwords, hold, begun, release } = heldHashes();
  const { app, from, signUp } = await freshRig('SQLite', { passwords });
  const charge = vi.spyOn(WasteMeter.prototype, 'charge');
  onTestFinished(() => charge.mockRestore());
  const player = await signUp('Asha');
  await from('192.0.2.1')('login', as('Asha'));
  await player.finish(await player.start(), CONCESSION);
  expect(charge).not.toHaveBeenCalled();

  await from('192.0.2.1')('login', { name: 'Asha', password: 'not the one' });
  await player.finish(await player.start(), UNDECIDED);
  hold();
  const client = new AbortController();
  const request = { method: 'POST', body: JSON.stringify(as('Bo')), signal: client.signal };
  const abandoned = app.request('/api/sign-up', request);
  await expect.poll(() => begun).toHaveLength(1);
  client.abort();
  release();
  await abandoned;
  expect(charge).toHaveBeenCalledTimes(3);
});

describe('a hostile log', () => {
  it.each(['0,', '{},', '['])('of a megabyte of %s is refused unparsed', (item) => {
    const body = Buffer.from(`{"inputs":[${item.repeat(999_000 / item.length)}0]}`);
    expect(judge({ body, setup: null }).refusal).toContain('longer than any fight');
  });

  it('is refused at its first bad input, with the rest unread', () => {
    expect(resultRequest.safeParse({ inputs: Array(1000).fill(0) }).error.issues).toHaveLength(1);
  });

  it('is not replayed again when it is sent again', async () => {
    const player = await (await freshRig('SQLite')).signUp();
    const fight = await player.start();
    const replays = watchReplays();
    expect(tally(await times(4, () => player.finish(fight, UNDECIDED)))).toEqual({ 400: 4 });
    expect(replays).toHaveBeenCalledOnce();
  });

  it("takes its account's turn, and not another's", async () => {
    const { signUp } = await freshRig('SQLite');
    const [hostile, honest] = [await signUp('Mal'), await signUp('Asha')];
    const [hostileFight, fight] = [await hostile.start(), await honest.start()];
    const replays = watchReplays();
    const flood = times(20, (index) =>
      hostile.finish(hostileFight, { inputs: [[index + 1, 0, 0, 0, 0]] }),
    );
    await Promise.all([flood, honest.finish(fight, CONCESSION)]);
    expect(replays.mock.calls.findIndex(([, , isConceded]) => isConceded)).toBeOneOf([0, 1, 2]);
  });

  it("is judged off a hosted server's main thread, as an honest one is", async () => {
    const { call, rig } = await startSite();
    const { token, start } = await rig.signUp();
    const { id, setup } = await start();
    const { inputs } = winOf(setup);
    const send = (body) => call(`fights/${id}/result`, body, token);
    const replays = watchReplays();
    const megabytes = ['0,', '{},', '['].map(
      (item) => `{"inputs":[${item.repeat(999_000 / item.length)}0]}`,
    );
    for (const body of [...megabytes, UNDECIDED])
      expect(await send(body)).toMatchObject({
        status: 400,
        body: { error: expect.stringMatching(/^The record of that fight .*\.$/) },
      });
    expect((await send({ inputs })).body.outcome).toBe('won');
    expect(replays).not.toHaveBeenCalled();
  }, 90_000);
});

describe('an unfinished body', () => {
  /** It sends a little, and then nothing. `reads` counts the bodies that the server has begun. */
  function sender(app, token) {
    const counts = { reads: 0 };
    const send = (path, headers) => {
      const pull = (stream) => {
        counts.reads++;
        stream.enqueue(new Uint8Array(100));
        return new Promise(() => {});
      };
      return app.request(`/api/${path}`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${token}`, ...headers },
        body: new ReadableStream({ pull }, { highWaterMark: 0 }),
        duplex: 'half',
      });
    };
    return { counts, send };
  }

  it.each([
    ['sign-up', 413],
    ['login', 413],
    ['recover', 413],
    ['fights/1/result', 401],
  ])('of a megabyte, from a stranger, is refused unread at %s', async (path, status) => {
    const { counts, send } = sender((await freshRig('SQLite')).app);
    const answer = await send(path, { 'Content-Length': '1000000' });
    expect([answer.status, counts.reads]).toEqual([status, 0]);
  });

  it('holds up no short log, even from its own address, and no long one from another', async () => {
    const { app, from, signUp } = await freshRig('SQLite');
    const [near, far] = [await signUp('Asha'), await signUp('Bo')];
    const strangers = await times(32, (index) => signUp(`Mal ${index}`));
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const senders = strangers.map(({ token }) => sender(app, token));
    for (const { send } of senders) send('fights/1/result');
    const body = JSON.stringify(CONCESSION);
    const short = await app.request(`/api/fights/${(await near.start()).id}/result`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${near.token}`, 'Content-Length': `${body.length}` },
      body,
    });
    const path = `fights/${(await far.start()).id}/result`;
    const long = await from('192.0.2.1')(path, CONCESSION, far.token);
    expect([short.status, long.status]).toEqual([200, 200]);
    expect(senders.filter(({ counts }) => counts.reads > 0)).toHaveLength(4);
  });

  it('is given up after five silent seconds, and one account has one log in memory', async () => {
    const { app, signUp, problems } = await freshRig('SQLite');
    const [hostile, honest] = [await signUp('Mal'), await signUp('Asha')];
    const { id } = await hostile.start();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const { counts, send } = sender(app, hostile.token);
    const signUps = send('sign-up');
    const logs = times(300, () => send(`fights/${id}/result`));
    expect((await honest.finish(await honest.start(), CONCESSION)).status).toBe(200);
    await nextTurn();
    expect(counts.reads).toBe(2);
    await vi.advanceTimersByTimeAsync(5000);
    expect((await signUps).status).toBe(503);
    await vi.advanceTimersByTimeAsync(20_000);
    expect([tally(await logs), problems]).toEqual([{ 503: 300 }, []]);
  });
});
