import { expect, test } from 'vitest';
import { DUEL_SECTION } from '../../game/duel/duel-section';
import { freshSave } from '../../game/profile/save';
import { Session } from '../../renderer/duel/client/session';
import { DEFAULT_SETTINGS } from '../../renderer/platform/settings';
import { DAY_MS, freshRig, PASSWORD, winOf } from '../server/support/rig';

const CREDENTIALS = { name: 'Asha', password: PASSWORD };

/** A session on the real server, with a won fight in hand. Paths that match `line.cut` are lost. */
async function afterWin() {
  const { app, clock, run, signUp } = await freshRig('SQLite');
  const line = { cut: null };
  const kept = { save: freshSave([DUEL_SECTION]) };
  const host = {
    async callServer(_, { method, path, token, body }) {
      if (line.cut?.test(path)) throw new Error('The server cannot be reached.');
      const response = await app.request(path, {
        method,
        body,
        headers: { Authorization: `Bearer ${token}` },
      });
      return { status: response.status, body: await response.text() };
    },
  };
  const saves = { update: (change) => Object.assign(kept, { save: change(kept.save) }) };
  const session = new Session(
    { host, address: '' },
    { saves, settings: { value: DEFAULT_SETTINGS, change() {} } },
  );
  await signUp();
  await session.signIn('login', CREDENTIALS, false);
  // The sign-in has a second left.
  clock.now += 30 * DAY_MS - 1000;
  const { id, setup } = (await session.startFight('nave-1')).value;
  const send = () =>
    session.sendResult(id, { inputs: winOf(setup).inputs, isConceded: false, wasSlowed: false });
  return { session, line, clock, run, kept, send };
}

test('a win that meets an expired sign-in and then an outage is reported, kept, and paid once', async () => {
  const { session, line, clock, kept, send } = await afterWin();
  clock.now += 2000;
  expect((await send()).failure.kind).toBe('expired');
  await session.signIn('login', CREDENTIALS, false);
  line.cut = /result$/;
  await session.loadFighter();
  expect(session.trouble.value.message).toBe(
    'Your last fight is not recorded. The server cannot be reached.',
  );
  line.cut = null;
  await session.loadFighter();
  await session.loadFighter();
  expect([session.trouble.value, session.fighter.value.purse, kept.save.profile.shards]).toEqual([
    null,
    120,
    10,
  ]);
});

test('a kept result that the server refuses is reported once, and dropped', async () => {
  const { session, line, run, send } = await afterWin();
  line.cut = /result$/;
  await send();
  line.cut = null;
  await run('update open_fights set rules_version = 0');
  await session.signIn('login', CREDENTIALS, false);
  await session.loadFighter();
  expect(session.trouble.value.message).toContain('rules changed');
  await session.loadFighter();
  expect([session.trouble.value, session.fighter.value.purse]).toEqual([null, 0]);
});
