import { contextBridge, ipcRenderer } from 'electron';
import {
  type Bridge,
  CLOSE_CHANNEL,
  DEV_ARGUMENT,
  FULLSCREEN_CHANNEL,
  type Reply,
  type Requests,
} from '../game/profile/bridge';

function request(channel: keyof Requests) {
  return async <Value>(...payload: unknown[]): Promise<Value> => {
    const reply: Reply<Value> = await ipcRenderer.invoke(channel, ...payload);
    if (!reply.ok) throw new Error(reply.cause);
    return reply.value;
  };
}

let mayClose = async () => true;
ipcRenderer.on(CLOSE_CHANNEL, async () => request((await mayClose()) ? 'quit' : 'stayOpen')());

const bridge: Bridge = {
  dev: process.argv.includes(DEV_ARGUMENT),
  readSaves: request('readSaves'),
  writeSave: request('writeSave'),
  readSaveCopies: request('readSaveCopies'),
  exportFile: request('exportFile'),
  pickFile: request('pickFile'),
  readReplays: request('readReplays'),
  addReplay: request('addReplay'),
  removeReplay: request('removeReplay'),
  listImports: request('listImports'),
  readImport: request('readImport'),
  writeImport: request('writeImport'),
  removeImport: request('removeImport'),
  readDocument: request('readDocument'),
  writeDocument: request('writeDocument'),
  callServer: request('callServer'),
  isFullscreen: request('isFullscreen'),
  setFullscreen: request('setFullscreen'),
  keepAwake: request('keepAwake'),
  logError: request('logError'),
  quit: request('quit'),
  onFullscreenChange(listener) {
    ipcRenderer.on(FULLSCREEN_CHANNEL, (_event, on: boolean) => listener(on));
  },
  guardClosing(guard) {
    mayClose = guard;
  },
};

contextBridge.exposeInMainWorld('soulshift', bridge);
