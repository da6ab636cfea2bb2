import {
  keyboardController,
  PAD_BUTTON,
  ScriptedPad,
  XBOX_PAD,
} from '../../tools/drive/controllers';
import { fightOf, probe, waitForGraphics, waitFrames } from '../../tools/drive/game-page';
import { confirmIntoFight } from '../../tools/drive/into-fight';
import { saveWith } from '../support/saves';
import {
  button,
  expect,
  expectScreen,
  pressKeys,
  SAVE_FILE,
  test,
  webUrl,
} from './support/fixtures';
import { winFight } from './support/win';

async function padOn(page, description = XBOX_PAD) {
  const pad = new ScriptedPad(page);
  await pad.plugIn(description);
  /** Walks the focus to a control, as a player would, and fails if it cannot be reached. */
  const reach = async (locator, way = 'down') => {
    for (let step = 0; step < 30; step++) {
      if (await locator.evaluate((element) => element === document.activeElement)) return;
      await pad.press(PAD_BUTTON[way]);
    }
    throw new Error(`The pad cannot reach ${locator}`);
  };
  const choose = async (locator, way) => {
    await reach(locator, way);
    await pad.act();
  };
  return { pad, reach, choose };
}

test('a resting stick moves nothing; unplugging pauses; another slot works', async ({ launch }) => {
  const { page } = await launch();
  const { pad } = await padOn(page, { ...XBOX_PAD, axes: [0.15, 0.1, 0, 0] });
  await confirmIntoFight(page, pad);
  await expect(page.locator('.help')).toContainText(
    'Move: Stick/D-pad • Confirm/Attack: A • Back: Menu',
  );
  await waitFrames(page, 20);
  expect((await fightOf(page)).state.soul).toMatchObject({ x: 0, y: 0 });

  await pad.unplug();
  await expect(page.getByRole('dialog')).toContainText('gamepad was disconnected');
  await pad.plugIn({ ...XBOX_PAD, index: 2, id: 'DualSense (Vendor: 054c)' });
  await pad.act();
  await expect(page.locator('.prompt')).toContainText('Press ✕ to begin');
  await pad.steer({ x: 1, y: 0 });
  await expect.poll(async () => (await fightOf(page)).state.soul.x).toBeGreaterThan(1);
});

test('a pad with no standard mapping is bound by pressing, and wins a battle', async ({
  launch,
  data,
}) => {
  const HAT_REST = 9 / 7;
  const HAT = {
    '0,1': 0,
    '1,1': 1,
    '1,0': 2,
    '1,-1': 3,
    '0,-1': 4,
    '-1,-1': 5,
    '-1,0': 6,
    '-1,1': 7,
    '0,0': 8,
  };
  data.write(SAVE_FILE, saveWith({ upgrades: { sentry: { atk: 30 } } }));
  const { page } = await launch();
  const { pad } = await padOn(page, {
    id: '<b>Arcade</b> stick',
    index: 1,
    mapping: '',
    axes: [0, 0, -1, HAT_REST],
  });
  const hands = {
    steer: ({ x, y }) => pad.setAxes([0, 0, -1, (HAT[`${x},${y}`] * 2) / 7 - 1]),
    act: () => pad.press(6),
  };

  await pad.press(3);
  await expect(page.getByRole('dialog')).toContainText('<b>Arcade</b> stick');
  for (const [x, y] of [
    [0, 1],
    [0, -1],
    [-1, 0],
    [1, 0],
    [0, 0],
  ]) {
    await hands.steer({ x, y });
    await waitFrames(page);
  }
  for (const index of [6, 7, 6]) await pad.press(index);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await confirmIntoFight(page, hands);
  await winFight(page, hands);
  expect(data.json('settings.json').padLayouts['<b>Arcade</b> stick']).toMatchObject({
    stickUp: 'hat:3:up',
    south: 'button:6',
  });
});

