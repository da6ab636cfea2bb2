import { describe, expect, it, vi } from 'vitest';
import { freshCareer } from '../../game/duel/progress/career';
import { Passwords } from '../../server/passwords';
import { CONCESSION, DAY_MS, FIRST_FIGHT, freshRig, PASSWORD, tally, times } from './support/rig';
import { ENGINES } from './support/storage';

const as = (name, password = PASSWORD) => ({ name, password });

describe.each(ENGINES)('accounts on %s', (engine) => {
  it('make a fresh fighter, whose name stays text', async () => {
    const { call } = await freshRig(engine);
    for (const name of ["<b>O'Brien</b>", "'; drop table fighters; --", '__proto__', '魂 ❤️']) {
      expect((await call('sign-up', as(name))).status).toBe(201);
      const { status, body } = await call('login', as(name));
      expect([status, Buffer.from(body.token, 'base64url').length]).toEqual([200, 32]);
      const fighter = await call('fighter', undefined, body.token);
      expect(fighter.body).toEqual({ ...freshCareer(), name, history: [], hasRecoveryCode: false });
    }
  });

  it('treat names that fold alike as one', async () => {
    const { call } = await freshRig(engine);
    await call('sign-up', as('  Zoë  Straße '));
    const spellings = ['zoë strasse', 'ZOË STRAẞE', 'Zoe\u0308\u00a0Straße', 'Ｚｏë Stra\u200dße'];
    for (const name of spellings) {
      expect(await call('sign-up', as(name))).toEqual({
        status: 409,
        body: { error: 'That name is taken.', field: 'name' },
      });
      const { token } = (await call('login', as(name))).body;
      expect((await call('fighter', undefined, token)).body.name).toBe('Zoë Straße');
    }
    expect((await call('sign-up', as('Zoe Straße'))).status).toBe(201);
  });

  it('give a name to one of twenty who ask at once', async () => {
    const { call } = await freshRig(engine);
    expect(tally(await times(20, () => call('sign-up', as('Asha'))))).toEqual({ 201: 1, 409: 19 });
  });

  it('refuse a bad name at its field, and fail a login with it like any other', async () => {
    const { call, problems } = await freshRig(engine);
    const hidden = ['\0', '\n', '\u202e', '\u200b', '\u3164', '\u2800', '\ud800'];
    const names = ['', '  ', '\u200d', 'n'.repeat(33), `a${'\u0301'.repeat(9)}`];
    for (const name of [...names, ...hidden.map((character) => `A${character}sha`)]) {
      expect(await call('sign-up', as(name))).toMatchObject({
        status: 400,
        body: { field: 'name' },
      });
      expect((await call('login', as(name))).status).toBe(401);
    }
    expect(problems).toEqual([]);
  });

  it('take any password of 8 to 128 characters', async () => {
    const { call } = await freshRig(engine);
    for (const password of ['1234567', '🗡'.repeat(7), 'x'.repeat(129), 12_345_678]) {
      const answer = await call('sign-up', as('Asha', password));
      expect(answer).toMatchObject({ status: 400, body: { field: 'password' } });
    }
    for (const [index, password] of [' '.repeat(8), '🗡'.repeat(128), 'with\0a nul'].entries()) {
      expect((await call('sign-up', as(`Asha ${index}`, password))).status).toBe(201);
      expect((await call('login', as(`Asha ${index}`, password))).status).toBe(200);
    }
  });

  it('store neither a password nor a token', async () => {
    const { signUp, run } = await freshRig(engine);
    const { token } = await signUp();
    const rows = await run('select * from fighters join sessions on fighter_id = id');
    expect(rows).toHaveLength(1);
    for (const secret of [PASSWORD, token]) expect(JSON.stringify(rows)).not.toContain(secret);
  });

  it('answer an unknown name as a wrong password, after the same hash', async () => {
    const cost = { N: 64, r: 2, p: 1 };
    const derive = vi.fn(async (password) => Buffer.alloc(32, password));
    const { call } = await freshRig(engine, { passwords: new Passwords(cost, derive) });
    await call('sign-up', as('Asha'));
    async function guess(name) {
      derive.mockClear();
      const answers = [];
      for (let count = 0; count < 6; count++) answers.push(await call('login', as(name, 'guess')));
      return { answers, costs: derive.mock.calls.map((parameters) => parameters[2]) };
    }
    const wrong = await guess('Asha');
    expect([tally(wrong.answers), wrong.costs]).toEqual([{ 401: 5, 429: 1 }, Array(5).fill(cost)]);
    expect(await guess('Nobody')).toEqual(wrong);
  });
});

