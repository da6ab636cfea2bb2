import { checkpointOf } from '../../game/run/checkpoint';
import { ROSTER } from '../../game/run/content/fighters/roster';
import { foeById } from '../../game/run/descent/content/bestiary';
import { campTalk } from '../../game/run/descent/progress/camp-talk';
import { withCheckpoint } from '../../game/run/descent/progress/progress';
import { dailyRecipe, readSeed } from '../../game/run/descent/progress/seed-code';
import { mapOf } from '../../game/run/descent/progress/travel';
import { ENDING_NAMES } from '../../renderer/modes/run/descent/parts/ending-names';
import { playLeg, waitOutHold } from '../../tools/drive/descent/play';
import { keysPlayer } from '../../tools/drive/descent/players';
import { DIAGONAL, recordBattle } from '../../tools/drive/descent/recording';
import { atBoss, atGate, killedSave, veteranSave } from '../../tools/drive/descent/situations';
import { DescentVisitor } from '../../tools/drive/descent/visitor';
import {
  button,
  expect,
  expectCalm,
  expectScreen,
  SAVE_FILE,
  test,
  webUrl,
} from './support/fixtures';
import { storedSave } from './support/run';

const MOST_SEEDS = 40;

const visit = (page) => new DescentVisitor(page, webUrl(), { quality: 'low' });

test('in Electron, the spared are at the fire after a death, with lines that outlast a restart', async ({
  launch,
  data,
}) => {
  const save = killedSave(0);
  const [first, second] = campTalk(save.descent);
  data.write(SAVE_FILE, JSON.stringify(save));
  const expectSaid = async (page, { speakerId, text }) => {
    await expect(page.locator('.camp-speech')).toContainText(foeById(speakerId).fighter.name);
    await expect(page.locator('.camp-speech')).toContainText(text.replaceAll('*', ''));
  };
  const enter = async () => {
    const launched = await launch();
    await launched.page.keyboard.press('Space');
    await button(launched.page, /^Descent/).click();
    return launched;
  };

  const before = await enter();
  await waitOutHold(before.page);
  await button(before.page, 'To the camp').click();
  await expectSaid(before.page, first);
  await expect(button(before.page, /^Listen \d/)).toBeFocused();
  await expectCalm(before.page);
  await before.page.keyboard.press('Space');
  await expectSaid(before.page, second);
  await expect.poll(() => data.json(SAVE_FILE).descent.linesHeard).toEqual([first.lineId]);
  await before.app.close();

  const { page, app } = await enter();
  await expectSaid(page, second);
  await button(page, 'Codex').click();
  await page.getByRole('tab', { name: 'Runs' }).click();
  await button(page, /^Seed /).click();
  await button(page, /^Copy seed/).click();
  await expect(button(page, /^Copied/)).toBeVisible();
  expect(await app.evaluate(({ clipboard }) => clipboard.readText())).toBe(
    save.descent.history[0].code,
  );
});

test('by keys alone, Shards unlock a relic once, and a win’s Depth is gone down to', async ({
  page,
}) => {
  const save = veteranSave();
  const player = keysPlayer(page);
  await visit(page).openSave(save);
  await player.take(button(page, 'Codex'));
  await expect(button(page, 'Hot Coal')).toBeFocused();
  await player.take(button(page, 'Hot Coal'));
  await player.take(button(page, 'Pay 60 Shards'));
  await player.take(button(page, 'Hot Coal'));
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('Escape');
  await player.take(button(page, 'Depth 0'));
  await expect(page.locator('#camp-card')).toContainText('fiercer form');
  await player.take(button(page, /^Sentry/));
  await expectScreen(page, 'descent/map');
  await expect.poll(async () => (await storedSave(page)).descent.current?.depth).toBe(1);
  const { profile, descent } = await storedSave(page);
  expect(profile.shards).toBe(save.profile.shards - 60);
  expect(descent.current.lockedRelics).toHaveLength(13);
  expect(descent.current.lockedRelics).not.toContain('hot-coal');
});

test('a typed seed and the daily one give their maps, and a mistyped code is refused', async ({
  page,
}) => {
  const visitor = visit(page);
  const expectRun = async (recipe, origin) => {
    await expectScreen(page, 'descent/map');
    const map = mapOf({ ...recipe, act: 0, fighterId: ROSTER[0].id });
    await expect
      .poll(async () => (await storedSave(page)).descent.current)
      .toMatchObject({ ...recipe, origin, map });
  };
  await visitor.open(null);
  await button(page, 'Seed').click();
  await page.getByRole('textbox').fill('0000-00R0-0173');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('a letter of it is wrong');
  await page.getByRole('textbox').fill('');
  await page.keyboard.type('was dead, so wed');
  await page.keyboard.press('Enter');
  await expectRun(readSeed('WAS DEAD, SO WED', 0), 'typed');

  await visitor.open(null);
  await button(page, 'Seed').click();
  await button(page, 'Daily seed').click();
  const today = await page.evaluate(() => new Date().toISOString().slice(0, 10));
  await expectRun(dailyRecipe(today), 'daily');
});

/** The bot seldom passes her dare, so this tries seeds until the battle ends as it should. */
function lastBattle(spared, style, end) {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const descent = atBoss(atGate(2, seed, { hp: 9999, maxHp: 9999, spared }));
    const whole = recordBattle(descent, style, DIAGONAL.keys);
    if (whole.recorder.state.state.step.kind === end) return { descent, whole };
  }
  throw new Error(`The Seamstress’s battle never ends as ${end}`);
}

/** `npm run bench -- endings` plays the whole way there. */
test('the Seamstress’s battle leads to each ending, by whom the run spared', async ({ page }) => {
  const visitor = visit(page);
  for (const [ending, spared, dares] of [
    ['loose-ends', [], 0],
    ['needle', ['organist'], 0],
    ['whole-cloth', ['organist', 'minder'], 4],
  ]) {
    const style = { reactionSeconds: 0.05, dares };
    const { descent, whole } = lastBattle(spared, style, dares > 0 ? 'spared' : 'won');
    const isLate = ({ state }) =>
      state.tick >= whole.frames.length - 900 && state.step.kind === 'dodge';
    const { recorder } = recordBattle(descent, style, DIAGONAL.keys, isLate);
    const before = withCheckpoint(descent, checkpointOf(recorder, false));
    await visitor.open(before);
    await playLeg(page, keysPlayer(page), { ...whole, before, move: { kind: 'battle' } });
    await expectScreen(page, 'descent/result');
    await expect(page.locator('main')).toContainText(ENDING_NAMES[ending]);
    await expect.poll(async () => (await storedSave(page)).descent.endingsSeen).toEqual([ending]);
  }
});
