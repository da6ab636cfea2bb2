import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CONCESSION, DAY_MS, freshRig, PASSWORD, rigOn, winOf } from './support/rig';
import { freshStorage } from './support/storage';

const FILE = 'fighters.sqlite';
const PERSONAL = { isPersonal: true };
const ASHA = { name: 'Asha', password: PASSWORD };

const cutTo = (sizeFor) => (path) => fs.truncateSync(path, sizeFor(fs.statSync(path).size));
const DAMAGE = Object.entries({
  'cut in half': cutTo((size) => size / 2),
  'cut to 0 bytes': cutTo(() => 0),
  'one byte short': cutTo((size) => size - 1),
  'overwritten with text': (path) => fs.writeFileSync(path, 'Not a database. '.repeat(512)),
  deleted: (path) => fs.rmSync(path),
});
const scribble = (path) => fs.writeFileSync(path, fs.readFileSync(path).fill(7, 4096));

async function afterWin(options = PERSONAL) {
  const rig = await freshRig('SQLite', options);
  const player = await rig.signUp();
  const fight = await player.start();
  const { fighter } = (await player.finish(fight, { inputs: winOf(fight.setup).inputs })).body;
  expect(fighter.purse).toBeGreaterThan(0);
  return { ...rig, player, fighter };
}

/** The folder as a killed server leaves it: nothing has been closed. */
async function leftBy({ folder }) {
  const storage = await freshStorage('SQLite');
  fs.cpSync(folder, storage.folder, { recursive: true });
  return storage;
}

const backupsIn = ({ folder }) =>
  fs
    .readdirSync(join(folder, 'backups'))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(folder, 'backups', name));
const repairOf = async ({ call }) => (await call('health')).body.repair;

describe('a damaged database', () => {
  it.each([...DAMAGE, ['scribbled on', scribble]])(
    '%s is set aside, restored with the last win, and told of',
    async (_, damage) => {
      const { storage: original, player, fighter } = await afterWin();
      const storage = await leftBy(original);
      const path = join(storage.folder, FILE);
      damage(path);
      const remains = fs.existsSync(path) && fs.readFileSync(path);

      const rig = rigOn(storage, PERSONAL);
      expect(await rig.playerOf(player.token).view()).toEqual(fighter);
      const repair = await repairOf(rig);
      expect(repair).toEqual({ id: expect.any(String), from: 'backup' });
      const setAside = join(storage.folder, 'damaged', repair.id, FILE);
      if (remains) expect(fs.readFileSync(setAside).equals(remains)).toBe(true);
      await rig.signUp('Bo');
      expect(await repairOf(rig)).toEqual(repair);
      expect(await repairOf(rigOn(await leftBy(storage), PERSONAL))).toEqual(repair);
    },
  );

  it.each(DAMAGE)('%s while two copies have it open is restored for both', async (_, damage) => {
    const first = await afterWin();
    const second = rigOn(first.storage, PERSONAL);
    await second.call('health');
    damage(join(first.storage.folder, FILE));
    await first.signUp('Bo');
    await second.signUp('Cy');
    for (const rig of [first, second, rigOn(await leftBy(first.storage), PERSONAL)]) {
      expect((await rig.call('local/fighters')).body.names).toEqual(['Asha', 'Bo', 'Cy']);
      expect(await rig.playerOf(first.player.token).view()).toEqual(first.fighter);
    }
    expect(fs.readdirSync(join(first.storage.folder, 'damaged'))).toHaveLength(1);
  });

  it('that only a query can notice fails that request, and is restored for the next', async () => {
    const { storage, player, fighter, call } = await afterWin();
    // Another copy's write empties this one's cache.
    await rigOn(storage, PERSONAL).signUp('Bo');
    scribble(join(storage.folder, FILE));
    expect((await player.call('fighter')).status).toBe(503);
    expect(await player.view()).toEqual(fighter);
    expect(await repairOf({ call })).toMatchObject({ from: 'backup' });
  });

  it('falls back past a damaged backup, which is kept too', async () => {
    const { storage: original, player } = await afterWin();
    const storage = await leftBy(original);
    for (const path of [join(storage.folder, FILE), backupsIn(storage)[0]]) scribble(path);
    const rig = rigOn(storage, PERSONAL);
    expect(await rig.playerOf(player.token).view()).toMatchObject({ name: 'Asha', purse: 0 });
    const kept = fs.readdirSync(join(storage.folder, 'damaged', (await repairOf(rig)).id));
    expect(kept.filter((name) => name.endsWith('.sqlite'))).toHaveLength(2);
  });

  it.each(DAMAGE.slice(0, 2))('from 0.1, %s, has no backup, and says so', async (_, damage) => {
    const storage = await freshStorage('SQLite');
    fs.copyFileSync('tests/fixtures/fighters-v1.sqlite', join(storage.folder, FILE));
    damage(join(storage.folder, FILE));
    const rig = rigOn(storage, PERSONAL);
    expect(await repairOf(rig)).toMatchObject({ from: 'scratch' });
    expect((await rig.call('sign-up', ASHA)).status).toBe(201);
  });

  it('is told of only in the log of a hosted server, whose backups lag a little', async () => {
    const { storage: original, player, fighter } = await afterWin({});
    const resultsBackedUp = () =>
      new Sqlite(backupsIn(original)[0]).prepare('select * from results').all();
    await expect.poll(resultsBackedUp, { timeout: 25_000 }).toHaveLength(1);
    const storage = await leftBy(original);
    fs.truncateSync(join(storage.folder, FILE));
    const rig = rigOn(storage);
    expect(await rig.playerOf(player.token).view()).toEqual(fighter);
    expect(await repairOf(rig)).toBeUndefined();
    expect(rig.problems).toEqual([expect.stringMatching(/a backup is restored.*damaged/)]);
  });
});

