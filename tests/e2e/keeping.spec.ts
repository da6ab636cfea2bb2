// What a player has is not lost to a closing window, a locked file or a browser's habits.

import { execFileSync } from 'node:child_process';
import { mkdirSync, renameSync, rmdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { startDebuggable } from '../../tools/drive/attach';
import { keyboardController } from '../../tools/drive/controllers';
import { choose, probe, waitForGraphics } from '../../tools/drive/game-page';
import { confirmIntoFight } from '../../tools/drive/into-fight';
import { gameArguments } from '../../tools/drive/launch';
import { dropOnWindow } from '../../tools/drive/workshop/tour';
import { findElectron } from '../../tools/support/electron-binary';
import { fixture, saveWith } from '../support/saves';
import {
  button,
  expect,
  expectScreen,
  pressKeys,
  SAVE_FILE,
  test,
  webUrl,
} from './support/fixtures';
import { closeWindow, useFile } from './support/saving';

/** Starting a battle is progress: it records the fighter. */
async function gainWhileWritesFail(page) {
  await confirmIntoFight(page, keyboardController(page));
  await expect(page.getByRole('alert')).toContainText('Progress is not saved');
}

test.describe('closing while writes fail', () => {
  test('writes once more', async ({ launch, data }) => {
    const obstacle = join(data.path, `${SAVE_FILE}.tmp`);
    mkdirSync(obstacle, { recursive: true });
    const { app, page } = await launch();
    // No timer comes to the rescue first.
    await page.evaluate(() => {
      const set = setTimeout;
      window.setTimeout = (run, wait) => (wait >= 3000 ? 0 : set(run, wait));
    });
    await gainWhileWritesFail(page);
    rmdirSync(obstacle);
    await Promise.all([app.waitForEvent('close'), closeWindow(app)]);
    expect(data.json(SAVE_FILE)).toMatchObject({ run: { lastFighterId: 'sentry' } });
  });

  test('asks if that fails too, and offers an export', async ({ launch, data }) => {
    const obstacle = join(data.path, `${SAVE_FILE}.tmp`);
    mkdirSync(obstacle, { recursive: true });
    const { app, page } = await launch();
    await gainWhileWritesFail(page);
    await useFile(app, join(data.path, 'rescue.json'));
    await closeWindow(app);
    const question = page.getByRole('dialog', { name: 'Your progress is not saved' });
    await expect(question).toContainText('a folder is in the way');
    await expect(button(page, 'Cancel')).toBeFocused();
    await button(page, 'Export').click();
    await button(page, 'OK').click();
    expect(data.json('rescue.json').run.lastFighterId).toBe('sentry');
    await button(page, 'Cancel').click();
    expect((await probe(page)).isPaused).toBe(true);
    rmdirSync(obstacle);
  });

  test('does both in a browser', async ({ page }) => {
    await page.goto(webUrl());
    await page.evaluate(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        if (window.isFull) throw new DOMException('', 'QuotaExceededError');
        setItem.call(this, key, text);
      };
      window.isFull = true;
    });
    await gainWhileWritesFail(page);
    await page.keyboard.press('Escape');
    await choose(page, 'Leave');
    await expect.poll(async () => (await probe(page)).play).toBeNull();

    const questions = [];
    page.on('dialog', (dialog) => questions.push(dialog.type()) && dialog.dismiss());
    const browser = await page.context().newCDPSession(page);
    await browser.send('Page.reload');
    await expect(page.getByRole('dialog')).toContainText(/not saved.*storage is full.*Export/);
    await page.evaluate('isFull = false');
    await page.reload();
    expect(questions).toEqual(['beforeunload']);
    expect(await page.evaluate(() => localStorage['soulshift-save'])).toContain('"sentry"');
  });
});

test("the browser's Back asks before it leaves a fight, and only then", async ({ page }) => {
  await page.goto(`${webUrl()}api/health`);
  await page.goto(webUrl());
  await confirmIntoFight(page, keyboardController(page));
  const questions = [];
  page.on('dialog', (dialog) => questions.push(dialog.type()) && dialog.dismiss());
  await page.evaluate(() => history.back());
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await choose(page, 'Leave');
  await expect.poll(async () => (await probe(page)).play).toBeNull();
  await page.goBack();
  expect([questions, page.url()]).toEqual([['beforeunload'], `${webUrl()}api/health`]);
});

