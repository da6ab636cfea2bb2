import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MIGRATIONS } from '../../server/database/migrations';
import { SQLITE_FILE } from '../../server/database/sqlite-folder';
import { CONCESSION, FIRST_FIGHT, freshRig, PASSWORD, rigOn, times } from './support/rig';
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
  it('of version 1 still gives its fighter, who can fight on', async () => {
    const storage = await freshStorage('SQLite');
    copyFileSync('tests/fixtures/fighters-v1.sqlite', join(storage.folder, SQLITE_FILE));
    const { call } = rigOn(storage);
    const { token } = (await call('login', { name: "<b>o'brien</b>", password: PASSWORD })).body;
    const { hasRecoveryCode, ...fighter } = (await call('fighter', undefined, token)).body;
    expect(hasRecoveryCode).toBe(false);
    expect(fighter).toEqual(JSON.parse(readFileSync('tests/fixtures/fighter-v1.json', 'utf8')));
    const { id } = (await call('fights', FIRST_FIGHT, token)).body;
    const { body } = await call(`fights/${id}/result`, CONCESSION, token);
    expect(body.fighter.history).toMatchObject([{ id }, ...fighter.history]);
  });

  it('is written ahead, and flushed at every commit', async () => {
    const { run } = await freshRig('SQLite');
    const FULL = 2;
    expect(
      await run('select * from pragma_journal_mode, pragma_synchronous, pragma_fullfsync'),
    ).toEqual([{ journal_mode: 'wal', synchronous: FULL, fullfsync: 1 }]);
  });
});
