import { hashData } from '../../../game/core/hash';
import { DUEL_ACTIONS } from '../../../renderer/modes/duel/input/controls';
import { fightOf, rehearseWin } from '../../../tools/drive/duel/perform';
import { waitForGraphics } from '../../../tools/drive/game-page';
import { BLIND_CLOCK_SCRIPT } from '../../../tools/drive/stepped-clock';
import { DEVICES } from './devices';
import { button, expect, expectCalm, expectScreen } from './fixtures';

/** Near each other on the pad's keyboard. */
const NAMES = { keyboard: "<b>O'Brien</b>", gamepad: 'Wes' };
const PASSWORD = 'qwewqwew';

export const field = (page, label) => page.getByLabel(label, { exact: true });
const option = (page, name) => page.getByRole('option', { name });

/** With no `submit`, the fighter is signed in already. */
async function signIn(page, kind, entry, submit) {
  await waitForGraphics(page);
  await page.addInitScript(BLIND_CLOCK_SCRIPT);
  await page.reload();
  await waitForGraphics(page);
  const device = await DEVICES[kind](page, DUEL_ACTIONS);
  await device.confirm();
  await device.pick('Realms', 'Duel');
  await expectScreen(page, 'duel/landing');
  await device.pick(entry);
  if (submit) {
    await device.type(field(page, 'Name'), NAMES[kind]);
    await device.type(field(page, 'Password'), PASSWORD);
    await device.pick(submit);
  }
  await expectScreen(page, 'duel/fight');
  await expect(page.locator('.duel-masthead strong')).toHaveText(NAMES[kind]);
  return device;
}

async function expectKept(page) {
  await expect(option(page, 'Helm: Straw Brim, level 2')).toBeVisible();
  await expect(page.locator('.duel-masthead')).toContainText(/60\s*Marks/);
}

async function winAndSpend(page, kind) {
  const device = await signIn(page, kind, 'Enter the Arena', 'Create fighter');
  await device.pick('Begin the fight');
  const { recording, performance } = await rehearseWin(page, device.hand);
  await expect(page.locator('.duel-side.player h2')).toHaveText(NAMES[kind]);
  await performance.playTo();
  expect(hashData((await fightOf(page)).state)).toBe(recording.hash);
  await expect(page.locator('.duel-outcome h2')).toHaveText('Victory');
  await expectCalm(page);
  await device.pick('Loadout');
  await expect(page.locator('.duel-item h2')).toHaveText('Straw Brim');
  await device.pick(option(page, /^Helm/).first(), option(page, /^Straw Brim/), 'Equip');
  await expect(button(page, 'Take off')).toBeVisible();
  await device.pick('Upgrade');

  await expectKept(page);
}

async function comeBack(page, kind) {
  const isDesktop = page.url().startsWith('app:');
  const device = await signIn(page, kind, 'Continue Fight', !isDesktop && 'Resume fighter');
  await expect(page.locator('.duel-history')).toContainText('Won against Doorkeeper Obb');
  await expect(page.locator('.profile')).toContainText('Shards 10');
  await device.pick('Loadout');

  await expectKept(page);
}

/** Sign Up, a win, equip, upgrade, quit and come back. `start` gives a page, and a way to quit. */
export async function goThroughDuel(kind, start) {
  for (const visit of [winAndSpend, comeBack]) {
    const { page, quit } = await start();
    try {
      await visit(page, kind);
    } finally {
      await quit();
    }
  }
}
