import { hashData } from '../../game/core/hash';
import { NO_INPUT } from '../../game/core/input-frame';
import { INVADERS } from '../../game/storm/content/soldiers';
import { TUTORIAL_SETUP } from '../../game/storm/progress/progress';
import { STORM_ACTIONS } from '../../renderer/modes/storm/input/controls';
import { XBOX_PAD } from '../../tools/drive/controllers';
import { choose, probe, waitForGraphics, waitFrames } from '../../tools/drive/game-page';
import { pressInTurn, strokesOn } from '../../tools/drive/hasty';
import { launchChromium } from '../../tools/drive/launch';
import { waitForGuard } from '../../tools/drive/patience';
import { Performance, stepTo } from '../../tools/drive/perform';
import { setBlind } from '../../tools/drive/sparing';
import { advance, SEEDED_CLOCK_SCRIPT } from '../../tools/drive/stepped-clock';
import { fightOf, setSeed } from '../../tools/drive/storm/menus';
import { pupil, veteran } from '../../tools/drive/storm/players';
import { record } from '../../tools/drive/storm/recording';
import {
  CASTLE_BATTLE,
  CASTLE_DUEL,
  choicesFor,
  NEW_SAVE,
  recordWin,
  setupFrom,
} from '../../tools/drive/storm/scripts';
import { openStorm } from '../../tools/drive/storm/tour';
import { DEVICES } from './support/devices';
import {
  button,
  expect,
  expectCalm,
  expectScreen,
  SAVE_FILE,
  test,
  webUrl,
} from './support/fixtures';
import { layoutFaults } from './support/layout-faults';

const AFTERMATH_TICKS = 140;

async function startStepped(launch) {
  const started = await launch();
  await started.page.addInitScript(SEEDED_CLOCK_SCRIPT);
  await started.page.reload();
  await waitForGraphics(started.page);
  return started;
}

async function enterStorm(device) {
  await device.confirm();
  await device.pick('Realms', 'Storm', 'Begin');
}

/** Plays it to the end, and checks that the game reached the very state that Node did. */
async function playToOutcome(page, recording, devices) {
  await expectScreen(page, 'storm/fight');
  const performance = new Performance(
    page,
    recording,
    devices.map(({ hand }) => hand),
  );
  await performance.playTo();
  expect(hashData((await fightOf(page)).state)).toBe(recording.hash);
  await performance.playTo(recording.frames.length + AFTERMATH_TICKS);
}

async function playOut(page, recording, devices, headline) {
  await playToOutcome(page, recording, devices);
  await expect(page.locator('.storm-outcome h2')).toHaveText(headline);
  await expectCalm(page);
  await devices[0].confirm();
  await expectScreen(page, 'storm/mode');
}

for (const [name, pickUp] of Object.entries(DEVICES)) {
  test(`by ${name} alone: the tutorial, and a win one on one`, async ({ launch, data }) => {
    const { page } = await startStepped(launch);
    const device = await pickUp(page, STORM_ACTIONS);
    await enterStorm(device);
    await device.pick('Tutorial');
    await expect(page.locator('.storm-coach kbd')).toHaveText(
      name === 'keyboard' ? 'WASD/Arrows' : 'Stick/D-pad',
    );
    await playOut(page, record(TUTORIAL_SETUP, [pupil]), [device], 'You are ready');
    await expect(button(page, /^Tutorial/)).toContainText('Finished');

    const duel = recordWin(NEW_SAVE, CASTLE_DUEL);
    await setSeed(page, duel.setup);
    await device.pick('One on one', ...choicesFor(CASTLE_DUEL));
    await playOut(page, duel, [device], 'Victory');
    await expect
      .poll(() => data.json(SAVE_FILE))
      .toMatchObject({ profile: { shards: 44 }, storm: { isTutorialDone: true, duelsWon: 1 } });
    await expect(button(page, /^One on one/)).toHaveText(/Won 1$/);
    expect(data.read('logs/soulshift.log')).toBeNull();
  });
}

