import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { keyboardController } from '../../tools/drive/controllers';
import { fightOf, probe, waitFrames } from '../../tools/drive/game-page';
import { confirmIntoFight } from '../../tools/drive/into-fight';
import { gameArguments } from '../../tools/drive/launch';
import { findElectron } from '../../tools/support/electron-binary';
import { saveWith } from '../support/saves';
import { button, expect, expectScreen, pressKeys, SAVE_FILE, test } from './support/fixtures';

/** Through the X server, as a real keyboard's keys come. Playwright's skip the window's own handling. */
const xdotool = (...args) => execFileSync('xdotool', args);

async function focused({ onWindow }) {
  await onWindow((window) => window.focus());
  await expect.poll(() => onWindow((window) => window.isFocused())).toBe(true);
}

test('the page has no Node, and is refused bad payloads, windows, navigation and permissions', async ({
  launch,
  data,
}) => {
  const { app, page } = await launch();
  expect(page.url()).toBe('app://soulshift/index.html');
  expect(await page.evaluate(() => [typeof require, typeof process, typeof Buffer])).toEqual(
    Array(3).fill('undefined'),
  );

  const refusals = await page.evaluate(() => {
    const { writeSave, writeDocument, exportFile, setFullscreen } = window.soulshift;
    const valid = '{"key":"soulshift-save","version":1,"profile":{}}';
    const calls = [
      writeSave(7, null),
      writeSave('junk', null),
      writeSave(valid + ' '.repeat(6e6), null),
      writeSave(valid, '../x'),
      writeDocument('settings', '[]', false),
      writeDocument('../settings', '{}', false),
      exportFile('save', valid, 'some/path', 'name'),
      setFullscreen('yes'),
    ];
    return Promise.all(
      calls.map((call) =>
        call.then(
          () => 'accepted',
          ({ message }) => message,
        ),
      ),
    );
  });
  for (const refusal of refusals) expect(refusal).toMatch(/^Refused /);
  expect(data.read(SAVE_FILE)).toBeNull();

  const outcomes = await page.evaluate(async () => {
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = 1' }),
    );
    const opened = window.open('app://soulshift/index.html');
    location.href = 'app://soulshift/elsewhere.html';
    return [window.ran ?? null, opened, await Notification.requestPermission()];
  });
  expect(outcomes).toEqual([null, null, 'denied']);
  await expect
    .poll(() =>
      app.evaluate(({ webContents }) =>
        webContents.getAllWebContents().map((each) => [each.getURL(), each.isLoading()]),
      ),
    )
    .toEqual([['app://soulshift/index.html', false]]);
});

test('a second launch focuses the first, and ends', async ({ launch, data }) => {
  const { onWindow } = await launch();
  await onWindow((window) => window.minimize());
  await expect.poll(() => onWindow((window) => window.isMinimized())).toBe(true);
  const second = spawn(findElectron(), ['.', ...gameArguments(data.path)]);
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect
    .poll(() => onWindow((window) => [window.isMinimized(), window.isFocused()]))
    .toEqual([false, true]);
});

test('a killed renderer comes back from the save', async ({ launch, data }) => {
  data.write(SAVE_FILE, saveWith({ shards: 77 }));
  const { app } = await launch();
  const contents = await app.evaluateHandle(
    ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents,
  );
  const reloaded = contents.evaluate(
    (page) => new Promise((done) => page.once('did-finish-load', () => done())),
  );
  process.kill(await contents.evaluate((page) => page.getOSProcessId()), 'SIGKILL');
  await reloaded;
  await expect
    .poll(() => contents.evaluate((page) => page.executeJavaScript('document.body.innerText')))
    .toContain('Shards 77');
  expect(data.read('logs/soulshift.log')).toContain('The page ended');
});

