import { describe, expect, it } from 'vitest';
import { DurableFiles } from '../../electron/files/durable-files';
import { folderShelf } from '../../electron/files/folder-shelf';
import { Random } from '../../game/core/random';
import { formatSave } from '../../game/profile/save';
import { SaveStore } from '../../game/profile/save-store';
import { FragileDisk, failure } from '../support/fragile-disk';
import { saveWith } from '../support/saves';

const FOLDER = '/data/saves';
const SAVE = `${FOLDER}/soulshift-save.json`;
const TEXTS = Array.from({ length: 12 }, (_, shards) => formatSave(saveWith({ shards })));

const storeOn = (disk) =>
  new SaveStore(folderShelf(new DurableFiles(disk, async () => {}), FOLDER), () => {});
const textAt = (disk, path) => disk.find(path).bytes.toString();
const namesOn = (disk) => [...disk.find(FOLDER).entries.keys()].sort();

/** A disk on which the first `count` texts have been saved. */
async function diskWith(count, seed = 1) {
  const disk = new FragileDisk(new Random(seed));
  await disk.makeFolder('/data');
  await disk.flushFolder('/');
  for (const text of TEXTS.slice(0, count)) await storeOn(disk).write(text);
  return disk;
}

describe('a power cut', () => {
  /** Cuts the power at each operation of one write in turn, and lists what went wrong. */
  async function lossesFor(seed, sabotage = {}) {
    const earlier = seed % 8;
    const keepOld = seed % 3 === 0 ? 'before-import' : null;
    const settled = await diskWith(earlier, seed);
    const losses = [];
    for (let cutAt = 1, wasCut = true; wasCut; cutAt++) {
      const disk = Object.assign(settled.afterPowerCut(), { cutAt }, sabotage);
      const acknowledged = await storeOn(disk)
        .write(TEXTS[earlier], keepOld)
        .then(
          () => true,
          () => false,
        );
      wasCut = disk.operations >= cutAt;
      const restarted = disk.afterPowerCut();
      const { current, backups } = await storeOn(restarted).read();
      const allowed = acknowledged ? [TEXTS[earlier]] : [TEXTS[earlier - 1], TEXTS[earlier]];
      // The save itself must be whole: leaning on a backup would already be a failure.
      if (current.kind === 'ruined' || !allowed.includes(current.text))
        losses.push(`save at ${cutAt}`);
      if (!backups.every((text) => TEXTS.includes(text))) losses.push(`backup at ${cutAt}`);
      if (backups.length < Math.min(earlier, 5)) losses.push(`too few backups at ${cutAt}`);
      if (keepOld && earlier > 0 && current.text === TEXTS[earlier]) {
        const kept = await storeOn(restarted).shelf.read('soulshift-save.before-import-1');
        if (kept.text !== TEXTS[earlier - 1]) losses.push(`kept copy at ${cutAt}`);
      }
    }
    return losses;
  }

  it('at any operation of a write, over 1,000 seeds, loses nothing acknowledged', async () => {
    for (let seed = 0; seed < 1000; seed++)
      expect(await lossesFor(seed), `seed ${seed}`).toEqual([]);
  });

  const forgetsFolderFlush = { flushFolder: async () => {} };
  const forgetsFileFlush = {
    async create(path) {
      return { ...(await FragileDisk.prototype.create.call(this, path)), flush: async () => {} };
    },
  };

  it.each([
    ['folder', forgetsFolderFlush],
    ['file', forgetsFileFlush],
  ])('would lose a save without the %s flush', async (_, sabotage) => {
    expect((await lossesFor(1, sabotage)).join()).toMatch(/save at/);
  });
});

describe('a failing disk', () => {
  const failing = (code, ...operations) => ({
    interfere(operation) {
      if (operations.includes(operation)) throw failure(code);
    },
  });

  it.each([
    ['is full', failing('ENOSPC', 'write'), /disk is full/],
    ['only turns out to be full at the flush', failing('ENOSPC', 'flush'), /disk is full/],
    [
      'writes short and reports success',
      { absorb: (bytes) => bytes.subarray(0, 40) },
      /did not read back/,
    ],
    ['is read-only', failing('EROFS', 'create', 'rename', 'remove'), /read-only/],
    ['denies access', failing('EACCES', 'create', 'rename', 'remove'), /read-only/],
    ['stays locked', failing('EBUSY', 'rename'), /locked/],
  ])('that %s says so, keeps the old save and recovers', async (_, fault, cause) => {
    const disk = await diskWith(2);
    const { interfere, absorb } = disk;
    const store = storeOn(Object.assign(disk, fault));
    const names = namesOn(disk);
    await expect(store.write(TEXTS[2])).rejects.toThrow(cause);
    expect([textAt(disk, SAVE), namesOn(disk)]).toEqual([TEXTS[1], names]);
    Object.assign(disk, { interfere, absorb });
    await store.write(TEXTS[3]);
    expect(textAt(disk, SAVE)).toBe(TEXTS[3]);
  });

  it.each(['EPERM', 'EBUSY'])('outlasts a brief %s', async (code) => {
    const disk = await diskWith(1);
    let refusals = 3;
    disk.interfere = (operation) => {
      if (operation === 'rename' && refusals-- > 0) throw failure(code);
    };
    await storeOn(disk).write(TEXTS[1]);
    expect(textAt(disk, SAVE)).toBe(TEXTS[1]);
  });

  it('does not take a locked save for a missing or damaged one', async () => {
    const disk = Object.assign(await diskWith(1), failing('EBUSY', 'read'));
    expect((await storeOn(disk).read()).current).toMatchObject({ kind: 'unreachable' });
  });

  it('never overwrites a save that it has not managed to keep', async () => {
    const disk = await diskWith(1);
    const store = storeOn(disk);
    disk.interfere = (_, path) => {
      if (path.includes('damaged')) throw failure('ENOSPC');
    };
    await expect(store.write(TEXTS[1], 'damaged')).rejects.toThrow();
    await expect(store.write(TEXTS[2])).rejects.toThrow();
    disk.interfere = () => {};
    await store.write(TEXTS[3]);
    expect(textAt(disk, `${FOLDER}/soulshift-save.damaged-1.json`)).toBe(TEXTS[0]);
  });
});

describe('the store', () => {
  it('writes in order, and keeps five backups, newest first', async () => {
    const disk = await diskWith(0);
    const store = storeOn(disk);
    await Promise.all(TEXTS.map((text) => store.write(text)));
    expect(await store.read()).toEqual({
      current: { kind: 'text', text: TEXTS[11] },
      backups: TEXTS.slice(7).reverse(),
    });
    expect(namesOn(disk)).toHaveLength(6);
  });

  it('keeps each set-aside copy for good, under a name of its own', async () => {
    const disk = await diskWith(1);
    for (const [index, text] of TEXTS.slice(1).entries())
      await storeOn(disk).write(text, index < 2 ? 'before-reset' : null);
    expect(
      [1, 2].map((copy) => textAt(disk, `${FOLDER}/soulshift-save.before-reset-${copy}.json`)),
    ).toEqual(TEXTS.slice(0, 2));
  });
});

it('writes into the root of a drive, which Windows refuses to "make"', async () => {
  const disk = await diskWith(0);
  disk.interfere = (operation, path) => {
    if (operation === 'makeFolder' && path === '/') throw failure('EPERM');
  };
  await new DurableFiles(disk, async () => {}).write('/soulshift-save.json', TEXTS[1]);
  expect(textAt(disk, '/soulshift-save.json')).toBe(TEXTS[1]);
});
