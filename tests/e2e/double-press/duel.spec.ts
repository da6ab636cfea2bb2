import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CHAPTERS } from '../../../game/duel/content/story/chapters';
import { fillForm } from '../../../tools/drive/duel/tour';
import { Veteran } from '../../../tools/drive/duel/veteran';
import { choose } from '../../../tools/drive/game-page';
import { mash } from '../../../tools/drive/hasty';
import { advance } from '../../../tools/drive/stepped-clock';
import {
  byEachDevice,
  expectNoQuestion,
  expectQuestion,
  giveUp,
  test,
} from '../support/double-press';
import { button, expect, expectCalm, expectScreen, webUrl } from '../support/fixtures';
import { mightySave, openMenu } from '../support/run';

const PASSWORD = 'a long way up';
/** Longer than any double press, and shorter than a run of five. */
const SLOW_SERVER_MS = 500;

const freshName = () => `Twice ${randomInt(1e6)}`;

/** Gives a check of all that the page has asked the server to change since the last check. */
function watchPosts(page, ignored) {
  const posts = [];
  page.on('request', (request) => {
    const route = request.url().split('/').at(-1);
    if (request.method() === 'POST' && route !== ignored) posts.push(route);
  });
  return async (...expected) => {
    await expectCalm(page);
    await expect.poll(() => posts).toEqual(expected);
    posts.length = 0;
  };
}

async function openDuel(page, way, name) {
  await openMenu(page, mightySave());
  await choose(page, 'Realms', 'Duel', way);
  await fillForm(page, name, PASSWORD);
}

/** Logs in as a fighter who has won so many fights. */
async function resume(page, wins) {
  const [veteran, name] = [new Veteran(page.request, webUrl()), freshName()];
  await veteran.signUp({ name, password: PASSWORD });
  for (const { id } of CHAPTERS[0].fights.slice(0, wins)) await veteran.fight(id, 'win');
  await openDuel(page, 'Login', name);
  await choose(page, 'Resume fighter');
  await expect(page.locator('.duel-masthead strong')).toHaveText(name);
  // A fighter without a recovery code is given one unasked.
  return watchPosts(page, 'recovery-code');
}

byEachDevice(() => {
  test('Upgrade, also on a slow server', async ({ page, hand }) => {
    const expectPosts = await resume(page, 3);
    await choose(page, 'Loadout');
    await page
      .getByRole('option', { name: /^Weapon/ })
      .first()
      .dispatchEvent('click');
    await hand.twice('Upgrade');
    await expectPosts('upgrade');
    await page.route('**/upgrade', (route) => sleep(SLOW_SERVER_MS).then(() => route.continue()));
    await hand.often('Upgrade', 5);
    await expectPosts('upgrade');
    await expect(page.locator('.duel-item')).toContainText('Level 3 of');
  });

  test('Equip, Take off and Forge', async ({ page, hand }) => {
    const expectPosts = await resume(page, 3);
    await choose(page, 'Loadout');
    for (const [pressed, becomes] of [
      ['Equip', 'Take off'],
      ['Take off', 'Equip'],
    ]) {
      await hand.twice(pressed);
      await expectPosts('equip');
      await expect(button(page, becomes)).toBeVisible();
    }
    for (const name of [/^Weapon/, /^Gate Bar/])
      await page.getByRole('option', { name }).first().dispatchEvent('click');
    await hand.twice('Forge');
    await expectPosts('upgrade');
  });

  test('beginning a fight, Give up, Fight again and Sign Out', async ({ page, hand }) => {
    const expectPosts = await resume(page, 0);
    await hand.twice('Begin the fight');
    await expectPosts('fights');
    await expectScreen(page, 'duel/bout');
    await advance(page, 120);
    await giveUp(page, hand);
    await expect(page.locator('.duel-outcome h2')).toHaveText('Defeat');
    await expectPosts('result');
    await hand.twice('Fight again');
    await expectPosts('fights');
    await expect(page.locator('.duel-outcome')).toHaveCount(0);
    await expectNoQuestion(page);

    await page.keyboard.press('Escape');
    await choose(page, 'Give up', 'Give up', 'All fights');
    await expectPosts('result');
    await hand.twice('Sign Out');
    await expectPosts('logout');
    await expectScreen(page, 'duel/landing');
  });

  test('Create fighter, and its recovery code', async ({ page, hand }) => {
    await openDuel(page, 'Sign Up', freshName());
    const expectPosts = watchPosts(page);
    await hand.twice('Create fighter');
    await expect(button(page, 'I have noted it')).toBeVisible();
    await expectPosts('sign-up', 'recovery-code');
    await hand.twice('I have noted it');
    await expectScreen(page, 'duel/fight');
    await expectPosts('noted');

    await hand.twice('New recovery code');
    await expectQuestion(page, 'Replace your recovery code?');
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await hand.twice('Replace');
    await expect(button(page, 'I have noted it')).toBeVisible();
    await expectPosts('recovery-code');
  });
});

test('a double Confirm on All fights does not begin another', async ({ page }) => {
  const expectPosts = await resume(page, 0);
  await choose(page, 'Begin the fight');
  await expectScreen(page, 'duel/bout');
  await advance(page, 120);
  await page.keyboard.press('Escape');
  await choose(page, 'Give up', 'Give up');
  await expectPosts('fights', 'result');
  await button(page, 'All fights').focus();
  await mash(page, 'Space', 2, 250);
  await expectPosts();
  await expectScreen(page, 'duel/fight');
});