test('a win at a lower game speed is marked', async ({ launch, data }) => {
  data.write('settings.json', { quality: 'low', gameSpeed: 90 });
  const { page } = await startStepped(launch);
  const keyboard = await DEVICES.keyboard(page, STORM_ACTIONS);
  const duel = recordWin(NEW_SAVE, CASTLE_DUEL);
  await setSeed(page, duel.setup);
  await enterStorm(keyboard);
  await keyboard.pick('One on one', ...choicesFor(CASTLE_DUEL));
  await playOut(page, duel, [keyboard], 'Victory');
  await expect(button(page, /^One on one/)).toContainText('Won 1 (1 assisted)');
});

for (const [name, pickUp] of Object.entries({
  'the keyboard and a pad': (page) => DEVICES.keyboard(page, STORM_ACTIONS),
  'two pads': (page) => DEVICES.gamepad(page, STORM_ACTIONS, 1),
})) {
  test(`two players fight on ${name}`, async ({ launch }) => {
    const { page } = await startStepped(launch);
    const [first, second] = [
      await pickUp(page, STORM_ACTIONS),
      await DEVICES.gamepad(page, STORM_ACTIONS),
    ];
    const script = { ...CASTLE_DUEL, picks: ['ren', 'hayato'], isTwoPlayers: true };
    const duel = recordWin(NEW_SAVE, script);
    await setSeed(page, duel.setup);
    await enterStorm(first);
    await first.pick('Two players', 'Join');
    await expect(page.getByText('That one is Player 1’s')).toBeVisible();
    await second.confirm();
    await first.pick(...choicesFor(script));

    await second.pad.unplug();
    await expect(page.getByText('The gamepad was disconnected.')).toBeVisible();
    await second.pad.plugIn({ ...XBOX_PAD, index: 3 });
    await second.confirm();
    await playOut(page, duel, [first, second], 'Player 1 wins');
  });
}

test('Player 2’s win is worded as one, and the rematch keeps a pad that was replugged', async ({
  page,
}) => {
  const script = { ...CASTLE_DUEL, picks: ['genzo', 'akagi'], isTwoPlayers: true };
  const setup = setupFrom(NEW_SAVE, script, 1);
  const duel = record(setup, [() => NO_INPUT, veteran(1)]);
  await openStorm(page, webUrl(), { quality: 'low' });
  const first = await DEVICES.keyboard(page, STORM_ACTIONS);
  const second = await DEVICES.gamepad(page, STORM_ACTIONS);
  await setSeed(page, setup);
  await first.pick('Storm', 'Begin', 'Two players');
  await second.pick('Join');
  await choose(page, ...choicesFor(script));
  await second.pad.unplug();
  await expect(page.getByRole('dialog')).toContainText('disconnected');
  await second.pad.plugIn({ ...XBOX_PAD, index: 3 });
  await choose(page, 'Resume');
  await playToOutcome(page, duel, [first, second]);
  await expect
    .soft(page.locator('.storm-outcome'))
    .toHaveText(/Rounds 2–0Player 2 winsContinuePlay again$/);

  await button(page, /again$/).click();
  await advance(page, 4);
  expect(await probe(page)).toMatchObject({ isPaused: false, play: { state: { phase: 'intro' } } });
});

test('Red’s first win of the castle does not promise Isamu', async ({ page }) => {
  const picks = INVADERS.map(({ id }) => id);
  const script = { ...CASTLE_BATTLE, team: 'red', picks, difficulty: 'easy' };
  const battle = recordWin(NEW_SAVE, script);
  await openStorm(page, webUrl(), { quality: 'low' });
  await setSeed(page, battle.setup);
  await choose(page, 'Storm', 'Begin', 'Battle', ...choicesFor(script));
  await playToOutcome(page, battle, [await DEVICES.keyboard(page, STORM_ACTIONS)]);
  await expect(page.locator('.storm-outcome')).toContainText('Isamu has joined Blue');
});

test('the time to parry allows for its assist, and leaving asks once a round is lost', async ({
  page,
}) => {
  await openStorm(page, webUrl(), { quality: 'low', wideTiming: true });
  await choose(page, 'Storm', 'Begin', 'One on one', 'Castle', 'Blue', 'Genzo', 'Hayato');
  await expect.soft(button(page, /^Easy/)).toContainText('417');
  await choose(page, 'Hard');
  await expectScreen(page, 'storm/fight');
  while ((await fightOf(page)).state.score.red === 0) await advance(page, 120);
  await page.keyboard.press('Escape');
  await choose(page, '(Give up|Leave)');
  await expect(page.getByRole('dialog')).toContainText('will not count');
});

