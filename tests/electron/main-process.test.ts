import { EventEmitter } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { serveAppFile } from '../../electron/app-protocol';
import { CloseGuard } from '../../electron/close-guard';
import { recoverFromCrashes } from '../../electron/crash-recovery';
import { serveRequests } from '../../electron/ipc';
import { fitOnScreen, parseWindowState } from '../../electron/window-state';
import { temporaryFolder } from '../support/temporary-folder';

describe('requests', () => {
  const contents = {};
  const frame = { parent: null, url: 'app://soulshift/index.html' };

  async function ask(event, ...payload) {
    const handlers = {};
    const setFullscreen = vi.fn();
    const ipc = { handle: (name, handler) => Object.assign(handlers, { [name]: handler }) };
    serveRequests(ipc, { contents, baseUrl: 'app://soulshift/' }, { setFullscreen }, () => {});
    const { ok } = await handlers.setFullscreen(
      { sender: contents, senderFrame: frame, ...event },
      ...payload,
    );
    return [ok, setFullscreen.mock.calls];
  }

  it("are served for the game's own page", async () => {
    expect(await ask({}, true)).toEqual([true, [[true]]]);
  });

  it.each([
    ['a frame that is gone', { senderFrame: null }, [true]],
    ['another window', { sender: {} }, [true]],
    ['a child frame', { senderFrame: { ...frame, parent: frame } }, [true]],
    ['a look-alike origin', { senderFrame: { ...frame, url: 'app://soulshift.example/' } }, [true]],
    ['a wrong type', {}, ['yes']],
    ['an extra argument', {}, [true, '/some/path']],
  ])('are refused for %s', async (_, event, payload) => {
    expect(await ask(event, ...payload)).toEqual([false, []]);
  });
});

it('serves the built page under a policy, and nothing beside it', async () => {
  const root = join(temporaryFolder(), 'dist');
  mkdirSync(root);
  writeFileSync(join(root, 'index.html'), 'page');
  writeFileSync(join(root, '../secret.js'), 'secret');
  const page = await serveAppFile(root, 'app://soulshift/index.html');
  expect([await page.text(), page.headers.get('Content-Security-Policy')]).toEqual([
    'page',
    expect.stringContaining("default-src 'none'"),
  ]);
  for (const url of [
    'soulshift/..%2Fsecret.js',
    'soulshift/../secret.js',
    'other/index.html',
    'soulshift/%',
  ]) {
    expect((await serveAppFile(root, `app://${url}`)).ok).toBe(false);
  }
});

it('reloads a crashed page three times, and then gives up', async () => {
  const contents = Object.assign(new EventEmitter(), { reload: vi.fn(), isDestroyed: () => false });
  const giveUp = vi.fn();
  recoverFromCrashes(contents, () => {}, giveUp);
  for (let crash = 0; crash < 4; crash++)
    contents.emit('render-process-gone', {}, { reason: 'crashed' });
  await nextTurn();
  expect([contents.reload.mock.calls.length, giveUp.mock.calls.length]).toEqual([3, 1]);
});

describe('closing', () => {
  function guarded({ isCrashed = false } = {}) {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const webContents = { send: vi.fn(), isCrashed: () => isCrashed, isLoading: () => false };
    const window = Object.assign(new EventEmitter(), { webContents });
    const quit = vi.fn();
    function closes() {
      const preventDefault = vi.fn();
      window.emit('close', { preventDefault });
      return preventDefault.mock.calls.length === 0;
    }
    return { guard: new CloseGuard(window, quit), quit, closes };
  }

  it('waits for as long as the page has a question for the player', () => {
    const { guard, quit, closes } = guarded();
    expect(closes()).toBe(false);
    guard.stayOpen();
    vi.runAllTimers();
    expect([quit.mock.calls.length, closes()]).toEqual([0, false]);
    guard.quit();
    expect([quit.mock.calls.length, closes()]).toEqual([1, true]);
  });

  it('is not held up for good by a page that has hung, nor at all by one that has crashed', () => {
    const { quit, closes } = guarded();
    closes();
    vi.runAllTimers();
    expect([quit.mock.calls.length, guarded({ isCrashed: true }).closes()]).toEqual([1, true]);
  });
});

describe('the window', () => {
  const displays = [
    { x: 0, y: 0, width: 1920, height: 1040 },
    { x: -1280, y: 0, width: 1280, height: 720 },
  ];
  const box = (x, y, width, height) => ({ x, y, width, height });

  it.each([
    ['stays on a second display', box(-1200, 10, 800, 600), box(-1200, 10, 800, 600)],
    ['comes back from a display that is gone', box(5000, -900, 800, 600), box(1120, 0, 800, 600)],
    ['shrinks to its display', box(0, 0, 3440, 1440), box(0, 0, 1920, 1040)],
    ['is never tiny', box(10, 10, 1, -5), box(10, 10, 640, 480)],
  ])('%s', (_, stored, fitted) => {
    expect(fitOnScreen(stored, displays)).toEqual(fitted);
  });

  it.each(['', 'null', '{"bounds":{"x":"left"},"fullscreen":7}'])(
    'opens as new after junk (%#)',
    (text) => {
      expect(parseWindowState({ kind: 'text', text })).toEqual({
        bounds: null,
        maximised: false,
        fullscreen: false,
      });
    },
  );
});
