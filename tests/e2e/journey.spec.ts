import { STAGES } from '../../game/journey/content/story/sagas';
import { JOURNEY_ACTIONS } from '../../renderer/modes/journey/input/controls';
import { PAD_BUTTON } from '../../tools/drive/controllers';
import { choose, waitForGraphics } from '../../tools/drive/game-page';
import { mash, pressInTurn, strokesOn } from '../../tools/drive/hasty';
import {
  enterJourney,
  fightOn,
  setOut,
  tourJourney,
  untilAro,
} from '../../tools/drive/journey/tour';
import { waitForGuard } from '../../tools/drive/patience';
import { advance, SEEDED_CLOCK_SCRIPT } from '../../tools/drive/stepped-clock';
import { progressAfter } from '../support/journey';
import { saveWith } from '../support/saves';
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
import { faultsInHardWindows } from './support/layout-faults';

/** Before the second boss, and strong enough to be brief. The prologue has not been read. */
const START = saveWith(
  {},
  {
    journey: progressAfter(7, {
      xp: 20_000,
      coin: 0,
      auto: ['pim'],
      owned: { 'deep-breathing': 5 },
    }),
  },
);

const chosenBlip = (page) => page.getByRole('option', { name: /^Stage/, selected: true });

/** Kessa answers anything that is done twice running, so everyone alternates. */
async function beatTheRival(page, { pick, aim = () => pick('Kessa Dray') }) {
  const turns = {};
  while (!(await fightOn(page)).outcome || (await fightOn(page)).isPlaying) {
    if ((await fightOn(page)).isPlaying) {
      await pick('Skip');
      continue;
    }
    const name = await page.locator('.j-order li').first().textContent();
    turns[name] = (turns[name] ?? 0) + 1;
    if (turns[name] % 2) await pick('Attack').then(aim);
    else if (name === 'Aro') await pick('Skill', 'Skipping Stone', 'Kessa Dray');
    else await pick('Guard');
  }
}

async function playAndSpend(page, device, leaveTheReward) {
  const { pick } = device;
  const line = page.locator('.j-line');
  await pick('Realms', 'Journey');
  await expectScreen(page, 'journey/intro');
  await pick(line);
  await expect(line).toContainText('MarenI am not going to spend them');
  await pick('Skip');
  await expectCalm(page);
  await pick(chosenBlip(page));
  await expectScreen(page, 'journey/story');
  await pick(line, line, line, line, line);
  await expectScreen(page, 'journey/battle');
  await beatTheRival(page, device);

  await expect(page.locator('.j-spoils')).toContainText('+425 Coin +240 XP +34 Shards');
  await expectCalm(page);
  await leaveTheReward();
  for (const next of ['Skip', 'Continue']) {
    await expectCalm(page);
    await pick(next);
  }
  await expect(page.locator('.j-news')).toContainText('New transformationGale');
  await pick('Continue', 'Continue', 'Continue');
  await expectCalm(page);
  await pick('Training', 'Gull Rush', 'Shop', 'Storm Tea', 'Warm Flask');
  await expect(button(page, /^Warm Flask/)).toContainText('Needs 135 more Coin');
  await pick('Team', page.getByRole('option', { name: /^Kessa/ }));
  await pick('Replace Hob', page.getByRole('switch'));
}

const KEPT = {
  isIntroSeen: true,
  coin: 105,
  team: ['pim', 'kessa'],
  auto: ['pim', 'kessa'],
  owned: { 'gull-rush': 1, 'storm-tea': 1, 'warm-flask': 1 },
};

/** After a restart: the next battle has the new team, skill and item, and the new form hits harder. */
async function useWhatWasKept(page, { pick, back }) {
  const forecast = async () => {
    await pick('Attack');
    await expect(page.locator('.j-tip')).toContainText('About');
    return Number((await page.locator('.j-tip').textContent()).match(/About (\d+)/)[1]);
  };
  await pick('Realms', 'Journey');
  await expect(page.locator('.j-readout')).toContainText('105 Coin');
  await expectCalm(page);
  await pick(chosenBlip(page), 'Skip', 'Skip');
  await expect(page.locator('.j-card.party strong')).toHaveText(['Aro', 'Pim', 'Kessa']);
  for (const meter of await page.locator('.j-card.party .j-meter').all())
    expect((await meter.boundingBox()).width).toBeGreaterThan(20);
  await expect(page.locator('.j-card.party .j-meter')).toHaveCount(6);
  for (const [action, entry] of [
    ['Skill', /^Gull Rush/],
    ['Item', /^Storm Tea/],
  ]) {
    await pick(action);
    await expect(button(page, entry)).toBeVisible();
    await back();
  }
  const plain = await forecast();
  await back();
  await pick('Transform', 'Gale');
  await advance(page, 130);
  await expect(page.locator('.j-chip.form')).toHaveText('Gale');
  const expected = await forecast();
  expect(expected / plain).toBeCloseTo(1.2 * 1.4, 1);
  await pick('Mirage A');
  const dealt = (await fightOn(page)).log.at(-1).match(/Mirage A takes (\d+)/)[1];
  expect(dealt / expected).toBeGreaterThan(0.93);
}

