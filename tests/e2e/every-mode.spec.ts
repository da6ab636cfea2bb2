// What must work the same way, whichever mode the player is in.

import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { APP_URL, serveAppFile } from '../../electron/app-protocol';
import { PAD_BUTTON, ScriptedPad, XBOX_PAD } from '../../tools/drive/controllers';
import { fillForm } from '../../tools/drive/duel/tour';
import { choose, probe, waitForGraphics } from '../../tools/drive/game-page';
import { advance, BLIND_CLOCK_SCRIPT } from '../../tools/drive/stepped-clock';
import { button, expect, expectScreen, test } from './support/fixtures';

async function signUp(page) {
  await fillForm(page, 'Wren', 'a long enough password');
  await page.keyboard.press('Enter');
  await page.locator('.duel-masthead strong').waitFor();
}

const MODES = {
  Run: {
    toMenu: (page) => choose(page, 'Play'),
    menu: 'run/faction',
    toFight: (page) => choose(page, 'Bonecraft', 'Sentry'),
    fight: 'run/battle',
  },
  Storm: {
    toMenu: (page) => choose(page, 'Realms', 'Storm', 'Begin'),
    menu: 'storm/mode',
    toFight: (page) => choose(page, 'Tutorial'),
    fight: 'storm/fight',
  },
  Duel: {
    toMenu: (page) => choose(page, 'Realms', 'Duel', 'Sign Up'),
    menu: 'duel/sign-up',
    async toFight(page) {
      await signUp(page);
      await choose(page, 'Begin the fight');
    },
    fight: 'duel/bout',
  },
  Journey: {
    toMenu: (page) => choose(page, 'Realms', 'Journey', 'Skip'),
    menu: 'journey/map',
    toFight: (page) => choose(page, 'Set out', 'Skip'),
    fight: 'journey/battle',
  },
};

async function startAtMenu(launch) {
  const { page } = await launch();
  await page.addInitScript(BLIND_CLOCK_SCRIPT);
  await page.reload();
  await waitForGraphics(page);
  await page.keyboard.press('Space');
  await expectScreen(page, 'menu');
  return page;
}

for (const [name, { toMenu, menu, toFight, fight }] of Object.entries(MODES)) {
  test(`in ${name}, Start opens Settings from a menu, and pauses and resumes a fight`, async ({
    launch,
  }) => {
    const page = await startAtMenu(launch);
    const pad = new ScriptedPad(page);
    await pad.plugIn(XBOX_PAD);
    await toMenu(page);
    await expectScreen(page, menu);
    await pad.press(PAD_BUTTON.start);
    await page.getByRole('tab', { name: 'Gamepad' }).dispatchEvent('click');
    await expect(page.getByRole('slider', { name: 'Controls for' })).toHaveAttribute(
      'aria-valuetext',
      name,
    );
    await pad.press(PAD_BUTTON.start);
    await expectScreen(page, menu);

    await toFight(page);
    await expectScreen(page, fight);
    await advance(page, 10);
    for (let press = 0; press < 12; press++) await page.keyboard.press('Tab');
    expect((await probe(page)).isPaused).toBe(false);
    await pad.press(PAD_BUTTON.start);
    await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
    expect((await probe(page)).isPaused).toBe(true);
    await pad.press(PAD_BUTTON.start);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect((await probe(page)).isPaused).toBe(false);
  });
}

test('the shoulder buttons turn the tabs of Settings, Duel and Journey', async ({ launch }) => {
  const page = await startAtMenu(launch);
  const pad = new ScriptedPad(page);
  await pad.plugIn(XBOX_PAD);
  await MODES.Journey.toMenu(page);
  await expectScreen(page, 'journey/map');
  await pad.press(PAD_BUTTON.leftBumper);
  await expectScreen(page, 'journey/shop');

  await pad.press(PAD_BUTTON.start);
  await pad.press(PAD_BUTTON.rightBumper);
  await expect(page.getByRole('tab', { name: 'Assists', selected: true })).toBeFocused();
  for (let press = 0; press < 3; press++) await pad.press(PAD_BUTTON.east);

  await choose(page, 'Duel', 'Sign Up');
  await signUp(page);
  await pad.press(PAD_BUTTON.rightBumper);
  await expectScreen(page, 'duel/loadout');
  await expect(page.getByRole('list', { name: 'Controls' })).toContainText('Pages: LB RB');
});

test('the desktop app serves every kind of file that the build makes', async () => {
  const files = readdirSync('dist/assets');
  expect(files.length).toBeGreaterThan(20);
  for (const name of files)
    expect((await serveAppFile(resolve('dist'), `${APP_URL}assets/${name}`)).status, name).toBe(
      200,
    );
});

test('Settings keeps the controls from a Realm that opens under it', async ({ launch }) => {
  const page = await startAtMenu(launch);
  await choose(page, 'Realms');
  await button(page, /^Storm/).evaluate((poster) => {
    poster.click();
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyO' }));
  });
  await page.locator('.storm-title').waitFor({ state: 'attached' });
  await expectScreen(page, 'settings');
  await page.keyboard.press('Escape');
  await expectScreen(page, 'storm/title');
  await expect(button(page, 'Begin')).toBeFocused();
});

test('at 150% text, Duel scrolls its focused button into view', async ({ launch, data }) => {
  data.write('settings.json', { quality: 'low', textSize: 150 });
  const page = await startAtMenu(launch);
  await MODES.Duel.toMenu(page);
  await signUp(page);
  await expect(button(page, /^Begin the fight/)).toBeInViewport({ ratio: 1 });
});

test('coming back to a menu finds the focus where it was left', async ({ launch }) => {
  const page = await startAtMenu(launch);
  await choose(page, 'Realms', 'Duel');
  await expectScreen(page, 'duel/landing');
  for (const name of [/^Duel/, /^Realms/]) {
    await page.keyboard.press('Escape');
    await expect(button(page, name)).toBeFocused();
  }
});

test('a Realm opens behind a progress bar, which Back cancels at any stage', async ({ launch }) => {
  const page = await startAtMenu(launch);
  const progress = page.getByRole('progressbar', { name: 'Opening Storm' });
  await choose(page, 'Realms');
  // While the meshes are built, and then while the shaders are.
  for (const share of [0.1, 0.62]) {
    await choose(page, 'Storm');
    await page.evaluate(async (least) => {
      while (!(document.querySelector('progress')?.value > least))
        await new Promise((resolve) => setTimeout(resolve));
      document.querySelector('.back').click();
    }, share);
    await expectScreen(page, 'realms');
    await expect(button(page, 'Storm')).toBeFocused();
  }
  await choose(page, 'Storm');
  await expect(progress).toBeVisible();
  await choose(page, 'Begin', 'Tutorial');
  await expectScreen(page, 'storm/fight');
  await advance(page, 10);
  expect((await probe(page)).play.state.tick).toBeGreaterThan(5);
  expect((await probe(page)).drawCalls).toBeGreaterThan(5);
});
