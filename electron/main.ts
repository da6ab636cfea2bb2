import { join } from 'node:path';
import { app, dialog, ipcMain, protocol } from 'electron';
import { APP_SCHEME, APP_URL, serveAppFile } from './app-protocol';
import { CloseGuard } from './close-guard';
import { recoverFromCrashes } from './crash-recovery';
import { isWritable } from './files/file-system';
import { serveRequests } from './ipc';
import {
  lockDown,
  replaceDefaultMenu,
  warnIfUnsandboxed,
  withholdClientCertificates,
} from './lockdown';
import { createRequests } from './requests';
import { UserData } from './user-data';
import { bringToFront, createWindow, watchWindow } from './window';
import { parseWindowState } from './window-state';

const devServerUrl = app.isPackaged ? undefined : process.env.VITE_DEV_SERVER_URL;
const isDev = devServerUrl !== undefined || process.argv.includes('--dev');

function stopWith(message: string): void {
  const logs = join(app.getPath('userData'), 'logs');
  dialog.showErrorBox('SoulShift has to close', `${message}\n\nThere is a log in ${logs}.`);
  app.quit();
}

function finishWritesBeforeQuitting(data: UserData): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    data.idle().then(() => app.exit());
  });
}

async function openGame(data: UserData): Promise<void> {
  const [stored] = await Promise.all([data.documents.read('window'), app.whenReady()]);
  protocol.handle(APP_SCHEME, ({ url }) => serveAppFile(join(__dirname, '..', 'dist'), url));

  const state = parseWindowState(stored);
  const window = createWindow(state, isDev);
  const contents = window.webContents;
  const baseUrl = devServerUrl ? new URL(devServerUrl).href : APP_URL;
  lockDown(contents);
  warnIfUnsandboxed(window);
  const closing = new CloseGuard(window, () => app.quit());
  const requests = createRequests(window, closing, data);
  serveRequests(ipcMain, { contents, baseUrl }, requests, data.log);
  recoverFromCrashes(contents, data.log, () =>
    stopWith('The game keeps crashing. Your save is kept.'),
  );
  watchWindow(window, state, (changed) => {
    data.documents.write('window', JSON.stringify(changed)).catch(data.log);
  });
  app.on('second-instance', () => {
    if (!window.isDestroyed()) bringToFront(window);
  });
  if (isDev) contents.openDevTools({ mode: 'detach', activate: false });
  window.loadURL(`${baseUrl}index.html`).catch(data.log);
}

function start(): void {
  const data = new UserData(app.getPath('userData'));
  process.on('uncaughtException', data.log).on('unhandledRejection', data.log);
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  // Otherwise Chromium refuses WebGL to the page after a driver reset or two.
  app.disableDomainBlockingFor3DAPIs();
  // The page is mostly still text and panels. Painting it on the GPU compiles a shader for each
  // new effect, which delays the title and stalls the scene. WebGL and compositing stay there.
  app.commandLine.appendSwitch('disable-gpu-rasterization');
  replaceDefaultMenu();
  withholdClientCertificates();
  finishWritesBeforeQuitting(data);
  app.on('window-all-closed', () => app.quit());
  openGame(data).catch((error) => {
    data.log(error);
    stopWith('The window could not be opened.');
  });
}

// The lock belongs to the data folder, and is taken before any file in it is opened. It is a file
// itself, so where nothing can be written its failure does not mean that another copy is running.
if (app.requestSingleInstanceLock() || !isWritable(app.getPath('userData'))) start();
else app.quit();
