// Saves and replays, on their way in and out of the data folder.

import { type BrowserWindow, dialog } from 'electron';
import type { Requests } from '../game/profile/bridge';
import type { FileKind } from '../game/profile/file-kinds';
import { freeName } from '../game/profile/imports';
import type { UserData } from './user-data';

const filtersOf = (kind: FileKind) => [{ name: `SoulShift ${kind}`, extensions: ['json'] }];

export function transferRequests(
  window: BrowserWindow,
  { files, transfers }: UserData,
): Pick<Requests, 'exportFile' | 'pickFile'> {
  return {
    async exportFile(kind, text, route, name) {
      if (route === 'folder') return transfers.export(name, text);
      const options = { defaultPath: freeName(`${name}.json`, []), filters: filtersOf(kind) };
      const { canceled, filePath } = await dialog.showSaveDialog(window, options);
      if (canceled || !filePath) return null;
      await files.write(filePath, text);
      return filePath;
    },
    async pickFile(kind, route) {
      if (route === 'folder') return transfers.import(kind);
      const { filePaths } = await dialog.showOpenDialog(window, {
        filters: filtersOf(kind),
        properties: ['openFile'],
      });
      return filePaths.length > 0 ? files.read(filePaths[0]) : null;
    },
  };
}
