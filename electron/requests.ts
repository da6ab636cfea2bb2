import { join } from 'node:path';
import { type BrowserWindow, net, powerSaveBlocker, utilityProcess } from 'electron';
import type { Requests } from '../game/profile/bridge';
import type { CloseGuard } from './close-guard';
import { EmbeddedServer } from './embedded-server';
import { callNamedServer } from './named-server';
import { transferRequests } from './transfers';
import type { UserData } from './user-data';

/** A pad's input does not count as activity, so the display would sleep mid-battle. */
function createWakeLock(window: BrowserWindow): (on: boolean) => void {
  let blocker: number | null = null;
  const set = (on: boolean) => {
    if (blocker !== null) powerSaveBlocker.stop(blocker);
    blocker = on ? powerSaveBlocker.start('prevent-display-sleep') : null;
  };
  window.webContents.on('render-process-gone', () => set(false));
  return set;
}

function createServerCaller({ folder, log }: UserData): Requests['callServer'] {
  const script = join(__dirname, 'server-process.cjs');
  const embedded = new EmbeddedServer(
    () => utilityProcess.fork(script, [join(folder, 'duel')], { serviceName: 'Duel server' }),
    log,
  );
  return (address, request) =>
    address === '' ? embedded.call(request) : callNamedServer(net.fetch, address, request);
}

export function createRequests(
  window: BrowserWindow,
  closing: CloseGuard,
  data: UserData,
): Requests {
  const setWakeLock = createWakeLock(window);
  return {
    ...transferRequests(window, data),
    readSaves: () => data.saves.read(),
    writeSave: (text, keepOld) => data.saves.write(text, keepOld),
    readSaveCopies: () => data.saves.readCopies(),
    readReplays: () => data.replays.read(),
    addReplay: (text) => data.replays.add(text),
    removeReplay: (text) => data.replays.remove(text),
    listImports: (kind) => data.imports.list(kind),
    readImport: (kind, name) => data.imports.read(kind, name),
    writeImport: (kind, name, bytes) => data.imports.write(kind, name, bytes),
    removeImport: (kind, name) => data.imports.remove(kind, name),
    readDocument: (name) => data.documents.read(name),
    writeDocument: (name, text, isOldDamaged) => data.documents.write(name, text, isOldDamaged),
    callServer: createServerCaller(data),
    isFullscreen: async () => window.isFullScreen(),
    setFullscreen: async (on) => window.setFullScreen(on),
    keepAwake: async (on) => setWakeLock(on),
    logError: async (message) => data.log(`Page: ${message}`),
    quit: async () => closing.quit(),
    stayOpen: async () => closing.stayOpen(),
  };
}
