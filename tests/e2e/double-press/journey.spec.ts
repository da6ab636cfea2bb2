import { choose } from '../../../tools/drive/game-page';
import { saveBefore } from '../../../tools/drive/journey/saves';
import { fightOn, order, setOut, untilAro } from '../../../tools/drive/journey/tour';
import { byEachDevice, giveUp, test } from '../support/double-press';
import { button, expect, expectScreen } from '../support/fixtures';
import { openMenu, storedSave } from '../support/run';

const GUARD = '.j-commands > :nth-child(4)';

const progressOn = async (page) => (await storedSave(page)).journey;

async function enter(page, save) {
  await openMenu(page, save);
  await choose(page, 'Realms', 'Journey');
  await expectScreen(page, 'journey/map');
}

/** No order has been given, and none is in the making. */
async function expectTurnUnspent(page) {
  expect((await fightOn(page)).isPlaying).toBe(false);
  await expect(button(page, 'Guard')).toBeVisible();
}

/** Gives orders until the battle is decided, with its last turn still to be shown. */
async function decide(page, ...names) {
  while (!(await fightOn(page)).outcome) await order(page, ...names);
}

byEachDevice(() => {
  test('Training, the Shop and the team', async ({ page, hand }) => {
    await enter(page, saveBefore(14, { coin: 90_000, owned: {}, team: ['pim', 'hob'], auto: [] }));
    const bought = async () => Object.values((await progressOn(page)).owned);
    await choose(page, 'Training');
    await hand.twice(page.locator('.j-row', { hasText: 'Rank 0' }).first().locator('strong'));
    expect.soft(await bought()).toEqual([1]);
    await choose(page, 'Shop');
    await hand.twice('Storm Tea');
    expect.soft(await bought()).toEqual([1, 1]);

    await choose(page, 'Team');
    await page.getByRole('option', { name: /^Kessa/ }).dispatchEvent('click');
    await hand.twice('Replace Hob');
    await hand.twice(page.getByRole('switch'));
    expect(await progressOn(page)).toMatchObject({ team: ['pim', 'kessa'], auto: ['kessa'] });
  });

  test('Set out and Fight', async ({ page, hand }) => {
    await enter(page, saveBefore(1));
    await setOut(page);
    await untilAro(page);
    const { log } = await fightOn(page);
    const guard = await hand.boxOf(page.locator(GUARD));
    await page.keyboard.press('Escape');
    await choose(page, 'Give up', 'Give up');

    const line = page.locator('.j-line');
    await hand.twice('Set out');
    await expect.soft(line).toContainText('1/');
    while (!(await line.locator('.j-onward').innerText()).match(/Fight/i))
      await line.dispatchEvent('click');
    await hand.twice(line, guard);
    await untilAro(page);
    expect((await fightOn(page)).log).toEqual(log);
  });

  test('Skip, late or twice', async ({ page, hand }) => {
    await enter(page, saveBefore(1));
    await setOut(page);
    await untilAro(page);
    const guard = await hand.boxOf(page.locator(GUARD));
    await order(page, 'Guard');
    await hand.late(GUARD);
    expect.soft((await fightOn(page)).isPlaying).toBe(false);
    await order(page, 'Guard');
    await hand.twice('Skip', guard);
    await expectTurnUnspent(page);
  });

  test('each order, and Give up', async ({ page, hand }) => {
    await enter(page, saveBefore(6, { team: ['pim', 'hob'], auto: [], owned: { 'storm-tea': 3 } }));
    await setOut(page);
    const expectShown = async () => {
      expect((await fightOn(page)).isPlaying, 'the second press skipped the turn').toBe(true);
      expect((await progressOn(page)).auto).toEqual([]);
      await untilAro(page);
    };
    const useEntry = async () => {
      const entry = page.locator('.j-techniques > [aria-disabled="false"]').first();
      // A finger's first tap only describes it.
      if (hand.device === 'touch') await hand.once(entry);
      await hand.twice(entry);
      const target = page.locator('.j-card.target').last();
      if (await target.count()) await hand.twice(target);
    };
    await untilAro(page);
    await hand.twice('Attack');
    await hand.twice(page.locator('.j-card.target').first());
    await expectShown();
    for (const name of ['Guard', 'Item', 'Skill', 'Charge', 'Transform']) {
      await hand.twice(name);
      if (name !== 'Guard' && name !== 'Charge') await useEntry();
      await expectShown();
    }
    await giveUp(page, hand);
    await expectScreen(page, 'journey/map');
  });

  test('the defeat page', async ({ page, hand }) => {
    await enter(page, saveBefore(22, { xp: 0, team: [] }));
    await setOut(page);
    await decide(page, 'Guard');
    await hand.late('.j-outcome button');
    await expectScreen(page, 'journey/defeat');
    await hand.twice('Try again');
    await decide(page, 'Guard');
    await hand.twice('Skip');
    await expectScreen(page, 'journey/defeat');
    await hand.twice('Back to the map');
    await expectScreen(page, 'journey/map');
  });

  test('the reward, the last line and the form page', async ({ page, hand }) => {
    await enter(page, saveBefore(4, { xp: 200_000, team: [] }));
    await setOut(page);
    while (!(await fightOn(page)).outcome) {
      await untilAro(page);
      const canFire = (await fightOn(page)).units[0].ki >= 40;
      await order(page, ...(canFire ? ['Skill', 'Tide Cannon'] : ['Charge']));
    }
    await hand.twice('Skip');
    await expectScreen(page, 'journey/reward');
    await hand.twice('Continue');
    await expect.soft(page.locator('.j-line')).toContainText('1/');
    await hand.twice('Skip');
    await expect(page.locator('.j-news')).toContainText('Wish Stone');
    await hand.twice('Continue');
    await expect(page.locator('.j-news')).toContainText('New transformation');
  });
});

test('a click on a friend gives them nothing that the mouse passed over', async ({ page }) => {
  await enter(page, saveBefore(6, { team: ['pim'], auto: [], owned: { 'storm-tea': 3 } }));
  await setOut(page);
  await order(page, 'Guard');
  await untilAro(page);
  const { log } = await fightOn(page);
  await button(page, 'Item').click();
  await button(page, /^Storm Tea/).hover();
  await button(page, /^Pim/).click();
  expect([(await fightOn(page)).log, (await progressOn(page)).auto]).toEqual([log, []]);
});
