import { choose } from '../../../tools/drive/game-page';
import { advance } from '../../../tools/drive/stepped-clock';
import { fightOf } from '../../../tools/drive/storm/menus';
import { byEachDevice, giveUp, test } from '../support/double-press';
import { expect, expectScreen } from '../support/fixtures';
import { mightySave, openMenu } from '../support/run';

async function enterStorm(page) {
  await openMenu(page, mightySave());
  await choose(page, 'Realms', 'Storm', 'Begin');
}

byEachDevice(() => {
  test('each choice of a match, and Leave', async ({ page, hand }) => {
    await enterStorm(page);
    await choose(page, 'Battle');
    const castle = await hand.boxOf('Castle');
    await choose(page, 'Back');
    await hand.twice('One on one', castle);
    await expectScreen(page, 'storm/map');
    await hand.twice('Castle');
    await expectScreen(page, 'storm/team');
    await hand.twice('Blue');
    for (const [heading, name] of [
      ['Your fighter', 'Ren'],
      ['Your rival', 'Suzu'],
    ]) {
      // A finger's first tap only shows the fighter.
      if (hand.device === 'touch') await hand.once(name);
      await expect(page.getByRole('heading', { name: heading })).toBeVisible();
      await hand.twice(name);
    }
    await expectScreen(page, 'storm/difficulty');
    await hand.twice('Easy');
    await expectScreen(page, 'storm/fight');
    await page.keyboard.press('Escape');
    await hand.twice('Leave');
    await expectScreen(page, 'storm/mode');
  });

  test('blows that go on after a defeat, Try again and Give up', async ({ page, hand }) => {
    await enterStorm(page);
    await choose(page, 'One on one', 'Castle', 'Blue', 'Ren', 'Suzu', 'Hard');
    await hand.late('.storm-outcome button', 5);
    await expectScreen(page, 'storm/outcome');
    await hand.twice('Try again');
    await expectScreen(page, 'storm/fight');
    // Leaving asks once a round has been won.
    while ((await fightOf(page)).state.score.red === 0) await advance(page, 240);
    await giveUp(page, hand);
    await expectScreen(page, 'storm/mode');
  });
});
