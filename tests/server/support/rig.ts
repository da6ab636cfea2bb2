import { sql } from 'kysely';
import { expect } from 'vitest';
import { NO_ASSISTS } from '../../../game/core/assists';
import { RULES_VERSION } from '../../../game/duel/fight';
import { freshCareer } from '../../../game/duel/progress/career';
import { createApp } from '../../../server/http/app';
import { Passwords } from '../../../server/passwords';
import { recordWin } from '../../../tools/drive/duel/recording';
import { freshStorage } from './storage';

export const PASSWORD = 'correct horse';
export const DAY_MS = 24 * 60 * 60_000;
export const FIRST_FIGHT = {
  encounterId: 'nave-1',
  rulesVersion: RULES_VERSION,
  assists: NO_ASSISTS,
};
export const CONCESSION = { inputs: [], isConceded: true };
export const cheapPasswords = () => new Passwords({ N: 16, r: 1, p: 1 });

export const KNOWN_SEED = 4_000_000_007;
const wins = new Map();

/** A bot's win. Each setup is played once, however many tests need it. */
export function winOf(setup) {
  const key = JSON.stringify(setup);
  if (!wins.has(key)) wins.set(key, recordWin(setup));
  return wins.get(key);
}

/** Makes `call(path, body, token)` out of anything that fetches. With no body, it is a GET. */
export function callerOf(fetchPath) {
  return async (path, body, token) => {
    const response = await fetchPath(`/api/${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    return { status: response.status, body: await response.json() };
  };
}

/** The app in this process, with cheap hashes and a clock that the test moves. */
export function rigOn(storage, options = {}) {
  const clock = { now: Date.now() };
  const problems = [];
  const log = (problem) => problems.push(problem);
  const database = storage.open(undefined, { log, backsUpEveryWrite: options.isPersonal });
  const app = createApp({
    database,
    log,
    passwords: cheapPasswords(),
    now: () => clock.now,
    ...options,
  });
  const call = callerOf(app.request);
  const from = (address) => callerOf((path, init) => app.request(path, init, { address }));
  const run = async (statement) =>
    (await database.transact((queries) => sql.raw(statement).execute(queries))).rows;

  async function signUp(name = 'Asha', { purse = 0 } = {}) {
    const { status, body } = await call('sign-up', { name, password: PASSWORD });
    expect(status).toBe(201);
    await database.transact((queries) =>
      queries
        .updateTable('fighters')
        .set({ next_seed: KNOWN_SEED, career: JSON.stringify({ ...freshCareer(), purse }) })
        .where('name', '=', name)
        .execute(),
    );
    return playerOf(body.token);
  }

  function playerOf(token) {
    const ask = (path, request) => call(path, request, token);
    return {
      token,
      call: ask,
      view: async () => (await ask('fighter')).body,
      start: async (changes) => (await ask('fights', { ...FIRST_FIGHT, ...changes })).body,
      finish: ({ id }, result) => ask(`fights/${id}/result`, result),
    };
  }
  return { storage, database, app, clock, problems, call, from, run, signUp, playerOf };
}

export const freshRig = async (engine, options) => rigOn(await freshStorage(engine), options);

export const times = (count, action) =>
  Promise.all(Array.from({ length: count }, (_, index) => action(index)));

/** How many answers had each status. */
export function tally(answers) {
  const counts = {};
  for (const { status } of answers) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}
