// Duel's fighters and their wins, through outages, lost passwords, damage and a change of machine.

import { readFileSync, renameSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { DUEL_ACTIONS } from '../../renderer/modes/duel/input/controls';
import { rehearseWin } from '../../tools/drive/duel/perform';
import { fillForm, openRealms } from '../../tools/drive/duel/tour';
import { Veteran } from '../../tools/drive/duel/veteran';
import { choose, waitForGraphics } from '../../tools/drive/game-page';
import { onKeys } from '../../tools/drive/perform';
import { fixture } from '../support/saves';
import { field } from './support/duel-journey';
import { button, expect, expectScreen, SAVE_FILE, test, webUrl } from './support/fixtures';
import { openSavePage, useFile } from './support/saving';

const PASSWORD = 'correct horse';
const masthead = (page) => page.locator('.duel-masthead');

async function enterDuel(page) {
  await waitForGraphics(page);
  await page.keyboard.press('Space');
  await choose(page, 'Realms', 'Duel');
}

async function logIn(page, name, password = PASSWORD) {
  await choose(page, 'Continue Fight');
  await fillForm(page, name, password);
  await choose(page, 'Resume fighter');
  await expect(masthead(page)).toContainText(name);
}

async function signUp(page, name, password = PASSWORD) {
  await choose(page, 'Enter the Arena');
  await fillForm(page, name, password);
  await choose(page, 'Create fighter');
  await expect(masthead(page)).toContainText(name);
}

test('a win with the server stopped outlives a reload and another player, and is paid once', async ({
  page,
}) => {
  await openRealms(page, webUrl(), { quality: 'low' });
  await choose(page, 'Duel');
  await signUp(page, 'Stranded');
  await choose(page, 'Begin the fight');
  const { performance } = await rehearseWin(page, onKeys(page, DUEL_ACTIONS));
  await page.route('**/api/**', (route) => route.abort());
  await performance.playTo();
  await expect(page.locator('.duel-outcome h2')).toContainText('Not recorded');
  await page.reload();
  await page.unroute('**/api/**');

  await enterDuel(page);
  await signUp(page, 'Bystander');
  await expect(page.locator('.duel-page')).toContainText('You have not fought yet');
  await choose(page, 'Sign Out');
  await logIn(page, 'Stranded');
  await expect(masthead(page)).toContainText(/120\s*Marks/);
  await expect(page.getByText('Your win against Doorkeeper Obb is recorded')).toBeVisible();
  await expect(page.locator('.duel-record')).toHaveCount(1);
  const save = JSON.parse(await page.evaluate(() => localStorage['soulshift-save']));
  expect(save.profile.shards).toBe(10);
});

test("a fight that waits to be sent travels in a browser's export, which says what does not", async ({
  page,
}) => {
  await openRealms(page, webUrl(), { quality: 'low' });
  await choose(page, 'Duel');
  await signUp(page, 'Traveller');
  await choose(page, 'Begin the fight');
  await expectScreen(page, 'duel/bout');
  await page.route('**/api/**', (route) => route.abort());
  await page.keyboard.press('Escape');
  await choose(page, 'Give up', 'Give up');
  await expect(page.locator('.duel-outcome h2')).toContainText('Not recorded');
  await page.reload();
  await page.unroute('**/api/**');
  await openSavePage(page);
  const [download] = await Promise.all([page.waitForEvent('download'), choose(page, 'Export')]);
  await expect(page.getByRole('dialog')).toContainText('They stay on their server');

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await openSavePage(page);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, /^Import/).click(),
  ]);
  await chooser.setFiles(await download.path());
  await choose(page, 'Replace', 'OK');
  await page.reload();
  await enterDuel(page);
  await logIn(page, 'Traveller');
  await expect(page.locator('.duel-record')).toHaveCount(1);
});

test('the pages tell the truth about a time-out, a proxy, Shards and who is signed in', async ({
  page,
}) => {
  const veteran = new Veteran(page.request, webUrl());
  await veteran.signUp({ name: 'Truthful', password: PASSWORD });
  await veteran.fight('nave-1', 'win');
  await openRealms(page, webUrl(), { quality: 'low' });
  await page.route('**/api/health', (route) => route.fulfill({ status: 429, body: 'Slow down' }));
  await choose(page, 'Duel');
  await expect.soft(page.locator('.duel-alert')).toContainText('too busy');
  await page.unroute('**/api/health');
  await logIn(page, 'Truthful');
  await expect.soft(masthead(page)).not.toContainText('Shards');

  await page.route('**/upgrade', async (route) => {
    await route.fetch();
    await route.fulfill({ status: 504, body: 'Gateway Timeout' });
  });
  await choose(page, 'Loadout');
  await button(page, /^Upgrade · /).click();
  await expect.soft(masthead(page)).toContainText(/60\s*Marks/);
  await expect.soft(page.getByText('Nothing was changed')).toHaveCount(0);
  await choose(page, 'Home', 'Enter the Arena');
  await expectScreen(page, 'duel/fight');
});