test('a lost GL context pauses the battle, which comes back looking the same', async ({
  launch,
  data,
}) => {
  data.write('settings.json', { quality: 'low', reducedMotion: 'on' });
  const { page } = await launch([], { isWatched: true });
  await confirmIntoFight(page, keyboardController(page));

  await page.waitForFunction(() => window.probeSoulShift().play.state.tick > 90);
  const clip = { x: 0, y: 220, width: 480, height: 120 };
  const before = await page.screenshot({ clip });
  const loser = await page.evaluateHandle(() =>
    document.querySelector('#stage').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await loser.evaluate((extension) => extension.loseContext());
  await expect(page.getByRole('dialog')).toContainText('graphics device was reset');
  expect((await probe(page)).isPaused).toBe(true);
  await loser.evaluate((extension) => extension.restoreContext());
  await expect(page.getByRole('alert')).toBeEmpty();
  await button(page, 'Resume').click();
  await expect.poll(async () => (await page.screenshot({ clip })).equals(before)).toBe(true);
  expect(await probe(page)).toMatchObject({ isPaused: false, drawCalls: 6 });
});

test('off-screen bounds come back on screen, and a new place is remembered', async ({
  launch,
  data,
}) => {
  data.write('window.json', { bounds: { x: 9000, y: -4000, width: 700, height: 500 } });
  const { app, onWindow } = await launch();
  const area = await app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  const { x, y } = await onWindow((window) => window.getBounds());
  expect([x >= area.x && x + 690 < area.x + area.width, y >= area.y]).toEqual([true, true]);
  await onWindow((window) => window.setSize(900, 600));
  await expect.poll(() => data.json('window.json').bounds.width).toBe(900);
  await app.close();
  expect(await (await launch()).onWindow((window) => window.getSize())).toEqual([900, 600]);
});

test('F11, Alt+Enter and Settings toggle fullscreen; Esc does not; it is remembered', async ({
  launch,
}) => {
  const game = await launch();
  const expectFullscreen = ({ onWindow }, on) =>
    expect.poll(() => onWindow((window) => window.isFullScreen())).toBe(on);
  await focused(game);
  xdotool('key', 'F11');
  await expectFullscreen(game, true);
  xdotool('key', 'alt+Return');
  await expectFullscreen(game, false);
  await expectScreen(game.page, 'title');

  await pressKeys(game.page, 'Space');
  await button(game.page, /^Settings/).click();
  await game.page.getByRole('switch', { name: /Fullscreen/ }).click();
  await expect(game.page.getByRole('switch', { name: /Fullscreen/ })).toBeChecked();
  xdotool('key', 'Escape');
  await expectScreen(game.page, 'menu');
  await expectFullscreen(game, true);
  await game.app.close();
  await expectFullscreen(await launch(), true);
});

test('Ctrl+R and Ctrl+W do nothing in a fight, and switching away leaves no key stuck', async ({
  launch,
}) => {
  const game = await launch();
  const { app, page } = game;
  const isAwake = () =>
    app.evaluate(({ powerSaveBlocker }) =>
      [...Array(20).keys()].some((id) => powerSaveBlocker.isStarted(id)),
    );
  // Playwright otherwise tells the page that it always has the focus.
  await (await page.context().newCDPSession(page)).send('Emulation.setFocusEmulationEnabled', {
    enabled: false,
  });
  await focused(game);
  await confirmIntoFight(page, keyboardController(page));
  const { setup } = await fightOf(page);
  await expect.poll(isAwake).toBe(true);
  xdotool('key', 'ctrl+r', 'ctrl+w', 'F5', 'F3', 'keydown', 'd');
  try {
    await expect.poll(async () => (await fightOf(page)).state.soul.x).toBeGreaterThan(0);
    expect((await fightOf(page)).setup).toEqual(setup);
    await expect(page.locator('.debug')).toHaveCount(0);
    await app.evaluate(({ BrowserWindow }) =>
      new BrowserWindow({ width: 200, height: 200 }).focus(),
    );
    await expect(page.getByRole('dialog')).toContainText('lost focus');
  } finally {
    xdotool('keyup', 'd');
  }
  await expect.poll(isAwake).toBe(false);
  await focused(game);
  await button(page, 'Resume').click();
  await waitFrames(page, 4);
  expect((await fightOf(page)).inputs.at(-1).slice(1)).toEqual([0, 0, 0, 0]);
});

test('a small window can be enlarged while it is paused', async ({ launch, data }) => {
  data.write('settings.json', { quality: 'low', textSize: 150 });
  const { page, onWindow } = await launch();
  await confirmIntoFight(page, keyboardController(page));
  await page.keyboard.press('Escape');
  for (const [height, way] of [
    [480, 'row'],
    [900, 'column'],
  ]) {
    await onWindow((window, tall) => window.setContentSize(800, tall), height);
    await expect(page.getByRole('dialog')).toHaveCSS('flex-direction', way);
  }
});

test('without WebGL there is a message', async ({ launch }) => {
  const { page } = await launch(['--disable-gpu', '--disable-software-rasterizer'], {
    hasGraphics: false,
  });
  await expect(page.getByRole('heading', { name: 'SoulShift needs WebGL 2' })).toBeVisible();
});

test('--dev opens DevTools, and F3 shows an overlay that can freeze and step', async ({
  launch,
}) => {
  const { app } = await launch(['--dev'], { hasGraphics: false });
  await expect
    .poll(() =>
      app.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].webContents.isDevToolsOpened(),
      ),
    )
    .toBe(true);
  await expect.poll(() => app.windows().some((each) => each.url().startsWith('app:'))).toBe(true);
  const page = app.windows().find((each) => each.url().startsWith('app:'));
  await confirmIntoFight(page, keyboardController(page));
  await pressKeys(page, 'F3', 'F6');
  const { setup, state } = await fightOf(page);
  await expect(page.locator('.debug')).toContainText(
    new RegExp(`frame.*draw calls.*seed\\s+${setup.seed}`, 's'),
  );
  await pressKeys(page, 'F7', 'F7');
  expect((await fightOf(page)).state.tick).toBe(state.tick + 2);
});