test('every setting and dialog works with a pad alone', async ({ launch, data }) => {
  data.write(SAVE_FILE, saveWith({ shards: 9 }));
  const { app, page } = await launch();
  const { pad, reach, choose } = await padOn(page);
  const openTab = async (name) => {
    while (!(await page.locator('[role=tab]:focus').count())) await pad.press(PAD_BUTTON.up);
    await choose(page.getByRole('tab', { name }), 'right');
  };
  await pad.act();
  await choose(button(page, /^Settings/));

  for (const tab of ['General', 'Assists', 'Comfort']) {
    await openTab(tab);
    for (const row of await page.locator('[role=slider], [role=switch]').all()) {
      const before = await row.innerText();
      if (before.includes('Fullscreen')) continue;
      await reach(row);
      const [now, max] = await Promise.all(
        ['now', 'max'].map((part) => row.getAttribute(`aria-value${part}`)),
      );
      await pad.press(now === null ? PAD_BUTTON.south : PAD_BUTTON[now === max ? 'left' : 'right']);
      expect(await row.innerText()).not.toBe(before);
    }
  }

  await openTab('Gamepad');
  await choose(button(page, /^Run, Attack and special, slot 1/));
  await pad.press(PAD_BUTTON.start);
  await expect(page.getByRole('dialog')).toContainText('It is bound to Pause');
  await choose(button(page, 'Swap'), 'right');
  await expect
    .poll(() => data.json('settings.json').padBindings)
    .toEqual({ 'run.act': ['start'], 'run.pause': ['south', 'east'] });
  await choose(button(page, 'Reset gamepad buttons for Run'));
  await expect.poll(() => data.json('settings.json').padBindings).toEqual({});

  await openTab('Save');
  await choose(button(page, /^Export/));
  await choose(button(page, 'OK'));
  data.write(
    'import/soulshift-save.json',
    data.read('export/soulshift-save.json').replace('"shards": 9', '"shards": 10'),
  );
  await choose(button(page, /^Import/));
  await choose(button(page, /^Replace/), 'right');
  await choose(button(page, 'OK'));
  await expect(page.locator('.profile')).toContainText('Shards 10');

  await pad.press(PAD_BUTTON.east);
  await choose(button(page, /^Play/));
  await pad.act();
  await pad.act();
  expect((await fightOf(page)).setup.assists).toEqual({ damageTaken: 0.9, wideTiming: true });
  await pad.act();
  await pad.press(PAD_BUTTON.start);
  await choose(button(page, 'Settings'), 'right');
  await expectScreen(page, 'settings');
  await pad.press(PAD_BUTTON.east);
  expect((await probe(page)).isPaused).toBe(true);
  await choose(button(page, 'Give up'), 'right');
  await choose(button(page, 'Give up'), 'right');
  await choose(button(page, /^Reset Save/));
  await choose(button(page, /^Reset$/), 'right');
  await expect(page.locator('.profile')).toContainText('Shards 0');
  await reach(button(page, 'Quit'));
  await Promise.all([app.waitForEvent('close'), pad.act().catch(() => {})]);
});

test('on AZERTY, keys move by position and prompts show its letters; a rebound key is kept', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () =>
      new Map([
        ['KeyW', 'z'],
        ['KeyA', 'q'],
        ['KeyQ', 'a'],
      ]);
  });
  await page.goto(webUrl());
  await expect(page.locator('.help')).toContainText('Move: ZQSD/Arrows');
  await pressKeys(page, 'Space', 'ArrowDown');
  await button(page, /^Settings/).click();
  await page.getByRole('tab', { name: 'Keyboard' }).click();
  await button(page, /^Run, Attack and special, slot 1/).click();
  await page.keyboard.press('KeyJ');
  await page.reload();

  await waitForGraphics(page);
  await confirmIntoFight(page, keyboardController(page));
  await expect(page.locator('.prompt')).toContainText('Press J to begin');
  await page.evaluate(() =>
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyA', key: 'q' })),
  );
  await expect.poll(async () => (await fightOf(page)).state.soul.x).toBeLessThan(-1);
  await page.keyboard.press('KeyJ');
  await expect(page.getByText(/Enemy turn/)).toBeVisible();
});