describe('a whole database', () => {
  it('is not repaired when it is new, or when only its log or its lock is spoilt', async () => {
    const { storage: original, player, fighter, call } = await afterWin();
    expect(await repairOf({ call })).toBeUndefined();
    const storage = await leftBy(original);
    fs.rmSync(join(storage.folder, `${FILE}-wal`));
    fs.writeFileSync(join(storage.folder, 'fighters.lock'), 'junk');
    const rig = rigOn(storage, PERSONAL);
    expect(await rig.playerOf(player.token).view()).toEqual(fighter);
    expect(await repairOf(rig)).toBeUndefined();
  });

  it('that another copy is still making is waited for', async () => {
    const storage = await freshStorage('SQLite');
    const making = `
      const Sqlite = require('libsql');
      const [lock, file] = process.argv.slice(1).map((path) => new Sqlite(path));
      lock.exec('begin exclusive');
      console.log('The file is there, and empty');
      setTimeout(() => [file.exec('pragma journal_mode = wal'), lock.close()], 200);`;
    const paths = ['fighters.lock', FILE].map((name) => join(storage.folder, name));
    await once(spawn(process.execPath, ['-e', making, ...paths]).stdout, 'data');
    const { status, body } = await rigOn(storage, PERSONAL).call('health');
    expect([status, body.repair]).toEqual([200, undefined]);
  });

  it('takes the next write after a lock that outlasted its patience', async () => {
    const { storage, player, call } = await afterWin();
    const fight = await player.start();
    const other = new Sqlite(join(storage.folder, FILE));
    other.exec('begin immediate');
    expect((await player.finish(fight, CONCESSION)).status).toBe(503);
    expect((await player.call('fighter')).status).toBe(200);
    other.exec('commit');
    expect((await player.finish(fight, CONCESSION)).status).toBe(200);
    expect(await repairOf({ call })).toBeUndefined();
  });

  it('is still written when it cannot be backed up', async () => {
    const storage = await freshStorage('SQLite');
    fs.writeFileSync(join(storage.folder, 'backups'), 'in the way');
    const { call, problems } = rigOn(storage, PERSONAL);
    expect((await call('sign-up', ASHA)).status).toBe(201);
    expect(problems[0].message).toBe('The database could not be backed up.');
  });

  it('keeps its three newest backups, and the last of five days', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2030, 0, 1) });
    onTestFinished(() => vi.useRealTimers());
    const { storage, signUp } = await freshRig('SQLite', PERSONAL);
    for (let day = 1; day <= 7; day++) {
      await signUp(`Fighter ${day}`);
      if (day < 7) vi.setSystemTime(Date.now() + DAY_MS);
    }
    await signUp('Last');
    const days = backupsIn(storage).map((path) => Number(/(\d\d)\.sqlite$/.exec(path)[1]));
    expect(days).toEqual([7, 7, 7, 6, 5, 4, 3]);
  });
});
