import { join } from 'node:path';
import { app, type BrowserWindow, dialog, powerSaveBlocker } from 'electron';
import { SAVE_KEY } from '../game/profile/save';
import type { Requests } from './bridge';
import type { UserData } from './user-data';

const SAVE_FILE_NAME = `${SAVE_KEY}.json`;
const SAVE_FILTERS = [{ name: 'SoulShift save', extensions: ['json'] }];

function transferRequests(
  window: BrowserWindow,
  { files, transferFolder }: UserData,
): Pick<Requests, 'exportSave' | 'pickSave'> {
  const fixedPath = join(transferFolder, SAVE_FILE_NAME);

  async function askWhereToExport(): Promise<string | undefined> {
    const options = { defaultPath: SAVE_FILE_NAME, filters: SAVE_FILTERS };
    const { canceled, filePath } = await dialog.showSaveDialog(window, options);
    return canceled ? undefined : filePath;
  }

  return {
    async exportSave(text, route) {
      const path = route === 'folder' ? fixedPath : await askWhereToExport();
      if (!path) return null;
      await files.write(path, text);
      return path;
    },
    async pickSave(route) {
      if (route === 'folder') {
        const found = await files.read(fixedPath);
        if (found.kind !== 'missing') return found;
        return { kind: 'unreachable', cause: `there is no save at ${fixedPath}` };
      }
      const { filePaths } = await dialog.showOpenDialog(window, {
        filters: SAVE_FILTERS,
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

export function createRequests(window: BrowserWindow, data: UserData): Requests {
  const setWakeLock = createWakeLock(window);
  return {
    ...transferRequests(window, data),
    readSaves: () => data.saves.read(),
    writeSave: (text, keepOld) => data.saves.write(text, keepOld),
    readSettings: () => data.readPreference('settings'),
    writeSettings: (text) => data.writePreference('settings', text),
    isFullscreen: async () => window.isFullScreen(),
    setFullscreen: async (on) => window.setFullScreen(on),
    keepAwake: async (on) => setWakeLock(on),
    logError: async (message) => data.log(`Page: ${message}`),
    quit: async () => app.quit(),
  };
}
