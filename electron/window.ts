import { join } from 'node:path';
import { BrowserWindow, type Input, screen } from 'electron';
import { DEV_ARGUMENT, FULLSCREEN_CHANNEL } from '../game/profile/bridge';
import {
  type Bounds,
  DEFAULT_SIZE,
  fitOnScreen,
  MINIMUM_SIZE,
  type WindowState,
} from './window-state';

const SETTLE_MS = 300;

function workAreas(): Bounds[] {
  return [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
}

function isFullscreenKey({ type, code, alt, isAutoRepeat }: Input): boolean {
  const isEnter = code === 'Enter' || code === 'NumpadEnter';
  return type === 'keyDown' && !isAutoRepeat && (code === 'F11' || (alt && isEnter));
}

function offerFullscreen(window: BrowserWindow): void {
  window.webContents.on('before-input-event', (event, input) => {
    if (!isFullscreenKey(input)) return;
    event.preventDefault();
    window.setFullScreen(!window.isFullScreen());
  });
  // On macOS the change takes a while, so the page hears of it from the window's own events.
  window.on('enter-full-screen', () => window.webContents.send(FULLSCREEN_CHANNEL, true));
  window.on('leave-full-screen', () => window.webContents.send(FULLSCREEN_CHANNEL, false));
}

export function createWindow(state: WindowState, dev: boolean): BrowserWindow {
  const window = new BrowserWindow({
    ...(state.bounds
      ? fitOnScreen(state.bounds, workAreas())
      : { ...DEFAULT_SIZE, useContentSize: true }),
    minWidth: MINIMUM_SIZE.width,
    minHeight: MINIMUM_SIZE.height,
    // An explicit `false` would disable the green button on macOS.
    ...(state.fullscreen && { fullscreen: true }),
    title: 'SoulShift',
    backgroundColor: '#05060a',
    webPreferences: {
      preload: join(__dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: dev,
      additionalArguments: dev ? [DEV_ARGUMENT] : [],
    },
  });
  if (state.maximised && !state.fullscreen) window.maximize();
  offerFullscreen(window);
  screen.on('display-removed', () => {
    if (window.isNormal()) window.setBounds(fitOnScreen(window.getBounds(), workAreas()));
  });
  return window;
}

/** Reports the window's place once each change has settled, and on closing. */
export function watchWindow(
  window: BrowserWindow,
  first: WindowState,
  remember: (state: WindowState) => void,
): void {
  let state = first;
  let timer: NodeJS.Timeout | undefined;
  const report = () => {
    clearTimeout(timer);
    if (window.isMinimized()) return;
    state = {
      bounds: window.isNormal() ? window.getBounds() : state.bounds,
      maximised: window.isMaximized(),
      fullscreen: window.isFullScreen(),
    };
    remember(state);
  };
  const reportSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(report, SETTLE_MS);
  };
  window.on('resize', reportSoon).on('move', reportSoon).on('close', report);
  window.on('enter-full-screen', reportSoon).on('leave-full-screen', reportSoon);
  window.on('closed', () => clearTimeout(timer));
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
