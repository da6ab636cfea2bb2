import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { DUEL_ACTIONS } from '../../renderer/modes/duel/input/controls';
import { fightOf, rehearseWin } from '../../tools/drive/duel/perform';
import { fillForm, openRealms, tourDuelFight, tourDuelPages } from '../../tools/drive/duel/tour';
import { choose, waitFrames } from '../../tools/drive/game-page';
import { onKeys } from '../../tools/drive/perform';
import { advance } from '../../tools/drive/stepped-clock';
import { urlOf } from '../../tools/support/server-process';
import { field, goThroughDuel } from './support/duel-journey';
import { button, expect, expectScreen, SAVE_FILE, test, webUrl } from './support/fixtures';
import { layoutFaults, motionFaults, setWindow } from './support/layout-faults';

const PASSWORD = 'correct horse';

for (const kind of ['keyboard', 'gamepad']) {
  test(`by ${kind} alone, with no set-up: a fighter wins, spends and comes back`, async ({
    launch,
    data,
  }) => {
    await goThroughDuel(kind, async () => {
      const { app, page } = await launch();
      return { page, quit: () => app.close() };
    });
    expect(data.json(SAVE_FILE)).toMatchObject({ profile: { shards: 10 }, duel: { awaited: [] } });
  });
}

test('the same in Chromium, across a restart of npm run serve', async ({ page, scratch }) => {
  let port = '0';
  await goThroughDuel('keyboard', async () => {
    const server = spawn('npm', ['run', 'serve', '--', '--port', port, '--data', scratch], {
      detached: true,
    });
    const url = await urlOf(server);
    port = new URL(url).port;
    await page.goto(url);
    return { page, quit: () => Promise.all([once(server, 'close'), process.kill(-server.pid)]) };
  });
});

const OUTAGES = {
  down: [(route) => route.abort(), /cannot be reached/],
  failing: [
    (route) => route.fulfill({ status: 503, json: { error: 'The database failed.' } }),
    /The database failed/,
  ],
};

for (const [name, [answer, words]] of Object.entries(OUTAGES)) {
  test(`with the server ${name}, each page says so, keeps what was typed and counts nothing`, async ({
    page,
  }) => {
    let isOut = true;
    const says = () => expect(page.locator('.duel-alert').first()).toContainText(words);
    const purse = page.locator('.duel-masthead');
    /** Fails with the server out, and then works. */
    async function twice(first, check, second = first) {
      isOut = true;
      await choose(page, first);
      await says();
      await check();
      isOut = false;
      await choose(page, second);
    }
    const keepsForm = async () => {
      await expect(page.locator('form [role="alert"]')).toContainText(words);
      await expect(field(page, 'Name')).toHaveValue(name);
      await expect(field(page, 'Password')).toHaveValue(PASSWORD);
    };
    await page.route('**/api/**', (route) => (isOut ? answer(route) : route.continue()));
    await openRealms(page, webUrl(), { quality: 'low' });
    await choose(page, 'Duel');
    await says();
    await choose(page, 'Enter the Arena');
    await fillForm(page, name, PASSWORD);
    await twice('Create fighter', keepsForm);
    await choose(page, 'Sign Out', 'Continue Fight');
    await fillForm(page, name, PASSWORD);
    await twice('Resume fighter', keepsForm);
    await expect(purse).toContainText(name);

    await twice('Begin the fight', () => expectScreen(page, 'duel/fight'));
    const { performance } = await rehearseWin(page, onKeys(page, DUEL_ACTIONS));
    isOut = true;
    await performance.playTo();
    await expect(page.locator('.duel-outcome h2')).toHaveText('Not recorded yet');
    await choose(page, 'Send again');
    await says();
    isOut = false;
    await expect(page.locator('.duel-outcome h2')).toHaveText('Victory');
    await twice('Loadout', () => expect(purse).toContainText(/120\s*Marks/), 'Try again');
    await expect(page.locator('.duel-alert')).toHaveCount(0);
    await twice('Upgrade', () => expect(purse).toContainText(/120\s*Marks/));
    await expect(purse).toContainText(/60\s*Marks/);
  });
}

test('a static page explains that Duel needs a server', async ({ page }) => {
  await page.route('**/api/**', (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await openRealms(page, webUrl(), { quality: 'low' });
  await choose(page, 'Duel');
  await expect(page.locator('.duel-alert')).toContainText('Duel needs a server');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

  test('the buttons work by touch, and leaving a fight asks first and is a loss', async ({
    page,
  }) => {
    await openRealms(page, webUrl(), { quality: 'low' });
    await choose(page, 'Duel', 'Enter the Arena');
    await fillForm(page, 'Thumbs', PASSWORD);
    await button(page, 'Create fighter').tap();
    await expectScreen(page, 'duel/fight');
    // Stepping out of Duel signs nobody out.
    await choose(page, 'Home', 'Realms', 'Duel', 'Continue Fight');
    await button(page, 'Begin the fight').tap();
    await expectScreen(page, 'duel/bout');
    await advance(page, 112);
    await button(page, 'Strike').tap();
    await advance(page, 1);
    expect((await fightOf(page)).state.duellists[0]).toMatchObject({ action: 'Score', tick: 1 });
    await button(page, 'Pause').tap();
    await button(page, 'Give up').tap();
    await expect(page.getByRole('dialog')).toContainText('counts as a loss');
    await button(page, 'Give up').tap();
    await choose(page, 'All fights');
    await expect(page.locator('.duel-history')).toContainText('Lost against Doorkeeper Obb');
  });
});

test('every screen stays whole at 375, 768 and 1280 px, and stands still under reduced motion', async ({
  page,
}) => {
  const faults = [];
  const check = async (stop) => {
    for (const [width, height, scale] of [
      [375, 740, 1],
      [768, 1024, 1],
      [1280, 720, 1.5],
      [1280, 720, 1],
    ]) {
      await setWindow(page, width, height, scale);
      await waitFrames(page);
      const found = [
        ...(await page.evaluate(motionFaults)),
        ...(await page.evaluate(layoutFaults)),
      ];
      faults.push(...found.map((fault) => `${stop} at ${width}px ×${scale}: ${fault}`));
    }
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await tourDuelPages(page, webUrl(), check, { quality: 'low' });
  await tourDuelFight(page, check);
  expect(faults).toEqual([]);
});
