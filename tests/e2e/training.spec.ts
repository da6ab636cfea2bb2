import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { keyboardController, PAD_BUTTON, ScriptedPad } from '../../tools/drive/controllers';
import { fight } from '../../tools/drive/fight';
import { fightOf, waitFrames } from '../../tools/drive/game-page';
import { mash } from '../../tools/drive/hasty';
import { hurry } from '../../tools/drive/stepped-clock';
import { sealed } from '../../tools/support/forged-replays';
import { fixture, saveWith } from '../support/saves';
import {
  button,
  expect,
  expectCalm,
  expectScreen,
  pressKeys,
  SAVE_FILE,
  test,
} from './support/fixtures';

async function openTraining(page, activity) {
  await page.keyboard.press('Space');
  await button(page, /^Training/).click();
  await button(page, activity).click();
}

test('an Endless battle is recorded, verifies on the command line, and is watched by pad', async ({
  launch,
  data,
}) => {
  data.write(SAVE_FILE, saveWith({ upgrades: { sentry: { atk: 70 } } }));
  const { page } = await launch();
  await openTraining(page, /^Endless/);
  await fight(page, keyboardController(page));
  await page.keyboard.press('Space');
  await expect(page.getByText('Endless • Foe 2')).toBeVisible();
  await pressKeys(page, 'Escape', 'ArrowLeft', 'Space', 'ArrowRight', 'Space');
  await expect(button(page, /^Endless/)).toContainText('Most beaten 1');
  const verdict = spawnSync(
    'npm',
    ['run', '-s', 'replay', '--', join(data.path, 'replays/soulshift-replay-1.json')],
    { encoding: 'utf8' },
  );
  expect([verdict.status, verdict.stdout]).toEqual([
    0,
    expect.stringMatching(/^Verified: Sentry won/),
  ]);

  const pad = new ScriptedPad(page);
  const press = async (...names) => {
    for (const name of names) await pad.press(PAD_BUTTON[name]);
  };
  const position = async () => Number(await page.getByRole('slider').inputValue());
  await pad.plugIn();
  await press('down', 'down', 'south');
  await expect(button(page, /^Sentry vs/)).toBeVisible();
  await press('down', 'south', 'south');
  await expectScreen(page, 'run/replay');
  await press('south');
  const paused = await position();
  await press('right');
  expect(await position()).toBe(paused + 120);
  await press('up', 'up', 'south');
  await expect(button(page, 'Speed ×4')).toBeVisible();
  await expect(page.getByText('Victory')).toBeVisible();
  await press('east');
  await expectScreen(page, 'run/replays');
});

test('a replay is imported; a truncated, edited or oversized one says why not', async ({
  launch,
  data,
}) => {
  const golden = fixture('golden/blade.json');
  const edited = golden.replace('"difficulty":4,"playerId"', '"difficulty":1,"playerId"');
  const { app, page } = await launch();
  await app.evaluate(
    ({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    },
    join(data.path, 'picked.json'),
  );
  await openTraining(page, /^Replays/);
  for (const [content, message] of [
    [golden.slice(0, 900), 'cut short'],
    [edited, 'do not match its checksum'],
    [sealed(JSON.parse(edited)), 'first differs from its record by tick 60'],
    [golden + ' '.repeat(6e6), 'limit of 5 MB'],
    [golden, 'it is verified'],
  ]) {
    data.write('picked.json', content);
    await button(page, /^Import/).click();
    await expect(page.getByRole('dialog')).toContainText(message);
    await button(page, /^OK/).click();
  }
  await expect(button(page, / vs /)).toHaveCount(1);
});

test('the Last Shift opens at level 12, and leads through four shifts to the ending', async ({
  launch,
  data,
}) => {
  data.write(SAVE_FILE, saveWith({ level: 12, upgrades: { sentry: { hp: 99 } } }));
  const save = data.json(SAVE_FILE);
  save.profile.upgrades.sentry.atk = 99;
  data.write(SAVE_FILE, save);
  const { page } = await launch();
  await page.keyboard.press('Space');
  for (const name of [/^Last Shift/, /^Bonecraft/]) await button(page, name).click();
  await pressKeys(page, ...Array(11).fill('ArrowLeft'), 'Space');
  await hurry(page, 4);
  expect((await fight(page, keyboardController(page))).state.step.kind).toBe('won');
  await page.keyboard.press('Space');
  for (const title of ['The seam', 'The shift', 'The morning', 'Credits']) {
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await expectCalm(page);
    await page.keyboard.press('Space');
  }
  await expectScreen(page, 'run/upgrade');
  expect(data.json(SAVE_FILE).run).toMatchObject({
    shiftsMet: ['weight', 'rails', 'guard', 'twin'],
    bests: { 'last-shift': { value: 7 } },
  });

  // Presses that keep coming are taken for leftovers from the fight, and choose nothing.
  await page.keyboard.press('Escape');
  await button(page, /^Play/).focus();
  await mash(page, 'Space', 8);
  await expectScreen(page, 'run/upgrade');
});

test('a held Esc stays paused, and the focus survives Settings and chained dialogs', async ({
  launch,
}) => {
  const { page } = await launch();
  await openTraining(page, /^Daily/);
  expect((await fightOf(page)).setup.difficulty).toBe(6);
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Escape');
  await page.keyboard.up('Escape');
  await waitFrames(page);
  await expect(button(page, 'Resume')).toBeFocused();
  await pressKeys(page, 'ArrowRight', 'Space');
  await expect(page.getByRole('tab', { name: 'General' })).toBeFocused();

  await page.getByRole('tab', { name: 'Keyboard' }).click();
  const slot = button(page, /^Run, Pause, slot 1/);
  await slot.click();
  await pressKeys(page, 'KeyW', 'Space');
  await expect(slot).toBeFocused();
  await pressKeys(page, 'Space', 'KeyP', 'Escape');
  await expect(button(page, 'Resume')).toBeFocused();
  await page.keyboard.press('KeyP');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
