import { readFileSync } from 'node:fs';
import { choose } from '../../../tools/drive/game-page';
import { mash } from '../../../tools/drive/hasty';
import { byEachDevice, expectNoQuestion, expectQuestion, test } from '../support/double-press';
import { button, expect, expectScreen } from '../support/fixtures';
import { mightySave, openMenu, storedSave } from '../support/run';

const PATTERN = readFileSync('renderer/modes/run/workshop/examples/fountain.xml');

const storedSettings = (page) =>
  page.evaluate(() => JSON.parse(localStorage['soulshift-settings']));
const expectShards = (page, count) =>
  expect.poll(async () => (await storedSave(page)).profile.shards).toBe(count);

async function openTab(page, name) {
  await choose(page, 'Settings');
  await page.getByRole('tab', { name }).dispatchEvent('click');
}

async function pickFiles(page, hand, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), hand.once('Import')]);
  await chooser.setFiles(files.map((file) => ({ ...file, mimeType: 'text/plain' })));
}

byEachDevice(() => {
  test('Reset Save, and restoring its copy', async ({ page, hand }) => {
    await openMenu(page, mightySave({ shards: 77 }));
    await choose(page, 'Reset Save');
    const answer = await hand.boxOf('Reset$');
    await choose(page, 'Cancel');
    await hand.twice('Reset Save', answer);
    await expectQuestion(page, 'Reset your save?');
    await hand.twice('Reset$');
    await expectNoQuestion(page);
    await expectScreen(page, 'menu');
    await expectShards(page, 0);

    await openTab(page, 'Save');
    await hand.twice('Before a reset');
    await expectQuestion(page, 'Replace your progress?');
    await hand.twice('Restore');
    await expectQuestion(page, 'Save restored');
    await expectShards(page, 77);
  });

  test('Import’s Replace', async ({ page, hand }) => {
    await openMenu(page, mightySave({ shards: 77 }));
    await openTab(page, 'Save');
    const buffer = Buffer.from(JSON.stringify(mightySave({ shards: 5 })));
    await pickFiles(page, hand, [{ name: 'save.json', buffer }]);
    await expectQuestion(page, 'Replace your progress?');
    await hand.twice('Replace');
    await expectQuestion(page, 'Save imported');
    await hand.twice('OK');
    await expectNoQuestion(page);
    await expectShards(page, 5);
  });

  test('rebinding, resetting bindings and forgetting a pad', async ({ page, hand }) => {
    const layout = { south: 'button:6' };
    const kept = { 'menu.settings': ['KeyP'] };
    await openMenu(page, mightySave(), {
      keyBindings: { ...kept, 'run.act': ['KeyJ'] },
      padLayouts: { One: layout, Two: layout },
    });
    await openTab(page, 'Gamepad');
    await hand.twice('Set up again');
    expect.soft(Object.keys((await storedSettings(page)).padLayouts)).toEqual(['Two']);

    await page.getByRole('tab', { name: 'Keyboard' }).dispatchEvent('click');
    await hand.twice('Reset keys for Run');
    expect((await storedSettings(page)).keyBindings).toEqual(kept);

    // Storm takes the mouse's buttons as keys.
    await choose(page, 'Raise Controls');
    await hand.twice('Storm, Up, slot 2');
    await expectQuestion(page, 'Storm: Up');
    await page.keyboard.press('KeyS');
    await hand.twice('Swap');
    await expectNoQuestion(page);
    expect((await storedSettings(page)).keyBindings).toEqual({
      ...kept,
      'storm.up': ['KeyW', 'KeyS'],
      'storm.down': ['ArrowUp', 'ArrowDown'],
    });
  });

  test('the Workshop’s Remove', async ({ page, hand }) => {
    await openMenu(page, mightySave());
    await choose(page, 'Workshop', 'Patterns');
    await pickFiles(page, hand, [
      { name: 'mine-a.xml', buffer: PATTERN },
      { name: 'mine-b.xml', buffer: Buffer.concat([PATTERN, Buffer.from('\n')]) },
    ]);
    await choose(page, 'OK', 'mine-a');
    await hand.twice('Remove');
    await expectQuestion(page, /^Remove mine-a/);
    await hand.twice('Remove');
    await expectScreen(page, 'workshop/patterns');
    await expect(button(page, /^mine-/)).toHaveText([/^mine-b/]);
  });
});

test('a double Confirm in Settings does not dismiss the notice that it opens', async ({ page }) => {
  await openMenu(page, mightySave());
  await openTab(page, 'Save');
  await button(page, /^Export save/).focus();
  await mash(page, 'Space', 2, 250);
  await expectQuestion(page, 'Exported');
});
