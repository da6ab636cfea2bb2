// What Run's screens promise is what then happens.

import { choose, fightOf } from '../../tools/drive/game-page';
import { advance } from '../../tools/drive/stepped-clock';
import { button, expect, expectScreen, test } from './support/fixtures';
import { layoutFaults } from './support/layout-faults';
import { mightySave, openMenu, pauseAnd, playOut, storedSave } from './support/run';

async function faceTheNext(page) {
  expect(await playOut(page)).toBe('won');
  await page.keyboard.press('Space');
  await expect(page.getByText('Press Space to begin')).toBeVisible();
}

async function toggleWideTiming(page) {
  await pauseAnd(page, 'Settings');
  await page.getByRole('tab', { name: 'Assists' }).click();
  await page.getByRole('switch', { name: /^Wider timing/ }).click();
  await choose(page, 'Back', 'Resume');
}

test('assists reach Endless from its next battle, and mark the whole attempt', async ({ page }) => {
  await openMenu(page, mightySave());
  await choose(page, 'Training', 'Endless');
  for (const wideTiming of [true, false]) {
    await toggleWideTiming(page);
    await faceTheNext(page);
    expect((await fightOf(page)).setup.assists).toMatchObject({ wideTiming });
  }
  await faceTheNext(page);
  const { bests } = (await storedSave(page)).run;
  expect(bests['endless/wins']).toEqual({ value: 3, assists: ['timing'] });
});

test('leaving Endless asks first, even between two foes', async ({ page }) => {
  await openMenu(page, mightySave());
  await choose(page, 'Training', 'Endless');
  await faceTheNext(page);
  await pauseAnd(page, '(Leave|Give up)');
  await expect(page.getByRole('dialog')).toContainText('It ends this attempt, with 1 beaten.');
  await choose(page, 'Give up');
  await expect(button(page, /^Endless/)).toContainText('Most beaten 1');
});

test('leaving Daily asks first, and keeps the score so far', async ({ page }) => {
  await openMenu(page, mightySave());
  await choose(page, 'Training', 'Daily');
  await page.keyboard.press('Space');
  await advance(page, 8);
  await pauseAnd(page, '(Leave|Give up)');
  await expect(page.getByRole('dialog')).toContainText('Your score so far counts');
  await choose(page, 'Give up');
  await expect(button(page, /^Daily/)).toContainText('Best today');
});

test('Daily turns over at midnight, with Training open', async ({ page }) => {
  await page.addInitScript(() => {
    window.today = '2030-01-31T23:59:59Z';
    window.Date = class extends Date {
      constructor(time = window.today) {
        super(time);
      }
    };
  });
  await openMenu(
    page,
    mightySave({}, { bests: { 'daily/2030-01-31': { value: 70, assists: [] } } }),
  );
  await choose(page, 'Training');
  await expect(button(page, /^Daily/)).toContainText('Best today 70');
  await page.evaluate(() => {
    window.today = '2030-02-01T00:00:01Z';
  });
  await expect(button(page, /^Daily/)).not.toContainText('Best today');
  await choose(page, 'Daily');
  await expect(page.getByText('Daily • 2030-02-01')).toBeVisible();
});

for (const [foe, entry, xp, shards] of [
  ['a champion', 'Play', 34, 44],
  ['the Last Shift', 'Last Shift', 94, 238],
]) {
  test(`the reward shown before ${foe} is the ${shards} Shards that it pays`, async ({ page }) => {
    const streak = Array(4).fill({ difficulty: 1, assists: [] });
    await openMenu(page, mightySave({ level: 12 }, { streak }));
    await choose(page, entry, 'Bonecraft');
    for (let step = 0; step < 11; step++) await page.keyboard.press('ArrowLeft');
    await expect(page.locator('.difficulty')).toContainText(`${xp} XP, ${shards} Shards`);
    await choose(page, 'Sentry');
    expect(await playOut(page)).toBe('won');
    expect((await storedSave(page)).profile.shards).toBe(shards);
  });
}

test('the help line names a rebound Attack', async ({ page }) => {
  await openMenu(page, mightySave(), { keyBindings: { 'run.act': ['KeyJ'] } });
  await expect(page.locator('.help')).toContainText('Confirm: Space • Attack: J • Back: Esc');
  await choose(page, 'Play', 'Bonecraft', 'Sentry');
  await expect(page.locator('.help')).toContainText('Confirm/Attack: J');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test('the Wardrobe shows a skin on the first tap, and buys it on the second', async ({
    page,
  }) => {
    await openMenu(page, mightySave({ shards: 100 }), { textSize: 150 });
    await choose(page, 'Training', 'Wardrobe');
    const jade = button(page, /^Jade/);
    await jade.tap();
    await expect(page.locator('.outfit')).toContainText('Jade');
    const [preview, list] = await Promise.all(
      ['.soul-preview', '.column'].map((part) => page.locator(part).boundingBox()),
    );
    expect(preview.y + preview.height).toBeLessThanOrEqual(list.y + 1);
    await expect(page.locator('.profile')).toContainText('Shards 100');
    await expect(jade).toContainText('Tap again');
    await jade.tap();
    await expect(jade).toContainText('Worn');
    await expect(page.locator('.profile')).toContainText('Shards 40');
  });

  test('150% text leaves the arena and its figures their size', async ({ page }) => {
    await openMenu(page, mightySave());
    await choose(page, 'Play', 'Bonecraft', 'Sentry');
    await page.keyboard.press('Space');
    await advance(page, 90);
    await expectScreen(page, 'run/battle');
    const sizesAt = async (scale) => {
      await page.evaluate(`document.documentElement.style.setProperty('--text-scale', ${scale})`);
      await advance(page, 1);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      return page.evaluate(() => {
        const pixels = (selector, name) =>
          Number.parseFloat(
            getComputedStyle(document.querySelector(selector)).getPropertyValue(name),
          );
        return {
          arena: pixels('.battle-cell', '--unit') * 10,
          turn: pixels('.clock .eyebrow', 'font-size'),
          prompt: pixels('.prompt > p', 'font-size'),
        };
      });
    };
    const [plain, large] = [await sizesAt(1), await sizesAt(1.5)];
    expect(large.arena).toBeGreaterThanOrEqual(plain.arena);
    expect(large.turn).toBeGreaterThan(plain.turn);
    expect(large.prompt).toBeGreaterThan(plain.prompt);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  });
});
