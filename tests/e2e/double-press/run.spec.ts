import { choose, fightOf } from '../../../tools/drive/game-page';
import { advance } from '../../../tools/drive/stepped-clock';
import {
  byEachDevice,
  expectNoQuestion,
  expectQuestion,
  giveUp,
  test,
} from '../support/double-press';
import { button, expect, expectScreen } from '../support/fixtures';
import { mightySave, OFFER, openMenu, playOut, storedSave } from '../support/run';

/** The mouse acts anywhere on the scene. */
const actOf = (page, { device }) =>
  page.locator(device === 'touch' ? '.touch-act' : '.battle-cell');

byEachDevice(() => {
  test('ACT after a win only leads to the offer', async ({ page, hand }) => {
    await openMenu(page, mightySave({ shards: 100 }, { offer: OFFER }));
    await choose(page, 'Play');
    const reroll = await hand.boxOf('Reroll');
    await page.locator('.upgrade').first().dispatchEvent('click');
    await choose(page, 'Bonecraft', 'Sentry');
    expect(await playOut(page)).toBe('won');
    const won = await storedSave(page);
    await hand.twice(actOf(page, hand), reroll);
    expect(await storedSave(page)).toEqual(won);
    await expectScreen(page, 'run/upgrade');
  });

  test('ACT after a defeat only leads to the menu', async ({ page, hand }) => {
    await openMenu(page, mightySave({ level: 11 }));
    const reset = await hand.boxOf('Reset Save');
    await choose(page, 'Play', 'Fallen', ...Array(12).fill('Raise'), 'Blade');
    expect(await playOut(page)).toBe('lost');
    await hand.twice(actOf(page, hand), reset);
    await expectNoQuestion(page);
    await expectScreen(page, 'menu');
  });

  test('Reroll, an upgrade and an unlock’s Continue', async ({ page, hand }) => {
    const unseenUnlocks = ['classic', 'fallen-child'];
    await openMenu(page, mightySave({ level: 2, shards: 100 }, { offer: OFFER, unseenUnlocks }));
    await choose(page, 'Play');
    await hand.twice('Reroll');
    expect((await storedSave(page)).profile.shards).toBe(80);
    await hand.twice(page.locator('.upgrade').nth(1));
    expect((await storedSave(page)).run).toMatchObject({ offer: null, unseenUnlocks });
    await hand.twice('Continue');
    expect((await storedSave(page)).run.unseenUnlocks).toEqual(['fallen-child']);
  });

  test('a fighter, Resume and Give up', async ({ page, hand }) => {
    const streak = [{ difficulty: 1, assists: [] }];
    await openMenu(page, mightySave({ level: 20 }, { streak }));
    await choose(page, 'Play', 'Bonecraft');
    await hand.twice('Blaster');
    await advance(page, 2);
    expect.soft((await fightOf(page)).state.step.kind).toBe('intro');

    await page.keyboard.press('Space');
    await advance(page, 60);
    const act = await hand.boxOf(actOf(page, hand));
    await page.keyboard.press('Escape');
    await hand.twice('Resume', act);
    await advance(page, 2);
    await expect.soft(page.locator('.card.player .ready')).toHaveCount(1);

    await giveUp(page, hand);
    await expectScreen(page, 'menu');
    expect((await storedSave(page)).run.streak).toEqual([]);
  });

  test('the Wardrobe', async ({ page, hand }) => {
    await openMenu(page, mightySave({ shards: 200 }));
    await choose(page, 'Training');
    await hand.twice('Wardrobe');
    expect((await storedSave(page)).run.owned).toEqual([]);
    if (hand.device === 'touch') {
      await hand.twice('Jade');
      expect((await storedSave(page)).run.owned).toEqual([]);
    }
    await hand.twice('Jade');
    expect(await storedSave(page)).toMatchObject({
      profile: { shards: 140 },
      run: { skin: 'jade' },
    });
  });

  test('Endless’s ACT and Give up, and deleting a replay', async ({ page, hand }) => {
    await openMenu(page, mightySave());
    await choose(page, 'Training', 'Endless');
    for (const foe of [2, 3]) {
      expect(await playOut(page)).toBe('won');
      await hand.twice(actOf(page, hand));
      await advance(page, 2);
      await expect(page.getByText(`Endless • Foe ${foe}`)).toBeVisible();
    }
    await giveUp(page, hand);
    await expectScreen(page, 'run/training');

    await choose(page, 'Replays');
    await hand.twice('Sentry vs');
    await hand.twice('Delete');
    await expectQuestion(page, 'Delete this replay?');
    await hand.twice('Delete');
    await expectNoQuestion(page);
    await expect(button(page, /^Sentry vs/)).toHaveCount(1);
  });
});