test('a double click on a mode does not choose the map', async ({ page }) => {
  await openStorm(page, webUrl(), { quality: 'low' });
  await choose(page, 'Storm', 'Begin');
  const { x, y } = await button(page, /^One on one/).boundingBox();
  const click = (await strokesOn(page)).mouse({ x: x + 40, y: y + 30 });
  await waitForGuard(page, 'pointer');
  await pressInTurn([click, click], 200);
  await expectScreen(page, 'storm/map');
});

test('a pad that is listed twice moves one row, and cannot take both seats', async ({ page }) => {
  await openStorm(page, webUrl(), { quality: 'low' });
  await choose(page, 'Storm', 'Begin');
  const doubled = await DEVICES.gamepad(page, STORM_ACTIONS);
  await page.evaluate(`{
    const listed = navigator.getGamepads;
    navigator.getGamepads = () => [...listed(), { ...listed()[0], index: 4, id: 'Wireless Controller' }];
  } undefined`);
  await doubled.move('down');
  await expect(button(page, /^One on one/)).toBeFocused();
  await doubled.pick('Two players', 'Join');
  await expect(page.getByText('That one is Player 1’s')).toBeVisible();
});

test('the cherry trees are in blossom again after the graphics process has crashed', async () => {
  // Losing only the context spares other canvases. A crash would hobble the next test's browser.
  await using browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 480, height: 320 } });
  await openStorm(page, webUrl(), { quality: 'low' });
  await choose(page, 'Storm');
  await expectScreen(page, 'storm/title');
  await advance(page, 4);
  await setBlind(page, false);
  const picture = () => page.screenshot({ style: '#ui { display: none }', animations: 'disabled' });
  const before = await picture();
  const restoring = await page.evaluateHandle(() => ({
    done: new Promise((resolve) => addEventListener('webglcontextrestored', () => resolve(), true)),
  }));
  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await restoring.evaluate(({ done }) => done);
  await expect.poll(async () => (await picture()).equals(before)).toBe(true);
});

test('a recorded castle battle fells the Iron Khan, and after a restart Hayato is red and the island open', async ({
  launch,
  data,
}) => {
  const { app, page } = await startStepped(launch);
  const pad = await DEVICES.gamepad(page, STORM_ACTIONS);
  const battle = recordWin(NEW_SAVE, CASTLE_BATTLE);
  await setSeed(page, battle.setup);
  await enterStorm(pad);
  await pad.pick('Battle');
  await expect(button(page, /^Gull Island/)).toBeDisabled();
  const [map, ...rest] = choicesFor(CASTLE_BATTLE);
  await pad.pick(map);
  await expect(button(page, /^Blue/)).toContainText('Hayato');
  await pad.pick(...rest);
  await playOut(page, battle, [pad], 'The Iron Khan falls');
  await app.close();
  expect(data.json(SAVE_FILE).profile.shards).toBe(90);

  const again = (await startStepped(launch)).page;
  const keys = await DEVICES.keyboard(again, STORM_ACTIONS);
  await enterStorm(keys);
  await keys.pick('Battle', 'Castle');
  await expect(button(again, /^Blue/)).not.toContainText('Hayato');
  await expect(button(again, /^Red/)).toContainText('Hayato');
  await again.keyboard.press('Escape');
  await keys.pick('Gull Island', 'Blue', 'Isamu');
  await expect(again.getByRole('heading', { name: 'Teammate 1 of 3' })).toBeVisible();
});