test('on a hosted server, a password can be shown, and a recovery code replaces a mistyped one', async ({
  page,
}) => {
  await openRealms(page, webUrl(), { quality: 'low' });
  await choose(page, 'Duel', 'Enter the Arena');
  await fillForm(page, 'Fumbler', 'corect horse');
  await button(page, 'Show').click();
  await expect(field(page, 'Password')).toHaveAttribute('type', 'text');
  await choose(page, 'Create fighter');
  const code = page.locator('.duel-notice code');
  const first = await code.innerText();
  await code.click();
  expect(await page.evaluate(() => `${getSelection()}`)).toBe(first);
  await choose(page, 'I have noted it');
  await expect(code).toHaveCount(0);
  await choose(page, 'New recovery code');
  await field(page, 'Password').fill('corect horse');
  await choose(page, 'Replace');
  const second = await code.innerText();

  await choose(page, 'Sign Out', 'Continue Fight', 'Lost password');
  await field(page, 'Name').fill('Fumbler');
  await field(page, 'New password').fill(PASSWORD);
  await field(page, 'Recovery code').fill(first);
  await choose(page, 'Set password');
  await expect(field(page, 'Recovery code')).toHaveAttribute('aria-invalid', 'true');
  await field(page, 'Recovery code').fill(second.toLowerCase());
  await choose(page, 'Set password');
  await expect(masthead(page)).toContainText('Fumbler');
  await choose(page, 'Sign Out');
  await logIn(page, 'Fumbler');
});

test('a framed page stores no token, and drops one that was stored', async ({ page }) => {
  await page.goto(`${webUrl()}api/health`);
  await page.evaluate(() => {
    localStorage['soulshift-settings'] = '{"quality":"low","signIns":{"":"stored-token"}}';
  });
  await page.route('**/arcade', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<iframe src="/" width="780" height="540">' }),
  );
  await page.goto(`${webUrl()}arcade`);
  const frame = page.frames()[1];
  await waitForGraphics(frame);
  await choose(frame, 'Press', 'Realms', 'Duel');
  await expect
    .poll(() => page.evaluate(() => localStorage['soulshift-settings']))
    .not.toContain('stored-token');
  await choose(frame, 'Continue Fight');
  await expect(field(frame, 'Password')).toBeVisible();
  await expect(frame.getByRole('switch', { name: 'Stay signed in' })).toHaveCount(0);
});

test('an export from one data folder brings the profile, every section and the fighters to an empty one', async ({
  launch,
  data,
  scratch,
}) => {
  const parts = ['save-v1', 'save-v1-duel', 'save-v1-storm', 'save-v1-journey'];
  data.write(SAVE_FILE, Object.assign(...parts.map((name) => JSON.parse(fixture(`${name}.json`)))));
  data.write('duel/fighters.sqlite', readFileSync('tests/fixtures/fighters-v1.sqlite'));
  const fighter = JSON.parse(fixture('fighter-v1.json'));
  const exported = join(scratch, 'export.json');
  const before = await launch();
  await useFile(before.app, exported);
  await openSavePage(before.page);
  await choose(before.page, 'Export', 'OK');
  await before.app.close();
  expect(readFileSync(exported, 'utf8')).not.toMatch(/scrypt|token|password/i);
  const save = data.json(SAVE_FILE);
  expect(Object.keys(save)).toEqual(expect.arrayContaining(['run', 'storm', 'duel', 'journey']));

  renameSync(data.path, join(scratch, 'old machine'));
  data.write('settings.json', { quality: 'low' });
  const { app, page } = await launch();
  await useFile(app, exported);
  await openSavePage(page);
  await choose(page, 'Import', 'Replace');
  await expect(page.getByRole('dialog')).toContainText(`${fighter.name} is here`);
  await choose(page, 'OK', 'Back$', 'Realms', 'Duel', 'Continue Fight', 'Lost password');
  await expect(page.locator('form')).toContainText(fighter.name);
  await field(page, 'Name').fill(fighter.name);
  await field(page, 'New password').fill(PASSWORD);
  await choose(page, 'Set password');
  await expect(masthead(page)).toContainText(fighter.name);
  const storedToken = () => data.json('settings.json').signIns?.[''];
  await expect.poll(storedToken).toBeTruthy();
  const view = await page.evaluate(
    async (token) =>
      (await window.soulshift.callServer('', { method: 'GET', path: '/api/fighter', token })).body,
    storedToken(),
  );
  expect(JSON.parse(view)).toMatchObject(fighter);
  expect(data.json(SAVE_FILE)).toMatchObject(save);
  expect(data.json(SAVE_FILE)).not.toHaveProperty('attachments');
});

test('each export made by 0.1 still imports', async ({ launch, data }) => {
  const { app, page } = await launch();
  await useFile(app, join(data.path, 'export.json'));
  await openSavePage(page);
  for (const name of ['save-v1', 'save-v1-duel', 'save-v1-storm', 'save-v1-journey']) {
    data.write('export.json', fixture(`${name}.json`));
    await choose(page, 'Import', 'Replace', 'OK');
    await expect.poll(() => data.json(SAVE_FILE)).toMatchObject(data.json('export.json'));
  }
});

test("the desktop's fighter stays signed in, and comes back from a database that is cut in half", async ({
  launch,
  data,
}) => {
  const first = await launch();
  await enterDuel(first.page);
  await signUp(first.page, 'Survivor');
  await first.app.close();
  truncateSync(join(data.path, 'duel/fighters.sqlite'), 2000);

  const { page } = await launch();
  await enterDuel(page);
  await expect(page.locator('.duel-alert')).toContainText(/damaged.*backup was loaded/);
  await choose(page, 'OK', 'Continue Fight');
  await expect(masthead(page)).toContainText('Survivor');
});
