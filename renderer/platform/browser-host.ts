import type { FileKind } from '../../electron/bridge';
import { ReplayStore } from '../../game/profile/replay-store';
import { SAVE_KEY } from '../../game/profile/save';
import { SaveStore } from '../../game/profile/save-store';
import { readLimited, type Stored } from '../../game/profile/shelf';
import { callServer } from './call-server';
import { chooseFiles } from './choose-files';
import type { Host } from './host';
import { IMPORT_DATABASE } from './import-database';
import { storageShelf } from './storage-shelf';

const SETTINGS_KEY = 'soulshift-settings';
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

async function download(kind: FileKind, text: string): Promise<string> {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `soulshift-${kind}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
  return 'your downloads';
}

async function pickFile(): Promise<Stored | null> {
  const [file] = await chooseFiles(['.json']);
  if (!file) return null;
  return readLimited(file.size, async () => new Uint8Array(await file.arrayBuffer()));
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

export function createBrowserHost(): Host {
  const shelf = storageShelf(() => localStorage);
  const saves = new SaveStore(shelf, console.warn);
  const replays = new ReplayStore(shelf);
  addEventListener('keydown', ({ altKey, code, repeat }) => {
    if (altKey && code === 'Enter' && !repeat) setFullscreen(!isFullscreen()).catch(console.warn);
  });
  return {
    kind: 'browser',
    dev: import.meta.env.DEV,
    quit: null,
    claimSave,
    readSaves: () => saves.read(),
    writeSave: (text, keepOld) => saves.write(text, keepOld),
    exportFile: download,
    pickFile,
    readReplays: () => replays.read(),
    addReplay: (text) => replays.add(text),
    readSettings: () => shelf.read(SETTINGS_KEY),
    writeSettings: (text) => shelf.write(SETTINGS_KEY, text),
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
