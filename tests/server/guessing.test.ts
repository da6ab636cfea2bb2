import { describe, expect, it } from 'vitest';
import { freshRig, PASSWORD, tally, times } from './support/rig';
import { callerAt, startSite } from './support/site';
import { ENGINES } from './support/storage';

const [HOME, ELSEWHERE] = ['192.0.2.1', '198.51.100.1'];
const HOUR_MS = 60 * 60_000;
const OWNER = { name: 'Asha', password: PASSWORD };
const AT_LAPTOP = { ...OWNER, deviceKey: 'the laptop' };
const GUESS = { name: 'Asha', password: 'a wrong guess' };

async function withOwner(engine) {
  const rig = await freshRig(engine);
  await rig.from(HOME)('sign-up', AT_LAPTOP);
  const logIn = async (address, body) => (await rig.from(address)('login', body)).status;
  const guess = async (count, address, body = GUESS) =>
    tally(await times(count, () => rig.from(address)('login', body)));
  return { ...rig, logIn, guess };
}

describe.each(ENGINES)("a stranger's guesses on %s", (engine) => {
  it('leave the owner free at another address, or at a known device', async () => {
    const { logIn, guess } = await withOwner(engine);
    expect(await guess(7, ELSEWHERE)).toEqual({ 401: 5, 429: 2 });
    expect([await logIn(HOME, OWNER), await logIn(ELSEWHERE, AT_LAPTOP)]).toEqual([200, 200]);
    expect(await logIn(ELSEWHERE, OWNER)).toBe(429);
  });

  it('never lock the name from one address, though they go on for a day', async () => {
    const { from, logIn, clock } = await withOwner(engine);
    for (let count = 0; count < 100; count++) {
      expect((await from(ELSEWHERE)('login', GUESS)).status).toBe(401);
      if (count % 10 === 9) expect(await logIn(HOME, OWNER)).toBe(200);
      clock.now += Math.min(900, Math.floor(2 ** (count - 4))) * 1000;
    }
  });

  it('get sixty answers an hour from all addresses, while a known device gets in', async () => {
    const { from, logIn, clock } = await withOwner(engine);
    const guesses = await times(70, (index) => from(`203.0.113.${index}`)('login', GUESS));
    expect(tally(guesses)).toEqual({ 401: 60, 429: 10 });
    expect([await logIn(HOME, AT_LAPTOP), await logIn(HOME, OWNER)]).toEqual([200, 429]);
    clock.now += HOUR_MS;
    expect(await logIn(HOME, OWNER)).toBe(200);
  });

  it("gain nothing from a made-up device, or another fighter's", async () => {
    const { from, logIn } = await withOwner(engine);
    await from(ELSEWHERE)('sign-up', { name: 'Mal', password: PASSWORD, deviceKey: 'key 6' });
    const statuses = [];
    for (let count = 0; count < 7; count++)
      statuses.push(await logIn(ELSEWHERE, { ...GUESS, deviceKey: `key ${count}` }));
    expect(statuses).toEqual([401, 401, 401, 401, 401, 429, 429]);
  });

  it('are limited at a known device too', async () => {
    const { logIn, guess } = await withOwner(engine);
    expect(await guess(7, HOME, { ...AT_LAPTOP, ...GUESS })).toEqual({ 401: 5, 429: 2 });
    expect([await logIn(ELSEWHERE, AT_LAPTOP), await logIn(HOME, OWNER)]).toEqual([429, 200]);
  });

  it('meet a server that knows the last eight devices, by their digests', async () => {
    const { logIn, guess, clock, run } = await withOwner(engine);
    const at = (index) => ({ ...OWNER, deviceKey: `device ${index}` });
    for (const index of [1, 2, 3, 4, 5, 6, 7, 8, 8]) {
      clock.now += 1;
      await logIn(HOME, at(index));
    }
    await guess(5, HOME);
    expect([await logIn(HOME, AT_LAPTOP), await logIn(HOME, at(1))]).toEqual([429, 200]);
    const rows = [await run('select * from devices'), await run('select * from login_failures')];
    expect(JSON.stringify(rows)).not.toMatch(/device|192\.0/);
  });
});

it('without a trusted proxy, X-Forwarded-For is not believed', async () => {
  const { url } = await startSite({ now: () => 0 });
  const guesses = await times(7, (index) =>
    callerAt(url, { 'X-Forwarded-For': `203.0.113.${index}` })('login', GUESS),
  );
  expect(tally(guesses)).toEqual({ 401: 5, 429: 2 });
});