/** The mean gap between a pixel's strongest and weakest channel, from 0 to 1, HUD and all. */
async function saturationOf(page) {
  await setBlind(page, false);
  const png = (await page.screenshot()).toString('base64');
  await setBlind(page, true);
  return page.evaluate(async (text) => {
    const bitmap = await createImageBitmap(
      new Blob([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
    let [gaps, light] = [0, 0];
    for (let at = 0; at < data.length; at += 4) {
      const brightest = Math.max(data[at], data[at + 1], data[at + 2]);
      gaps += brightest - Math.min(data[at], data[at + 1], data[at + 2]);
      light += brightest;
    }
    return gaps / light;
  }, png);
}

test.describe('in a small window', () => {
  test.use({ viewport: { width: 480, height: 320 } });

  for (const quality of ['low', 'medium', 'high']) {
    test(`Q+E drains all colour on the ${quality} tier, and it comes back`, async ({ page }) => {
      await openStorm(page, webUrl(), { quality, damageTaken: 0 });
      await choose(page, 'Storm', 'Begin', 'Battle', ...choicesFor(CASTLE_BATTLE));
      await stepTo(page, 110);
      await Promise.all(['KeyQ', 'KeyE'].map((key) => page.keyboard.down(key)));
      await stepTo(page, 142);
      const drained = await saturationOf(page);
      await stepTo(page, 640);
      const restored = await saturationOf(page);
      console.log(
        `${quality}: saturation ${drained.toFixed(4)} in Ghost Mode, ${restored.toFixed(3)} after`,
      );
      expect([(await probe(page)).tier, drained < 0.01, restored > 0.15]).toEqual([
        quality,
        true,
        true,
      ]);
    });
  }
});

test('Storm’s code is fetched only on entering, and Genzo aims by mouse and by stick', async ({
  page,
}) => {
  const hasStormCode = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('storm-mode')),
    );
  await openStorm(page, webUrl(), { quality: 'low', damageTaken: 0 });
  expect(await hasStormCode()).toBe(false);
  await choose(
    page,
    'Storm',
    'Begin',
    'One on one',
    ...choicesFor({ ...CASTLE_DUEL, picks: ['genzo', 'akagi'] }),
  );
  expect(await hasStormCode()).toBe(true);
  const archer = async () => (await fightOf(page)).state.fighters[0];
  await stepTo(page, 108);

  await page.mouse.move(5, 320);
  await page.mouse.down({ button: 'right' });
  await stepTo(page, 128);
  expect(Math.sin((await archer()).yaw), 'he faces west, away from his foe').toBeLessThan(-0.7);
  await page.mouse.up({ button: 'right' });
  await stepTo(page, 130);
  expect((await fightOf(page)).state.arrows).toHaveLength(1);

  const { pad } = await DEVICES.gamepad(page, STORM_ACTIONS);
  await stepTo(page, 153);
  await pad.setAxes([0, 0, 0, -1]);
  await pad.hold([7]);
  await stepTo(page, 170);
  expect(await archer()).toMatchObject({ action: 'draw' });
  expect(Math.cos((await archer()).yaw)).toBeCloseTo(-1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

  test('a first tap shows a fighter’s card, even the one that is lit, and a second picks', async ({
    page,
  }) => {
    await openStorm(page, webUrl(), { quality: 'low' });
    await choose(page, 'Storm', 'Begin', 'One on one', 'Castle', 'Blue');
    for (const [name, epithet] of [
      ['Ren', 'The Straw Ghost'],
      ['Suzu', 'The Silent Bell'],
    ]) {
      await button(page, name).tap();
      await expect(page.locator('.storm-choice')).toContainText(
        new RegExp(`Your fighter.*${epithet}`),
      );
    }
    await button(page, 'Suzu').tap();
    await expect(page.locator('.storm-choice')).toContainText(/Your rival.*Suzu ✓/);
  });

  test('Storm’s screens stay whole, and its buttons work by touch', async ({ page }) => {
    const faults = [];
    const check = async (name) => {
      for (const [width, height] of [
        [740, 360],
        [375, 740],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => document.getAnimations().map((each) => each.finish()));
        await waitFrames(page);
        faults.push(
          ...(await page.evaluate(layoutFaults)).map((fault) => `${name} at ${width}px: ${fault}`),
        );
      }
    };
    await openStorm(page, webUrl(), { quality: 'low' });
    for (const name of ['Storm', 'Begin', 'Battle', ...choicesFor(CASTLE_BATTLE)]) {
      const isFighter = (await page.locator('.storm-card').count()) > 0;
      await button(page, new RegExp(`^${name}`)).tap();
      if (isFighter) await button(page, new RegExp(`^${name}`)).tap();
      await page.locator('.storm').waitFor();
      await check(`After ${name}`);
    }
    expect(faults).toEqual([]);
    await advance(page, 112);
    await button(page, 'Heavy').tap();
    await advance(page, 2);
    expect((await fightOf(page)).state.fighters[0].technique).toBe('Heron’s Bill');
  });
});