test('in Electron, by pad alone: from the prologue to a new form, with all of it kept', async ({
  launch,
  data,
}) => {
  const start = async () => {
    const { app, page } = await launch();
    await page.addInitScript(SEEDED_CLOCK_SCRIPT);
    await page.reload();
    await waitForGraphics(page);
    const device = await DEVICES.gamepad(page, JOURNEY_ACTIONS);
    await device.confirm();
    return { app, page, device: { ...device, back: () => device.pad.press(PAD_BUTTON.east) } };
  };
  data.write(SAVE_FILE, START);
  const first = await start();
  await playAndSpend(first.page, first.device, () => first.device.pick('Continue'));
  await first.app.close();
  expect(data.json(SAVE_FILE)).toMatchObject({ profile: { shards: 34 }, journey: KEPT });
  const second = await start();
  await useWhatWasKept(second.page, second.device);
  expect(data.read('logs/soulshift.log')).toBeNull();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

  test('by touch alone: the same, and Journey’s code is fetched only on entering', async ({
    page,
  }) => {
    const fetched = () =>
      page.evaluate(() =>
        performance.getEntriesByType('resource').some(({ name }) => name.includes('journey-mode')),
      );
    const pick = async (...targets) => {
      for (const each of targets) {
        const target =
          typeof each === 'string' ? button(page, new RegExp(`^${each}`)).first() : each;
        await expectCalm(page);
        const isUnread = await target.evaluate((element) => element.matches('.j-techniques > *'));
        await target.tap();
        if (!isUnread) continue;
        await expect(page.locator('.j-tip strong')).toHaveText(each);
        await target.tap();
      }
    };
    // The party’s side of the scene first, and then the rival herself.
    const aim = async () => {
      const scene = page.locator('.j-aim');
      const { width, height } = await scene.boundingBox();
      await advance(page, 60);
      await scene.tap({ position: { x: width * 0.1, y: height * 0.55 } });
      await scene.tap({ position: { x: width * 0.72, y: height * 0.55 } });
      await expect(scene).toHaveCount(0);
    };
    const device = { pick, aim, back: () => pick('Back') };
    const start = async () => {
      await page.goto(webUrl());
      await waitForGraphics(page);
      await pick('Tap to begin');
      expect(await fetched()).toBe(false);
    };
    await page.addInitScript(
      `${SEEDED_CLOCK_SCRIPT} localStorage['soulshift-save'] ??= ${JSON.stringify(JSON.stringify(START))};`,
    );
    await start();
    // Quitting on the winning blow must not lose what it brings.
    await playAndSpend(page, device, async () => {
      await start();
      await pick('Realms', 'Journey');
      await expectScreen(page, 'journey/aftermath');
    });
    expect(await fetched()).toBe(true);
    await start();
    expect(
      await page.evaluate(() => JSON.parse(localStorage['soulshift-save']).journey),
    ).toMatchObject(KEPT);
    await useWhatWasKept(page, device);
  });
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  const kept = (page) => page.evaluate(() => JSON.parse(localStorage['soulshift-save']).journey);

  async function enter(page, stagesWon, changes) {
    const journey = progressAfter(stagesWon, { isIntroSeen: true, ...changes });
    await page.addInitScript(SEEDED_CLOCK_SCRIPT);
    await enterJourney(page, webUrl(), saveWith({}, { journey }), { quality: 'low' });
  }

  /** Leaves it Aro's turn, with Pim hurt. */
  async function enterFight(page, owned) {
    await enter(page, 1, { owned });
    await setOut(page);
    const pim = async () => (await fightOn(page)).units[1];
    await untilAro(page);
    while ((await pim()).hp === (await pim()).stats.hp) {
      await choose(page, 'Guard');
      await untilAro(page);
    }
  }

  test('with Item open, a tap on the hurt ally gives them the item, and leaves Auto alone', async ({
    page,
  }) => {
    await enterFight(page, { 'fish-cake': 2 });
    await button(page, 'Item').tap();
    await button(page, /^Pim/).tap();
    expect((await kept(page)).auto).toEqual([]);
    expect((await fightOn(page)).log.at(-1)).toMatch(/^Aro uses Fish Cake. Pim regains/);
  });

  test('an entry that is lit already is only described by a first tap', async ({ page }) => {
    await enterFight(page, { hotpot: 1 });
    const hotpot = button(page, /^Hotpot/);
    await button(page, 'Item').tap();
    await expect(hotpot).toBeFocused();
    await hotpot.tap();
    expect((await fightOn(page)).log.join()).not.toContain('Hotpot');
    await hotpot.tap();
    expect((await fightOn(page)).log.at(-1)).toContain('Aro uses Hotpot');
  });

  async function centreOf(target) {
    const { x, y, width, height } = await target.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Where a command is, or will be. */
  async function placeOf(page, name) {
    await untilAro(page);
    return centreOf(button(page, name));
  }

  async function tapTwice(page, at) {
    const tap = (await strokesOn(page)).touch(at);
    await waitForGuard(page, 'pointer');
    await pressInTurn([tap, tap], 200);
  }

  test('a tap that is late for Skip, or a second on it, does not spend the turn', async ({
    page,
  }) => {
    await enter(page, 0);
    await setOut(page);
    const at = await placeOf(page, 'Guard');
    const tap = (await strokesOn(page)).touch(at);
    const guards = async () => (await fightOn(page)).log.join().match(/Aro uses Guard/g).length;
    await choose(page, 'Guard');
    await waitForGuard(page, 'pointer');
    const endedAt = await page.evaluate(`(async () => {
      while (probeSoulShift().play.isPlaying) stepFrame(60);
      await new Promise((resolve) => setTimeout(resolve));
      return Date.now() / 1000;
    })()`);
    for (const isDown of [true, false]) await tap(isDown, endedAt);
    expect.soft(await guards()).toBe(1);

    await untilAro(page);
    await choose(page, 'Guard');
    const before = await guards();
    await tapTwice(page, at);
    expect([await guards(), (await fightOn(page)).isPlaying]).toEqual([before, false]);
  });

  test('a second tap on Fight does not spend the first turn', async ({ page }) => {
    await enter(page, 3, { owned: { 'light-sandals': 3 } });
    await choose(page, 'Set out');
    const line = page.locator('.j-line');
    while (!(await line.textContent()).includes('Fight')) await line.dispatchEvent('click');
    const { x, y, width, height } = await line.boundingBox();
    await tapTwice(page, { x: x + width * 0.85, y: y + height - 8 });
    expect(await fightOn(page)).toMatchObject({ log: [] });
  });

  test('a second tap does not skip the page of a defeat, or of a new form', async ({ page }) => {
    await enter(page, 4, { untold: STAGES[3].id });
    await choose(page, 'Skip');
    await tapTwice(page, await centreOf(button(page, 'Continue')));
    await expect.soft(page.locator('.j-news')).toContainText('New transformation');

    await enter(page, 21);
    await setOut(page);
    while (!(await fightOn(page)).outcome) await choose(page, '(Guard|Skip)');
    await tapTwice(page, await centreOf(button(page, 'Skip')));
    await expectScreen(page, 'journey/defeat');
  });

  test('two taps on a drill or an item buy one', async ({ page }) => {
    await enter(page, 1, { coin: 5000, owned: {} });
    for (const [tab, ware] of [
      ['Training', /^Deep Breathing/],
      ['Shop', /^Storm Tea/],
    ]) {
      await choose(page, tab);
      await button(page, ware).scrollIntoViewIfNeeded();
      await tapTwice(page, await centreOf(button(page, ware)));
    }
    expect((await kept(page)).owned).toEqual({ 'deep-breathing': 1, 'storm-tea': 1 });
  });

  test('a second Confirm on Item does not use up what is first in the bag', async ({ page }) => {
    await enterFight(page, { hotpot: 1 });
    await button(page, 'Item').focus();
    await mash(page, 'Space', 2);
    await expect(button(page, /^Hotpot/)).toBeFocused();
  });

  test('Training shows an arrow while there is more below, which scrolls and buys nothing', async ({
    page,
  }) => {
    await enter(page, 13, { coin: 5000 });
    await button(page, 'Training').tap();
    const list = page.locator('.j-list');
    const hasArrow = () =>
      list.evaluate((each) => getComputedStyle(each, '::after').content !== 'none');
    await expect.poll(hasArrow).toBe(true);
    const { height } = await list.boundingBox();
    await list.tap({ position: { x: 22, y: height - 12 } });
    await expect(button(page, /^Sun Salute/)).toBeInViewport({ ratio: 0.9 });
    await expect.poll(hasArrow).toBe(false);
    await expect(page.locator('.j-coin')).toContainText('5000');
  });
});

test('Journey’s screens stay whole on a phone, both ways up, and at a large text size', async ({
  page,
}) => {
  const tour = tourJourney(['story', 'tabs', 'fight'], { quality: 'low' });
  expect(await faultsInHardWindows(page, tour)).toEqual([]);
});