test('settings that cannot be read at launch are not overwritten by a change', async ({
  launch,
  data,
}) => {
  const stored = { quality: 'low', noFlashes: true, keyBindings: { 'run.up': ['KeyI'] } };
  const [file, real] = ['settings.json', 'real.json'].map((name) => join(data.path, name));
  data.write('real.json', stored);
  // A link to itself cannot be opened, even by root.
  rmSync(file);
  symlinkSync(file, file);
  const { page } = await launch();
  renameSync(real, file);
  await page.keyboard.press('Space');
  await choose(page, 'Settings', 'Lower Master volume');
  await expect.poll(() => data.json('settings.json').masterVolume).toBe(75);
  expect(data.json('settings.json')).toMatchObject(stored);
});

test('on a read-only data folder it plays, with the banner', async ({ data }) => {
  execFileSync('chmod', ['-R', 'a-w', data.path]);
  const command = [findElectron(), '.', ...gameArguments(data.path)];
  // Root ignores permissions, unless it gives that up.
  if (process.getuid() === 0) command.unshift('setpriv', '--bounding-set=-dac_override');
  const started = startDebuggable(command[0], command.slice(1));
  try {
    const page = await started.attach();
    await gainWhileWritesFail(page);
    await expect(page.getByRole('alert')).toContainText('read-only');
  } finally {
    await started.stop();
    execFileSync('chmod', ['-R', 'u+w', data.path]);
  }
});

for (const isGranted of [true, false]) {
  test(`a browser is asked to keep the save, and ${isGranted ? 'nothing is said if it will' : 'a refusal is told once'}`, async ({
    page,
  }) => {
    await page.addInitScript((answer) => {
      navigator.storage.persist = async () => {
        window.wasAsked = true;
        return answer;
      };
    }, isGranted);
    for (const isTold of [!isGranted, false]) {
      await page.goto(webUrl());
      await button(page, /to begin/).click();
      await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
      await waitForGraphics(page);
      await expect(page.getByText('may clear your progress')).toHaveCount(Number(isTold));
    }
  });
}

test('a dropped save is offered for import, and a dropped replay is taken in', async ({ page }) => {
  await page.goto(webUrl());
  await waitForGraphics(page);
  for (const [content, cause] of [
    ['{"key":"other"}', 'neither a SoulShift save nor a replay'],
    ['{"key":', 'cut short'],
  ]) {
    await dropOnWindow(page, 'notes.json', content);
    await expect(page.getByRole('dialog')).toContainText(cause);
    await button(page, 'OK').click();
  }
  await dropOnWindow(page, 'soulshift-replay (1).JSON', fixture('replay-v1.json'));
  await expect(page.getByRole('dialog')).toContainText('Replay imported');
  await button(page, 'OK').click();
  await dropOnWindow(page, 'soulshift-save.json', fixture('save-v1.json'));
  await expect(page.locator('.profile')).toContainText('LV 1');
  await button(page, /^Replace/).click();
  await expect(page.locator('.profile')).toContainText('LV 3');
});

test("importing a save inside Run leaves nothing of the old one's", async ({ launch, data }) => {
  data.write(SAVE_FILE, saveWith({ level: 20 }));
  data.write('new.json', saveWith({ shards: 5 }));
  const { app, page } = await launch();
  await useFile(app, join(data.path, 'new.json'));
  await page.keyboard.press('Space');
  await choose(page, 'Last Shift');
  await pressKeys(page, 'Space', 'KeyO');
  await page.getByRole('tab', { name: 'Save' }).click();
  await choose(page, 'Import', 'Replace', 'OK');
  await page.keyboard.press('Escape');
  await expectScreen(page, 'menu');
  await expect(button(page, /^Last Shift/)).toHaveCount(0);
});
