import {
  keyboardController,
  PAD_BUTTON,
  ScriptedPad,
  touchController,
} from '../../tools/drive/controllers';
import { fight } from '../../tools/drive/fight';
import { fightOf, waitForGraphics, waitFrames } from '../../tools/drive/game-page';
import { confirmIntoFight } from '../../tools/drive/into-fight';
import { hurry } from '../../tools/drive/stepped-clock';
import { saveWith } from '../support/saves';
import {
  button,
  expect,
  expectCalm,
  expectScreen,
  pressKeys,
  SAVE_FILE,
  test,
  webUrl,
} from './support/fixtures';
import { winFight } from './support/win';

/** A new player's save, 14 XP short of a level, so that one win moves every figure. */
const startWith = (atk) => saveWith({ xp: 60, upgrades: { sentry: { atk } } });
/** The keyboard fights a whole battle, painted and at its true speed. The others prove their controls in one turn. */
const ATTACK_RANKS = { keyboard: 0, gamepad: 70, touch: 70 };
const AFTER = 'LV 2 • XP 20/98 • Shards 14';

function expectKept(save, choice, atk) {
  const ranks = { hp: 0, atk, def: 0, spd: 0, special: 0 };
  ranks[choice]++;
  expect(save.profile).toMatchObject({ level: 2, xp: 20, shards: 14, upgrades: { sentry: ranks } });
}

const DEVICES = {
  keyboard: async (page) => ({
    hands: keyboardController(page),
    down: () => page.keyboard.press('KeyS'),
  }),
  async gamepad(page) {
    const pad = new ScriptedPad(page);
    await pad.plugIn();
    return { hands: pad, down: () => pad.press(PAD_BUTTON.down) };
  },
};

for (const [name, pickUp] of Object.entries(DEVICES)) {
  test(`in Electron, by ${name} alone: win, upgrade, restart, and find it all kept`, async ({
    launch,
    data,
  }) => {
    data.write(SAVE_FILE, startWith(ATTACK_RANKS[name]));
    const isWatched = name === 'keyboard';
    const { app, page } = await launch([], { isWatched });
    const { hands, down } = await pickUp(page);
    await confirmIntoFight(page, hands);
    await winFight(page, hands, { isWatched });
    const choice = data.json(SAVE_FILE).run.offer.choices[1];
    await down();
    await hands.act();
    for (const fighter of ['Classic', 'Fallen Child']) {
      await expect(page.getByRole('heading', { name: fighter, level: 2 })).toBeVisible();
      await expectCalm(page);
      await hands.act();
    }
    await expectScreen(page, 'run/faction');
    await app.close();

    const again = await launch();
    await expect(again.page.locator('.profile')).toHaveText(AFTER);
    expectKept(data.json(SAVE_FILE), choice, ATTACK_RANKS[name]);
    await confirmIntoFight(again.page, (await pickUp(again.page)).hands);
    expect((await fightOf(again.page)).setup.ranks).toEqual(
      data.json(SAVE_FILE).profile.upgrades.sentry,
    );
    expect(data.read('logs/soulshift.log')).toBeNull();
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

  test('by touch alone: win, quit before choosing, upgrade, reload, and find it all kept', async ({
    page,
  }) => {
    const stored = () => page.evaluate(() => JSON.parse(localStorage['soulshift-save']));
    const tap = async (...names) => {
      await waitForGraphics(page);
      for (const name of names) await button(page, name).tap();
    };
    await page.addInitScript(
      (text) => {
        localStorage['soulshift-save'] ??= text;
      },
      JSON.stringify(startWith(ATTACK_RANKS.touch)),
    );
    await page.goto(webUrl());
    await tap('Tap to begin', /^Play/, /^Bonecraft/, /^Sentry/, 'Pause', 'Resume');
    const thumbs = await touchController(page);

    await thumbs.steer({ x: 1, y: 0 });
    await thumbs.act();
    await waitFrames(page);
    const { state, inputs } = await fightOf(page);
    expect(state.step.kind).toBe('dodge');
    expect(inputs.at(-1)[1], 'the stick is still held after ACT').toBe(127);
    await winFight(page, thumbs);

    const { offer } = (await stored()).run;
    await page.reload();
    await tap('Tap to begin', /^Play/);
    expect((await stored()).run.offer).toEqual(offer);
    await page.locator('.upgrade').nth(2).tap();
    await page.reload();
    await expect(page.locator('.profile')).toHaveText(AFTER);
    expectKept(await stored(), offer.choices[2], ATTACK_RANKS.touch);
  });
});

test('a first launch reads as designed, and a defeat leads back to the menu', async ({ page }) => {
  await page.goto(webUrl());
  await expect(page.locator('.profile')).toHaveText('LV 1 • XP 0/74 • Shards 0');
  await expect(page.locator('.help')).toHaveText(
    'Move: WASD/Arrows • Confirm/Attack: Space • Back: Esc • Click once for audio.',
  );
  await page.keyboard.press('Space');
  await expect(page.locator('.help')).toHaveText(
    'Move: WASD/Arrows • Confirm/Attack: Space • Back: Esc',
  );
  await expect(button(page, 'Play — Start a run')).toBeFocused();
  await page.keyboard.press('Space');
  await expectScreen(page, 'run/faction');
  await pressKeys(
    page,
    'ArrowRight',
    'Space',
    'ArrowDown',
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
  );
  await expect(page.locator('.fighter-row strong')).toHaveText(['Blade', 'Rift']);
  await expect(page.getByText('Next fighter unlocks at level 2.')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(page.locator('.card.enemy')).toContainText('Difficulty 3');
  await expect(page.locator('.touch')).toBeHidden();

  await page.keyboard.down('Space');
  await expect(page.getByText('Enemy turn — dodge for 6.1s.')).toBeVisible();
  const held = await fight(
    page,
    { ...keyboardController(page), act: () => page.keyboard.down('Space') },
    ({ state }) => state.step.kind !== 'dodge' && state.stepTick > 60,
  );
  expect(held.state.enemyHp, 'holding Space did not attack').toBeGreaterThan(0);
  expect(held.state.turn).toBe(1);
  if (held.state.step.kind === 'aim')
    await expect(page.getByText('ATTACK — press Space near the center.')).toBeVisible();
  await page.keyboard.up('Space');

  await hurry(page, 4);
  await fight(page, { steer() {}, act: () => page.keyboard.press('Space') });
  await expect(page.getByText('You fell. Press Space to return to menu.')).toBeVisible();
  await page.keyboard.press('Space');
  await expectScreen(page, 'menu');
});
