import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { postgresDatabase } from '../../server/database/postgres';
import { CONCESSION, rigOn, tally, times } from './support/rig';
import { ENGINES, freshStorage } from './support/storage';

/** Stands between a server and PostgreSQL. Paused, it takes connections and passes nothing on. */
async function relayTo(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: url.port || 5432 };
  const line = { held: null };
  const relay = createServer((near) => {
    const far = connect(target);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      const pass = (act) => (line.held ? line.held.push(act) : act());
      from.on('data', (data) => pass(() => to.write(data)));
      from.on('close', () => pass(() => to.end())).on('error', () => {});
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  url.host = `127.0.0.1:${relay.address().port}`;
  const database = postgresDatabase(url.href);
  function resume() {
    const held = line.held ?? [];
    line.held = null;
    for (const act of held) act();
  }
  onTestFinished(async () => {
    resume();
    await database.close();
    relay.close();
  });
  return { open: () => database, pause: () => Object.assign(line, { held: [] }), resume };
}

describe.runIf(ENGINES.includes('PostgreSQL'))('PostgreSQL', () => {
  it('that is paused gives 503 within 10 s, and afterwards takes writes for good', async () => {
    const storage = await freshStorage('PostgreSQL');
    const relay = await relayTo(storage.url);
    const { call, signUp, database } = rigOn(relay);
    const player = await signUp();
    const fight = await player.start();
    await times(4, () => call('health'));

    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    relay.pause();
    const answers = Promise.all([
      database.transact(async () => {}).catch((refusal) => refusal),
      times(20, () => player.finish(fight, CONCESSION)),
    ]);
    for (let ms = 0; ms < 10_000; ms += 100) await vi.advanceTimersByTimeAsync(100);
    expect(tally((await answers).flat())).toEqual({ 503: 21 });
    vi.useRealTimers();

    relay.resume();
    expect((await player.finish(fight, CONCESSION)).status).toBe(200);
    expect(await rigOn(storage).run('select * from results')).toHaveLength(1);
  });

  it('sets its limits on an idle transaction, and on a wait for a lock', async () => {
    const { run } = rigOn(await freshStorage('PostgreSQL'));
    for (const setting of ['lock_timeout', 'idle_in_transaction_session_timeout'])
      expect(await run(`show ${setting}`)).toEqual([{ [setting]: '5s' }]);
  });
});
