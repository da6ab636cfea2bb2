import { afterEach, describe, expect, it, vi } from 'vitest';
import { gainShards } from '../../game/profile/profile';
import { REPLAY_KEY } from '../../game/profile/replay-store';
import { formatSave } from '../../game/profile/save';
import { SaveStore } from '../../game/profile/save-store';
import { DocumentKeeper } from '../../renderer/platform/document-keeper';
import { RETRY_MS } from '../../renderer/platform/retrying-writer';
import { SaveKeeper } from '../../renderer/platform/save-keeper';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from '../../renderer/platform/settings';
import { storageShelf } from '../../renderer/platform/storage-shelf';
import { fixture, SECTIONS, saveWith } from '../support/saves';

const KEY = 'soulshift-save';

function memoryStorage(text) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  return {
    items,
    isFull: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (this.isFull) throw new DOMException('', 'QuotaExceededError');
      items.set(key, value);
    },
  };
}

async function open(getStorage) {
  vi.useFakeTimers();
  const store = new SaveStore(storageShelf(getStorage, REPLAY_KEY), () => {});
  const keeper = await SaveKeeper.open(
    { readSaves: () => store.read(), writeSave: (...call) => store.write(...call) },
    SECTIONS,
  );
  await vi.advanceTimersByTimeAsync(0);
  return keeper;
}

async function earn(keeper, shards) {
  keeper.update((save) => ({ ...save, profile: gainShards(save.profile, shards) }));
  await vi.advanceTimersByTimeAsync(0);
}

const storedShards = (storage, key = KEY) => JSON.parse(storage.getItem(key)).profile.shards;

afterEach(() => vi.useRealTimers());

describe('the save keeper', () => {
  it('shows a failed write, plays on from memory, and retries until it lands', async () => {
    const storage = memoryStorage();
    const keeper = await open(() => storage);
    await earn(keeper, 1);
    storage.isFull = true;
    await earn(keeper, 5);
    await vi.advanceTimersByTimeAsync(RETRY_MS * 3);
    expect([keeper.failure.value, keeper.save.profile.shards, storedShards(storage)]).toEqual([
      "the browser's storage is full",
      6,
      1,
    ]);
    storage.isFull = false;
    await vi.advanceTimersByTimeAsync(RETRY_MS);
    expect([keeper.failure.value, storedShards(storage)]).toEqual([null, 6]);
  });

  it('sets a damaged save aside', async () => {
    const storage = memoryStorage('{"key":');
    await open(() => storage);
    expect([storage.getItem(`${KEY}.damaged-1`), storedShards(storage)]).toEqual(['{"key":', 0]);
  });

  it('leaves a newer save alone, even through a reset or an import', async () => {
    const newer = '{"key":"soulshift-save","version":2}';
    const storage = memoryStorage(newer);
    const keeper = await open(() => storage);
    keeper.reset();
    keeper.replace(saveWith({ shards: 3 }), 'before-import');
    await earn(keeper, 1);
    expect([[...storage.items], keeper.save.profile.shards]).toEqual([[[KEY, newer]], 4]);
  });

  it('keeps a copy before a reset and before an import', async () => {
    const storage = memoryStorage(formatSave(saveWith({ shards: 70 })));
    const keeper = await open(() => storage);
    keeper.replace(saveWith({ shards: 3 }), 'before-import');
    keeper.reset();
    await vi.advanceTimersByTimeAsync(0);
    expect(
      ['.before-import-1', '.before-reset-1', ''].map((suffix) =>
        storedShards(storage, KEY + suffix),
      ),
    ).toEqual([70, 3, 0]);
  });

  it('plays without saving where storage is blocked', async () => {
    const keeper = await open(() => {
      throw new DOMException('', 'SecurityError');
    });
    expect(keeper).toMatchObject({
      isOff: true,
      outcome: { cause: expect.stringMatching(/blocks storage/) },
    });
  });

  it("does not overwrite another tab's progress", async () => {
    const storage = memoryStorage();
    const [first, second] = [await open(() => storage), await open(() => storage)];
    await earn(first, 9);
    await earn(second, 1);
    expect([storedShards(storage), second.failure.value]).toEqual([
      9,
      expect.stringMatching(/another tab/),
    ]);
  });
});

describe('settings', () => {
  async function parse(text) {
    const host = { readDocument: async () => ({ kind: 'text', text }), async writeDocument() {} };
    const keeper = new DocumentKeeper(host, SETTINGS_FORMAT);
    await keeper.opened;
    return keeper.value;
  }

  it('of version 1 open whole', async () => {
    expect(await parse(fixture('settings-v1.json'))).toMatchObject(
      JSON.parse(fixture('settings-v1.json')),
    );
  });

  it.each([
    '',
    '\0\0',
    '[]',
    'null',
    '{"shake":',
    '{"textSize":900,"quality":4,"keyBindings":[1],"deadZone":null}',
  ])('are defaults for junk (%#)', async (text) => {
    expect(await parse(text)).toEqual(DEFAULT_SETTINGS);
  });

  it('keep what is good and what is unknown beside the junk', async () => {
    expect(await parse('{"gameSpeed":10,"shake":25,"later":1}')).toEqual({
      ...DEFAULT_SETTINGS,
      shake: 25,
      later: 1,
    });
  });

  it('have a dead zone of 0.2, and follow the system on motion', () => {
    expect(DEFAULT_SETTINGS).toMatchObject({
      deadZone: 20,
      reducedMotion: 'system',
      quality: 'auto',
    });
  });
});
