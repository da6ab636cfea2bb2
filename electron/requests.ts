import { join } from 'node:path';
import { app, type BrowserWindow, dialog, net, powerSaveBlocker, utilityProcess } from 'electron';
import type { FileKind, Requests } from './bridge';
import { EmbeddedServer } from './embedded-server';
import { callNamedServer } from './named-server';
import type { UserData } from './user-data';

const fileNameOf = (kind: FileKind) => `soulshift-${kind}.json`;
const filtersOf = (kind: FileKind) => [{ name: `SoulShift ${kind}`, extensions: ['json'] }];

/** Exports and imports have a folder each, so that one can never overwrite the other. */
function transferRequests(
  window: BrowserWindow,
  { files, folder }: UserData,
): Pick<Requests, 'exportFile' | 'pickFile'> {
  async function askWhereToExport(kind: FileKind): Promise<string | undefined> {
    const options = { defaultPath: fileNameOf(kind), filters: filtersOf(kind) };
    const { canceled, filePath } = await dialog.showSaveDialog(window, options);
    return canceled ? undefined : filePath;
  }

  return {
    async exportFile(kind, text, route) {
      const path =
        route === 'folder'
          ? join(folder, 'export', fileNameOf(kind))
          : await askWhereToExport(kind);
      if (!path) return null;
      await files.write(path, text);
      return path;
    },
    async pickFile(kind, route) {
      if (route === 'folder') {
        const path = join(folder, 'import', fileNameOf(kind));
        const found = await files.read(path);
        return found.kind === 'missing'
          ? { kind: 'unreachable', cause: `there is no ${path}` }
          : found;
      }
      const { filePaths } = await dialog.showOpenDialog(window, {
        filters: filtersOf(kind),
        properties: ['openFile'],
      });
      return filePaths.length > 0 ? files.read(filePaths[0]) : null;
    },
  };
}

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

export function createRequests(window: BrowserWindow, data: UserData): Requests {
  const setWakeLock = createWakeLock(window);
  return {
    ...transferRequests(window, data),
    readSaves: () => data.saves.read(),
    writeSave: (text, keepOld) => data.saves.write(text, keepOld),
    readReplays: () => data.replays.read(),
    addReplay: (text) => data.replays.add(text),
    listImports: (kind) => data.imports.list(kind),
    readImport: (kind, name) => data.imports.read(kind, name),
    writeImport: (kind, name, bytes) => data.imports.write(kind, name, bytes),
    removeImport: (kind, name) => data.imports.remove(kind, name),
    readSettings: () => data.readPreference('settings'),
    writeSettings: (text) => data.writePreference('settings', text),
    callServer: createServerCaller(data),
    isFullscreen: async () => window.isFullScreen(),
    setFullscreen: async (on) => window.setFullScreen(on),
    keepAwake: async (on) => setWakeLock(on),
    logError: async (message) => data.log(`Page: ${message}`),
    quit: async () => app.quit(),
  };
}