describe.each(ENGINES)('the throttle on %s', (engine) => {
  async function afterFiveFailures() {
    const rig = await freshRig(engine);
    await rig.signUp('Asha');
    for (let count = 0; count < 5; count++) await rig.call('login', as('ASHA', 'a wrong guess'));
    return rig;
  }

  it('doubles the wait from a second to a quarter of an hour', async () => {
    const { app, call, clock } = await afterFiveFailures();
    for (const seconds of [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900]) {
      const body = JSON.stringify(as('Asha'));
      const { status, headers } = await app.request('/api/login', { method: 'POST', body });
      expect([status, headers.get('Retry-After')]).toEqual([429, `${seconds}`]);
      clock.now += seconds * 1000 - 1;
      expect((await call('login', as('Asha'))).body.error).toMatch(/again in 1 second\.$/);
      clock.now += 1;
      expect((await call('login', as('Asha', 'a wrong guess'))).status).toBe(401);
    }
  });

  it.each([
    ['a right password', 1000, PASSWORD],
    ['a right password on a clock that was set back', -DAY_MS, PASSWORD],
    ['a quiet day', DAY_MS, 'a wrong guess'],
  ])('starts afresh after %s', async (_, waitMs, password) => {
    const { call, clock } = await afterFiveFailures();
    clock.now += waitMs;
    await call('login', as('Asha', password));
    expect(tally(await times(4, () => call('login', as('Asha', 'wrong'))))).toEqual({ 401: 4 });
  });

  it('answers five of twenty guesses sent at once, and holds up nobody else', async () => {
    const { call, signUp } = await freshRig(engine);
    await signUp('Bo');
    const guesses = await times(20, (index) => call('login', as('Asha', `guess ${index}`)));
    expect(tally(guesses)).toEqual({ 401: 5, 429: 15 });
    expect(tally(await times(20, () => call('login', as('Bo'))))).toEqual({ 200: 20 });
  });
});

describe.each(ENGINES)('protected routes on %s', (engine) => {
  const OPEN_PATHS = ['/api/*', '/api/health', '/api/sign-up', '/api/login', '/api/recover'];
  const REQUEST = { ...FIRST_FIGHT, ...CONCESSION, socket: 'ranged', itemId: null };

  it.each([
    ['a missing', () => undefined],
    ['a made-up', () => 'A'.repeat(43)],
    [
      'an expired',
      ({ token }, clock) => Object.assign(clock, { now: clock.now + 30 * DAY_MS }) && token,
    ],
    ['a revoked', async ({ token, call }) => (await call('logout', {})) && token],
  ])('all refuse %s token', async (_, spoil) => {
    const { app, call, clock, run, signUp } = await freshRig(engine);
    const player = await signUp();
    const { id } = await player.start();
    const before = await run('select * from fighters');
    const token = await spoil(player, clock);
    const routes = app.routes.filter(({ path }) => !OPEN_PATHS.includes(path));
    expect(new Set(routes.map(({ path }) => path)).size).toBe(8);
    for (const { method, path } of routes) {
      const route = path.replace('/api/', '').replace(':id', id);
      const answer = await call(route, method === 'POST' ? REQUEST : undefined, token);
      expect(answer, path).toEqual({ status: 401, body: { error: expect.any(String) } });
    }
    expect(await run('select * from fighters')).toEqual(before);
  });

  it('stay open to the other sessions of a player who logs out', async () => {
    const { call, clock, signUp } = await freshRig(engine);
    const player = await signUp('Asha');
    const { token } = (await call('login', as('Asha'))).body;
    expect((await player.call('logout', {})).status).toBe(200);
    clock.now += 30 * DAY_MS - 1;
    expect((await call('fighter', undefined, token)).status).toBe(200);
  });
});
