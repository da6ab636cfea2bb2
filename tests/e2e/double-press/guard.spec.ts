// The guard itself: keys and pads, slow machines, and all that it must let through.

import { PAD_BUTTON, ScriptedPad } from '../../../tools/drive/controllers';
import { choose, fightOf, waitFrames } from '../../../tools/drive/game-page';
import { mash, pressInTurn, strokesOn } from '../../../tools/drive/hasty';
import { saveBefore } from '../../../tools/drive/journey/saves';
import { fightOn, order, setOut, untilAro } from '../../../tools/drive/journey/tour';
import { advance } from '../../../tools/drive/stepped-clock';
import { byEachDevice, middleOf, test } from '../support/double-press';
import { button, expect, expectCalm, expectScreen } from '../support/fixtures';
import { mightySave, OFFER, openMenu, playOut, storedSave } from '../support/run';

const KEYS = { confirm: 'Space', back: 'Escape', right: 'ArrowRight', down: 'ArrowDown' };
const BUTTONS = { ...PAD_BUTTON, confirm: PAD_BUTTON.south, back: PAD_BUTTON.east };
const STALL_MS = 700;

/** Each gives a function that presses in turn, with no pause but for the page to answer. */
const HASTY = {
  keyboard: async (page) => (names) =>
    page.evaluate(
      async (codes) => {
        for (const code of codes) {
          for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
          await Promise.resolve().then(() => {});
        }
      },
      names.map((name) => KEYS[name]),
    ),
  async gamepad(page) {
    await new ScriptedPad(page).plugIn();
    return (names) =>
      page.evaluate(
        async (indices) => {
          for (const index of indices) {
            for (const pressed of [true, false]) {
              window.scriptedPads[0].buttons[index] = { pressed, value: Number(pressed) };
              window.stepFrame(0);
              await Promise.resolve().then(() => {});
            }
          }
        },
        names.map((name) => BUTTONS[name]),
      );
  },
};

for (const [device, pickUp] of Object.entries(HASTY)) {
  test(`by ${device}, play from memory loses no press, however quick`, async ({ page }) => {
    await openMenu(page, { ...saveBefore(1), ...mightySave() });
    const run = await pickUp(page);
    await run(['back', 'confirm', 'confirm', 'confirm', 'confirm', 'confirm']);
    await advance(page, 8);
    expect((await fightOf(page)).state.step.kind).not.toBe('intro');
    await run([
      'back',
      'confirm',
      'back',
      'back',
      'back',
      'right',
      'right',
      'confirm',
      'right',
      'confirm',
    ]);
    await expectScreen(page, 'menu');

    await choose(page, 'Realms', 'Storm');
    await expectScreen(page, 'storm/title');
    await run(['confirm', 'down', 'confirm', 'confirm', 'confirm', 'confirm']);
    await expectScreen(page, 'storm/fighter');
    await run(Array(7).fill('back'));
    await choose(page, 'Realms', 'Journey');
    await setOut(page);
    await untilAro(page);
    const { units } = await fightOn(page);
    await run(['confirm', 'confirm', 'confirm']);
    expect((await fightOn(page)).isPlaying).toBe(false);
    expect((await fightOn(page)).units).not.toEqual(units);
  });

  test(`by ${device}, mashing out of a battle takes nothing, and Reroll is paid once`, async ({
    page,
  }) => {
    await openMenu(page, mightySave({ shards: 100 }));
    const run = await pickUp(page);
    await choose(page, 'Play', 'Bonecraft', 'Sentry');
    await playOut(page);
    await run(['confirm', 'back', 'confirm', 'back']);
    await expectScreen(page, 'run/upgrade');
    await button(page, /^Reroll/).focus();
    await expectCalm(page);
    await run(['confirm', 'confirm']);
    expect((await storedSave(page)).run.offer.rerolls).toBe(1);
  });
}

test('a key’s press is judged by when it was made, not by when a slow machine hears it', async ({
  page,
}) => {
  await openMenu(page, mightySave({ shards: 100 }, { offer: OFFER }));
  await choose(page, 'Play');
  await button(page, /^Reroll/).focus();
  await stallAfter(page, 'keyup');
  await mash(page, 'Space', 2, 300);
  expect((await storedSave(page)).run.offer.rerolls).toBe(1);
});

/** Holds the page's thread, as a slow machine would. */
function stallAfter(page, type) {
  return page.evaluate(
    ([name, milliseconds]) =>
      addEventListener(name, () =>
        setTimeout(() => {
          for (const end = performance.now() + milliseconds; performance.now() < end; );
        }),
      ),
    [type, STALL_MS],
  );
}

byEachDevice(() => {
  test('a slow machine pays Reroll once', async ({ page, hand }) => {
    await openMenu(page, mightySave({ shards: 100 }, { offer: OFFER }));
    await choose(page, 'Play');
    await stallAfter(page, 'click');
    await hand.twice('Reroll');
    expect((await storedSave(page)).run.offer.rerolls).toBe(1);
  });

  test('a stepper repeats, and another spot acts at once', async ({ page, hand, device }) => {
    await openMenu(page, mightySave({ level: 9 }));
    await choose(page, 'Play', 'Fallen');
    await hand.often('Raise', 4);
    await expect(page.locator('.difficulty')).toContainText('Difficulty 5');
    const blade = await hand.boxOf('Blade');
    const back = await hand.boxOf('Back');
    await choose(page, 'Back');
    const fallen = await hand.boxOf('Fallen');
    await choose(page, 'Fallen');
    await expectCalm(page);
    const strokeAt = (await strokesOn(page))[device];
    // Each waits for its screen alone: a press made before that was there is rightly dropped.
    const way = { 'run/faction': back, 'run/fighter': fallen, 'run/battle': blade };
    for (const [screen, box] of Object.entries(way)) {
      await pressInTurn([strokeAt(middleOf(box))], 50);
      await expectScreen(page, screen);
    }
  });

  test('a press that goes down on Skip does not come up on Guard', async ({
    page,
    hand,
    device,
  }) => {
    await openMenu(page, saveBefore(1));
    await choose(page, 'Realms', 'Journey');
    await setOut(page);
    await untilAro(page);
    const guard = await hand.boxOf('Guard');
    await order(page, 'Guard');
    const stroke = (await strokesOn(page))[device](middleOf(await hand.boxOf('Skip'), guard));
    await expectCalm(page);
    const time = Date.now() / 1000;
    await stroke(true, time);
    await page.evaluate('while (probeSoulShift().play.isPlaying) stepFrame(60)');
    await stroke(false, time + 0.1);
    await waitFrames(page);
    await expect(button(page, 'Guard')).toBeVisible();
    expect((await fightOn(page)).isPlaying).toBe(false);
  });
});
