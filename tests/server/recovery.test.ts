import { describe, expect, it } from 'vitest';
import { DAY_MS, freshRig, PASSWORD, tally, times } from './support/rig';
import { ENGINES } from './support/storage';

const OLD = { name: 'Asha', password: PASSWORD };
const NEW = { name: 'Asha', password: 'battery staple' };
const atField = (status, field) => ({ status, body: { error: expect.any(String), field } });

async function withCode(engine) {
  const rig = await freshRig(engine);
  const player = await rig.signUp('Asha', { purse: 70 });
  expect((await player.view()).hasRecoveryCode).toBe(false);
  const { recoveryCode } = (await player.call('recovery-code', {})).body;
  await player.call('recovery-code/noted', { recoveryCode });
  const recover = (changes) => rig.call('recover', { ...NEW, recoveryCode, ...changes });
  return { ...rig, player, recoveryCode, recover };
}

describe.each(ENGINES)('a recovery code on %s', (engine) => {
  it('sets a new password once, and ends the other sign-ins', async () => {
    const { call, player, playerOf, recover } = await withCode(engine);
    expect((await player.view()).hasRecoveryCode).toBe(true);
    const answers = await times(5, () => recover());
    expect(tally(answers)).toEqual({ 200: 1, 401: 4 });
    const { token } = answers.find(({ status }) => status === 200).body;
    expect(await playerOf(token).view()).toMatchObject({ purse: 70, hasRecoveryCode: false });
    expect((await player.call('fighter')).status).toBe(401);
    expect([(await call('login', OLD)).status, (await call('login', NEW)).status]).toEqual([
      401, 200,
    ]);
  });

  it('is stored as a digest, and taken however it is copied', async () => {
    const { run, recoveryCode, recover } = await withCode(engine);
    expect(recoveryCode).toMatch(/^([0-9A-HJKMNP-TV-Z]{4}-){5}[0-9A-HJKMNP-TV-Z]{4}$/);
    const stored = JSON.stringify(await run('select * from fighters'));
    for (const form of [recoveryCode, recoveryCode.replaceAll('-', '')])
      expect(stored).not.toContain(form);
    const byHand = [...recoveryCode.replaceAll('-', '').replaceAll('0', 'O').replaceAll('1', 'L')];
    const typed = ` ${byHand.join(' ').toLowerCase()}\n`;
    expect((await recover({ recoveryCode: typed, name: 'ASHA' })).status).toBe(200);
  });

  it('outlasts a wrong code, name or password, and works on a throttled name', async () => {
    const { call, from, signUp, recover } = await withCode(engine);
    await signUp('Bo');
    const wrong = await recover({ recoveryCode: 'AAAA-AAAA' });
    expect(wrong).toEqual(atField(401, 'recoveryCode'));
    for (const changes of [{ name: 'Nobody' }, { name: 'Bo' }, { name: 'Bo', recoveryCode: '' }])
      expect(await recover(changes)).toEqual(wrong);
    expect(await recover({ password: 'short' })).toEqual(atField(400, 'password'));
    await times(60, (index) => from(`203.0.113.${index}`)('login', NEW));
    expect((await call('login', OLD)).status).toBe(429);
    expect((await recover()).status).toBe(200);
    expect((await call('login', NEW)).status).toBe(200);
  });

  it('is replaced only with the password, whose guesses are throttled', async () => {
    const { player, recover, clock } = await withCode(engine);
    const replace = (password) => player.call('recovery-code', { password });
    expect(await replace(undefined)).toEqual(atField(403, 'password'));
    expect(await replace('wrong')).toEqual(atField(403, 'password'));
    expect(tally(await times(6, () => replace('wrong')))).toEqual({ 403: 4, 429: 2 });
    clock.now += 1000;
    const { recoveryCode } = (await replace(PASSWORD)).body;
    expect((await recover()).status).toBe(401);
    expect((await recover({ recoveryCode })).status).toBe(200);
  });

  it('is drawn again with the token alone, until one is noted', async () => {
    const player = await (await freshRig(engine)).signUp();
    const draw = () => player.call('recovery-code', {});
    const [missed, seen] = [(await draw()).body, (await draw()).body];
    expect((await player.call('recovery-code/noted', missed)).status).toBe(409);
    expect((await player.view()).hasRecoveryCode).toBe(false);
    expect(tally(await times(2, () => player.call('recovery-code/noted', seen)))).toEqual({
      200: 2,
    });
    expect((await draw()).status).toBe(403);
  });
});

describe("the desktop's own server", () => {
  const personalRig = () => freshRig('SQLite', { isPersonal: true });

  it('keeps a fighter signed in for good', async () => {
    const { call, clock, signUp } = await personalRig();
    const player = await signUp();
    clock.now += 3650 * DAY_MS;
    await call('login', OLD);
    expect((await player.call('fighter')).status).toBe(200);
  });

  it('lists its fighters, and gives one a new password', async () => {
    const { call, signUp, playerOf } = await personalRig();
    const [bo, asha] = [await signUp('Bo'), await signUp('Asha', { purse: 70 })];
    expect((await call('local/fighters')).body).toEqual({ names: ['Asha', 'Bo'] });
    await times(5, () => call('login', NEW));
    expect(await call('local/password', { ...NEW, name: 'Cy' })).toEqual(atField(404, 'name'));
    expect(await call('local/password', { ...NEW, password: '1' })).toEqual(
      atField(400, 'password'),
    );
    const { token } = (await call('local/password', NEW)).body;
    expect((await playerOf(token).view()).purse).toBe(70);
    const answers = [
      asha.call('fighter'),
      bo.call('fighter'),
      call('login', OLD),
      call('login', NEW),
    ];
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([401, 200, 401, 200]);
  });

  it('has no recovery codes, and a hosted one has none of its routes', async () => {
    const player = await (await personalRig()).signUp();
    expect(await player.view()).not.toHaveProperty('hasRecoveryCode');
    expect((await player.call('recovery-code', {})).status).toBe(404);
    const { call } = await (await freshRig('SQLite')).signUp();
    const answers = await Promise.all([
      call('local/fighters'),
      call('local/export'),
      call('local/password', NEW),
      call('local/import', { version: 1, fighters: [] }),
    ]);
    expect(tally(answers)).toEqual({ 404: 4 });
  });
});
