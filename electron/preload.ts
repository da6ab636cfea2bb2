import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, DEV_ARGUMENT, FULLSCREEN_CHANNEL, type Reply, type Requests } from './bridge';

function request(channel: keyof Requests) {
  return async <Value>(...payload: unknown[]): Promise<Value> => {
    const reply: Reply<Value> = await ipcRenderer.invoke(channel, ...payload);
    if (!reply.ok) throw new Error(reply.cause);
    return reply.value;
  };
}

const bridge: Bridge = {
  dev: process.argv.includes(DEV_ARGUMENT),
  readSaves: request('readSaves'),
  writeSave: request('writeSave'),
  exportFile: request('exportFile'),
  pickFile: request('pickFile'),
  readReplays: request('readReplays'),
  addReplay: request('addReplay'),
  listImports: request('listImports'),
  readImport: request('readImport'),
  writeImport: request('writeImport'),
  removeImport: request('removeImport'),
  readSettings: request('readSettings'),
  writeSettings: request('writeSettings'),
  callServer: request('callServer'),
  isFullscreen: request('isFullscreen'),
  setFullscreen: request('setFullscreen'),
  keepAwake: request('keepAwake'),
  logError: request('logError'),
  quit: request('quit'),
  onFullscreenChange(listener) {
    ipcRenderer.on(FULLSCREEN_CHANNEL, (_event, on: boolean) => listener(on));
  },
};

contextBridge.exposeInMainWorld('soulshift', bridge);
