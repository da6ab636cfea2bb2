import { DocumentStore } from '../../game/profile/document-store';
import { REPLAY_KEY, ReplayStore } from '../../game/profile/replay-store';
import { SAVE_KEY } from '../../game/profile/save';
import { SaveStore } from '../../game/profile/save-store';
import type { Stored } from '../../game/profile/shelf';
import { callServer } from './call-server';
import { chooseFiles, readChosenFile } from './choose-files';
import type { Host } from './host';
import { IMPORT_DATABASE } from './import-database';
import { storageShelf } from './storage-shelf';

const DOWNLOAD_GRACE_MS = 60_000;

/** The first tab keeps the lock until it closes; a later one waits its turn. */
function claimSave(onWaiting: () => void): Promise<void> {
  return new Promise((claimed) => {
    const hold = () => {
      claimed();
      return new Promise<never>(() => {});
    };
    const request = navigator.locks?.request(SAVE_KEY, { ifAvailable: true }, (lock) => {
      if (lock) return hold();
      onWaiting();
      return navigator.locks.request(SAVE_KEY, hold);
    });
    // Insecure pages have no locks, and sandboxed frames are refused them.
    (request ?? Promise.reject()).catch(() => claimed());
  });
}

async function download(name: string, text: string): Promise<string> {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
  return 'your downloads';
}

async function pickFile(): Promise<Stored | null> {
  const [file] = await chooseFiles(['.json']);
  return file ? readChosenFile(file) : null;
}

function createWakeLock(): Host['keepAwake'] {
  let held: Promise<WakeLockSentinel | null> | undefined;
  return async (on) => {
    const previous = held;
    held = on ? navigator.wakeLock?.request('screen').catch(() => null) : undefined;
    await (await previous)?.release();
  };
}

function isFullscreen(): boolean {
  return Boolean(document.fullscreenElement);
}

async function setFullscreen(on: boolean): Promise<void> {
  if (on === isFullscreen()) return;
  await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
}

/**
 * A browser wants its answer at once. Writes to localStorage end within microtasks, which run
 * between one listener and the next.
 */
function guardClosing(mayClose: () => Promise<boolean>): void {
  let isHeld = false;
  addEventListener('beforeunload', async () => {
    isHeld = false;
    isHeld = !(await mayClose());
  });
  addEventListener('beforeunload', (event) => isHeld && event.preventDefault());
}

export function createBrowserHost(): Host {
  const shelf = storageShelf(() => localStorage, REPLAY_KEY);
  const documents = new DocumentStore(shelf);
  const saves = new SaveStore(shelf, console.warn);
  const replays = new ReplayStore(shelf);
  addEventListener('keydown', ({ altKey, code, repeat }) => {
    if (altKey && code === 'Enter' && !repeat) setFullscreen(!isFullscreen()).catch(console.warn);
  });
  return {
    kind: 'browser',
    dev: import.meta.env.DEV,
    quit: null,
    guardClosing,
    isStorageShared: window.top !== window,
    // An insecure page has no `storage`.
    persistStorage: async () => navigator.storage?.persist().catch(() => false) ?? false,
    claimSave,
    readSaves: () => saves.read(),
    writeSave: (text, keepOld) => saves.write(text, keepOld),
    readSaveCopies: () => saves.readCopies(),
    exportFile: (_kind, text, _route, name) => download(name, text),
    pickFile,
    readReplays: () => replays.read(),
    addReplay: (text) => replays.add(text),
    removeReplay: (text) => replays.remove(text),
    readDocument: (name) => documents.read(`soulshift-${name}`),
    writeDocument: (name, ...content) => documents.write(`soulshift-${name}`, ...content),
    ...IMPORT_DATABASE,
    callServer,
    isFullscreen: async () => isFullscreen(),
    setFullscreen,
    onFullscreenChange(listener) {
      document.addEventListener('fullscreenchange', () => listener(isFullscreen()));
    },
    keepAwake: createWakeLock(),
    logError: async (message) => console.warn(message),
  };
}
