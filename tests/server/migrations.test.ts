import { randomUUID } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { freshCareer } from '../../game/duel/progress/career';
import { MIGRATIONS } from '../../server/database/migrations';
import { SQLITE_FILE } from '../../server/database/sqlite-folder';
import { digestOf } from '../../server/digest';
import {
  CONCESSION,
  DAY_MS,
  FIRST_FIGHT,
  freshRig,
  PASSWORD,
  rigOn,
  times,
  winOf,
} from './support/rig';
import { ENGINES, freshStorage } from './support/storage';

const ADD_TITLES = "alter table fighters add column title text not null default 'Novice'";
const NEXT_VERSION = [...MIGRATIONS, [ADD_TITLES]];

describe.each(ENGINES)('migrations on %s', (engine) => {
  it('run once each, and keep the fighters', async () => {
    const { storage, signUp, run } = await freshRig(engine);
    await signUp('Asha');
    // In one process, two connections to an SQLite file would block each other.
    await times(engine === 'SQLite' ? 1 : 4, () => storage.open(NEXT_VERSION).open());
    await storage.open(NEXT_VERSION).open();
    expect(await run('select name, title from fighters')).toEqual([
      { name: 'Asha', title: 'Novice' },
    ]);
  });

  it("carry 0.1's sign-ins, results and open fights over", async () => {
    const storage = await freshStorage(engine);
    const token = 'from-before';
    const [first, second] = [randomUUID(), randomUUID()];
    const setup = { ...FIRST_FIGHT, seed: 1, player: freshCareer() };
    await storage.open(MIGRATIONS.slice(0, 1)).transact(async (queries) => {
      for (const statement of [
        sql`insert into fighters values ('a', 'Asha', 'asha', '', ${JSON.stringify(freshCareer())}, 1)`,
        sql`insert into sessions values (${digestOf(token)}, 'a', ${Date.now() + DAY_MS})`,
        sql`insert into results values (${first}, 'a', 1, ${JSON.stringify({ id: first })})`,
        sql`insert into open_fights values (${second}, 'a', 'nave-1', 1, ${JSON.stringify(setup)}, 0)`,
      ])
        await statement.execute(queries);
    });
    const { body } = await rigOn(storage).playerOf(token).finish({ id: second }, CONCESSION);
    expect(body.fighter.history).toMatchObject([{ id: second }, { id: first }]);
  });

  it('leave no trace when one fails', async () => {
    const { storage, signUp, run } = await freshRig(engine);
    await signUp();
    const broken = storage.open([...MIGRATIONS, [ADD_TITLES, 'not a statement']]);
    await expect(broken.open()).rejects.toThrow(/syntax/);
    expect((await run('select * from fighters'))[0]).not.toHaveProperty('title');
    expect(await run('select * from schema_versions')).toHaveLength(MIGRATIONS.length);
  });

  it('refuse a database from a newer version', async () => {
    const storage = await freshStorage(engine);
    await storage.open(NEXT_VERSION).open();
    expect(await rigOn(storage).call('sign-up', { name: 'Asha', password: PASSWORD })).toEqual({
      status: 503,
      body: { error: 'The database was written by a newer version of SoulShift.' },
    });
  });
});

describe('an SQLite file', () => {
  const O_BRIEN = { name: "<b>o'brien</b>", password: PASSWORD };

  async function openFixture(name) {
    const storage = await freshStorage('SQLite');
    copyFileSync(join('tests/fixtures', name), join(storage.folder, SQLITE_FILE));
    return rigOn(storage);
  }

  it('of version 1 still gives its fighter, who can fight on', async () => {
    const { call } = await openFixture('fighters-v1.sqlite');
    const { token } = (await call('login', O_BRIEN)).body;
    const { hasRecoveryCode, ...fighter } = (await call('fighter', undefined, token)).body;
    expect(hasRecoveryCode).toBe(false);
    expect(fighter).toEqual(JSON.parse(readFileSync('tests/fixtures/fighter-v1.json', 'utf8')));
    const { id } = (await call('fights', FIRST_FIGHT, token)).body;
    const { body } = await call(`fights/${id}/result`, CONCESSION, token);
    expect(body.fighter.history).toMatchObject([{ id }, ...fighter.history]);
  });

  it('of version 1 keeps its open fight, though that had expired', async () => {
    const { call, clock, run } = await openFixture('fighters-v1.sqlite');
    clock.now = Date.UTC(2040, 0);
    const { token } = (await call('login', O_BRIEN)).body;
    const [{ id, setup }] = await run('select * from open_fights');
    const { inputs } = winOf(JSON.parse(setup));
    expect((await call(`fights/${id}/result`, { inputs }, token)).body.outcome).toBe('won');
    expect((await call('recovery-code', {}, token)).status).toBe(200);
  });

  it('of version 2 gives its fighter, with their open fights, device and code', async () => {
    const { storage, call } = await openFixture('fighters-v2.sqlite');
    const archive = JSON.parse(readFileSync('tests/fixtures/fighter-archive-v1.json', 'utf8'));
    expect((await rigOn(storage, { isPersonal: true }).call('local/export')).body).toEqual(archive);
    await times(5, () => call('login', { ...O_BRIEN, password: 'a wrong guess' }));
    expect((await call('login', { ...O_BRIEN, deviceKey: 'the laptop' })).status).toBe(200);
    expect(
      (await call('recover', { ...O_BRIEN, recoveryCode: 'KRVM-XMMM-SAPF-9ARP-SBV0-YZTQ' })).status,
    ).toBe(200);
  });

  it('is written ahead, and flushed at every commit', async () => {
    const { run } = await freshRig('SQLite');
    const FULL = 2;
    expect(
      await run('select * from pragma_journal_mode, pragma_synchronous, pragma_fullfsync'),
    ).toEqual([{ journal_mode: 'wal', synchronous: FULL, fullfsync: 1 }]);
  });
});
