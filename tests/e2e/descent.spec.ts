import { tourDepths } from '../../tools/drive/descent/deep-tour';
import { killDescent, killPlay } from '../../tools/drive/descent/kills';
import { playLeg, waitForBattle, waitOutHold } from '../../tools/drive/descent/play';
import { keysPlayer, padPlayer, touchPlayer } from '../../tools/drive/descent/players';
import { recordTour } from '../../tools/drive/descent/recorded-runs';
import { DIAGONAL } from '../../tools/drive/descent/recording';
import { tourDescent } from '../../tools/drive/descent/tour';
import { DescentVisitor } from '../../tools/drive/descent/visitor';
import { waitForGraphics, waitFrames } from '../../tools/drive/game-page';
import { SEEDED_CLOCK_SCRIPT } from '../../tools/drive/stepped-clock';
import { button, expect, expectScreen, SAVE_FILE, test, webUrl } from './support/fixtures';
import { faultsInHardWindows } from './support/layout-faults';
import { mightySave, openMenu, playOut, storedSave } from './support/run';

const missingPictures = () =>
  [...document.images].filter(({ naturalWidth }) => naturalWidth === 0).map(({ src }) => src);

/** From the menu to the recording's end. From a result, one more press starts the next run. */
async function descend(page, player, run, readSave) {
  await expectScreen(page, 'menu');
  await page.evaluate(`window.seed = ${run.seed}`);
  await player.take(button(page, 'Descent'));
  await expectScreen(page, 'descent/camp');
  await player.take(button(page, 'Sentry'));
  for (const leg of run.legs) {
    await expect.poll(() => page.evaluate(missingPictures)).toEqual([]);
    await playLeg(page, player, leg);
  }

  await expectScreen(page, `descent/${run.end.place.kind}`);
  await expect.poll(async () => (await readSave()).descent.current).toEqual(run.end);
  if (run.end.place.kind !== 'result') return;
  expect((await readSave()).profile.shards).toBe(run.end.place.gain.shards);
  await expect(button(page, 'Descend again')).toBeFocused();
  await expect(button(page, 'Descend again')).toBeEnabled();
  await player.take(button(page, 'Descend again'));
  await expectScreen(page, 'descent/map');
}

for (const [device, pickUp, ending, result] of [
  ['keys', keysPlayer, 'onward', 'the second act'],
  ['pad', padPlayer, 'died', 'a death'],
]) {
  test(`in Electron, by ${device}: a run goes by a spare, relics, the shop and an event to ${result}`, async ({
    launch,
    data,
  }) => {
    const { page } = await launch();
    await page.evaluate(`${SEEDED_CLOCK_SCRIPT} undefined`);
    const player = await pickUp(page);
    await player.take(page.locator('main button'));
    await descend(page, player, recordTour(DIAGONAL.keys, ending), () => data.json(SAVE_FILE));
  });
}

test('in Electron, the window can be made upright while a battle is paused', async ({ launch }) => {
  const { page, onWindow } = await launch();
  await page.keyboard.press('Space');
  await button(page, 'Descent').click();
  await button(page, 'Descend').click();
  await page.locator('.map-node[aria-disabled="false"]').first().click();
  await waitForBattle(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Resume')).toBeVisible();
  for (const [size, position] of [
    [[1280, 720], 'absolute'],
    [[700, 1000], /static|relative/],
  ]) {
    await onWindow((window, [width, height]) => window.setContentSize(width, height), size);
    await expect(page.locator('.battle-vitals')).toHaveCSS('position', position);
    await waitFrames(page, 4);
  }
  await button(page, 'Resume').click();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

  test('by touch alone, a run goes from a fresh save to its result', async ({ page }) => {
    await page.addInitScript(SEEDED_CLOCK_SCRIPT);
    await page.goto(webUrl());
    await waitForGraphics(page);
    await page.locator('main button').tap();
    const run = recordTour(DIAGONAL.stick, 'died');
    await descend(page, touchPlayer(page), run, () => storedSave(page));
  });

  test('taps that run on from a battle take no reward, until there is a gap in them', async ({
    page,
  }) => {
    // In the page, where timers keep their order however slow the machine is.
    await page.addInitScript(() => {
      window.taps = 0;
      window.tapping = setInterval(() => {
        const wayOn = document.querySelector('.reward .way-on');
        if (!wayOn) return;
        wayOn.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
        wayOn.click();
        window.taps++;
      }, 200);
    });
    const { legs } = recordTour(DIAGONAL.keys, 'died');
    const { before } = legs.find((leg) => leg.before.place.kind === 'reward');
    await new DescentVisitor(page, webUrl(), { quality: 'low' }).open(before);
    await expect.poll(() => page.evaluate('taps')).toBeGreaterThan(12);
    await expectScreen(page, 'descent/reward');

    await page.evaluate('clearInterval(tapping)');
    await waitOutHold(page);
    await button(page, 'Leave them').tap();
    await expectScreen(page, 'descent/map');
  });
});

test('a run, and a battle of Play’s, each come back after the app is killed', async () => {
  const { legs, ...run } = recordTour(DIAGONAL.keys, 'died');
  const verdicts = [
    ...(await killDescent({ ...run, legs: legs.slice(0, 4) }, 3)),
    ...(await killPlay(2)),
  ];
  expect(verdicts.map((verdict) => verdict !== 'wrong')).toEqual([true, true, true, true, true]);
});

test('it is second on the menu, is suggested once, and the menu opens on what was played last', async ({
  page,
}) => {
  await openMenu(page, mightySave());
  await expect(page.locator('.entry').nth(1)).toHaveText(/Descent.*Three acts, one life/);
  for (const suggestions of [1, 0]) {
    await button(page, /^Play/).click();
    if (suggestions === 0) await page.keyboard.press('Space');
    for (const screen of ['run/faction', 'run/fighter']) {
      await expectScreen(page, screen);
      await page.keyboard.press('Space');
    }
    await playOut(page);
    await expect(page.getByText('try the Descent')).toHaveCount(suggestions);
    await page.reload();
    await waitForGraphics(page);
    await page.keyboard.press('Space');
  }
  await button(page, 'Descent').click();
  await page.reload();
  await waitForGraphics(page);
  await page.keyboard.press('Space');
  await expect(button(page, 'Descent')).toBeFocused();
});

for (const [part, tour] of [
  ['its first act', tourDescent],
  ['its deeper acts, its endings and its camp', tourDepths],
]) {
  test(`every screen of ${part} stays whole in hard windows`, async ({ page }) => {
    test.slow();
    expect(await faultsInHardWindows(page, tour)).toEqual([]);
  });
}
