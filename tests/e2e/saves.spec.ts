import { mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { keyboardController } from '../../tools/drive/controllers';
import { choose } from '../../tools/drive/game-page';
import { confirmIntoFight } from '../../tools/drive/into-fight';
import { editedCopies, fixture, saveWith } from '../support/saves';
import {
  button,
  expect,
  expectScreen,
  pressKeys,
  SAVE_FILE,
  test,
  webUrl,
} from './support/fixtures';
import { closeWindow, openSavePage, useFile } from './support/saving';

const PLAYED = fixture('save-v1.json');
const PLAYED_LINE = 'LV 3 • XP 14/122 • Shards 56';

test('a damaged save is set aside, the backup loads, and the player is told', async ({
  launch,
  data,
}) => {
  const damaged = PLAYED.slice(0, 200);
  data.write(SAVE_FILE, damaged);
  data.write('saves/soulshift-save.backup-9.json', saveWith({ shards: 1 }));
  data.write('saves/soulshift-save.backup-10.json', PLAYED);
  data.write('saves/soulshift-save.backup-11.json', Buffer.alloc(300));
  data.write('settings.json', '\0junk');
  const { page } = await launch();
  await expect(page.getByRole('dialog')).toContainText(/damaged.*cut short.*backup was loaded/);
  await expect(page.locator('.profile')).toHaveText(PLAYED_LINE);
  await expect.poll(() => data.read(SAVE_FILE)).toBe(PLAYED);
  expect(data.read('saves/soulshift-save.damaged-1.json')).toBe(damaged);
  await pressKeys(page, 'Space', 'Space');
  await expectScreen(page, 'menu');
});

test("a newer version's save is left byte for byte", async ({ launch, data }) => {
  const newer = '\ufeff{ "key": "soulshift-save",\r\n "version": 2 }';
  data.write(SAVE_FILE, newer);
  const { app, page } = await launch();
  await expect(page.getByRole('dialog')).toContainText('newer version');
  await page.keyboard.press('Space');
  await confirmIntoFight(page, keyboardController(page));
  await expect(page.getByRole('alert')).toHaveText('Playing without saving.');
  await closeWindow(app);
  await Promise.all([app.waitForEvent('close'), choose(page, 'Quit anyway').catch(() => {})]);
  expect(data.read(SAVE_FILE)).toBe(newer);
});

test('a failed write is shown, and retried until it lands', async ({ launch, data }) => {
  const obstacle = join(data.path, `${SAVE_FILE}.tmp`);
  mkdirSync(obstacle, { recursive: true });
  const { page } = await launch();
  await confirmIntoFight(page, keyboardController(page));
  await expect(page.getByRole('alert')).toContainText('Progress is not saved');
  rmdirSync(obstacle);
  await expect(page.getByRole('alert')).toBeEmpty();
  expect(data.json(SAVE_FILE).run.lastFighterId).toBe('sentry');
});

test('Reset Save asks first, defaults to Cancel, and keeps the settings and a copy that Settings restores', async ({
  launch,
  data,
}) => {
  data.write(SAVE_FILE, editedCopies(PLAYED)['UTF-16 LE']);
  const { page } = await launch();
  await page.keyboard.press('Space');
  await button(page, 'Reset Save — Wipes progression (local only).').click();
  await expect(button(page, 'Cancel')).toBeFocused();
  await page.keyboard.press('Space');
  await expect(page.locator('.profile')).toHaveText(PLAYED_LINE);
  await pressKeys(page, 'Space', 'ArrowRight', 'Space');
  await expect(page.locator('.profile')).toHaveText('LV 1 • XP 0/74 • Shards 0');
  await expect.poll(() => data.read(SAVE_FILE)).toContain('"level": 1');
  expect(data.read('saves/soulshift-save.before-reset-1.json')).not.toBeNull();
  expect(data.json('settings.json').quality).toBe('low');

  await button(page, /^Settings/).click();
  await page.getByRole('tab', { name: 'Save' }).click();
  const copy = button(page, /^Before a reset/);
  await expect(copy).toContainText(
    new RegExp(`Level 3 • 56 Shards • .*${new Date().getFullYear()}`),
  );
  await copy.click();
  await button(page, /^Restore/).click();
  await expect(page.locator('.profile')).toHaveText(PLAYED_LINE);
  await expect.poll(() => data.read(SAVE_FILE)).toBe(PLAYED);
  await button(page, 'OK').click();
  await expect(button(page, /^Before a restore/)).toContainText('Level 1');
});

test('progress moves from the desktop to a browser and back; bad files change nothing', async ({
  launch,
  data,
  page: tab,
}) => {
  data.write(SAVE_FILE, PLAYED);
  const { app, page } = await launch();
  const exported = join(data.path, 'exported.json');
  await useFile(app, exported);
  await openSavePage(page);
  await button(page, /^Export/).click();
  await button(page, 'OK').click();

  await tab.goto(webUrl());
  await openSavePage(tab);
  const [chooser] = await Promise.all([
    tab.waitForEvent('filechooser'),
    button(tab, /^Import/).click(),
  ]);
  await chooser.setFiles(exported);
  await button(tab, /^Replace/).click();
  await button(tab, 'OK').click();
  expect(await tab.evaluate(() => localStorage['soulshift-save'])).toBe(PLAYED);
  const [download] = await Promise.all([
    tab.waitForEvent('download'),
    button(tab, /^Export/).click(),
  ]);

  for (const [content, cause] of [
    [PLAYED.replace('"xp": 14', '"xp": "<b>"'), '“profile › xp” is missing, or is not a number'],
    [' '.repeat(6e6), 'limit of 5 MB'],
  ]) {
    data.write('exported.json', content);
    await button(page, /^Import/).click();
    await expect(page.getByRole('dialog')).toContainText(cause);
    await button(page, 'OK').click();
  }
  expect(data.read(SAVE_FILE)).toBe(PLAYED);

  await download.saveAs(exported);
  data.write(
    'exported.json',
    editedCopies(data.read('exported.json').replace('"shards": 56', '"shards": 57'))['UTF-16 BE'],
  );
  await button(page, /^Import/).click();
  await button(page, /^Replace/).click();
  await expect.poll(() => data.json(SAVE_FILE).profile.shards).toBe(57);
  expect(data.read('saves/soulshift-save.before-import-1.json')).toBe(PLAYED);
});

test('a second tab waits for the first, then carries on from its progress', async ({
  page,
  context,
}) => {
  await page.goto(webUrl());
  await expectScreen(page, 'title');
  const second = await context.newPage();
  await second.goto(webUrl());
  await expect(second.getByText('open in another tab')).toBeVisible();
  await page.evaluate((text) => localStorage.setItem('soulshift-save', text), PLAYED);
  await page.close();
  await expect(second.locator('.profile')).toHaveText(PLAYED_LINE);
});

test('with storage blocked and no audio, the game says so and plays on', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    });
    Object.assign(window, {
      AudioContext: undefined,
      OfflineAudioContext: undefined,
      webkitAudioContext: undefined,
    });
    delete window.AudioContext;
  });
  await page.goto(webUrl());
  await expect(page.getByRole('dialog')).toContainText('blocks storage');
  await page.keyboard.press('Space');
  await confirmIntoFight(page, keyboardController(page));
  await page.keyboard.press('Space');
  await expect(page.getByText(/Enemy turn/)).toBeVisible();
  await expect(page.locator('.help')).not.toContainText('audio');
});
