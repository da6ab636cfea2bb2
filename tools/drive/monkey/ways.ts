// Ways into each part of the game from the menu, and out again from anywhere.

import type { Locator, Page } from '@playwright/test';
import { ACCOUNT } from '../../support/bridge-sign-up';
import { waitOutHold } from '../descent/play';
import { fillForm } from '../duel/tour';
import { waitForGuard } from '../patience';
import { advance } from '../stepped-clock';

/** Buttons by the start of their names, or by selector. One that is not on offer is passed over. */
export type Way = readonly (string | { readonly selector: string })[];

export const WAYS_IN = {
  run: ['Play', 'Bonecraft', 'Sentry'],
  descent: ['Descent'],
  descentFight: ['Descent', 'Descend', { selector: '.map-node[aria-disabled="false"]' }],
  training: ['Training'],
  practice: ['Training', 'Practice'],
  replays: ['Training', 'Replays'],
  storm: ['Realms', 'Storm', 'Begin'],
  stormDuel: ['Realms', 'Storm', 'Begin', 'One on one', 'Castle', 'Blue', 'Ren', 'Suzu', 'Easy'],
  stormBattle: ['Realms', 'Storm', 'Begin', 'Battle', 'Castle', 'Blue'],
  duel: ['Realms', 'Duel'],
  duelLoadout: ['Realms', 'Duel', 'Login', 'Resume fighter', 'Loadout'],
  duelFight: ['Realms', 'Duel', 'Login', 'Resume fighter', 'Fight', 'Begin the fight'],
  journey: ['Realms', 'Journey'],
  journeyFight: ['Realms', 'Journey', 'Set out', 'Skip'],
  patterns: ['Workshop', 'Patterns'],
  characters: ['Workshop', 'Characters'],
  settings: ['Settings'],
};

const WAIT_FOR_BUTTON_MS = 1500;
const WAIT_FOR_SERVER_MS = 10_000;
const MOST_STEPS_OUT = 80;
const LEAVING = /^(Give up|Leave|Concede|Skip to the end|Back to the map)/;

export function screenOf(page: Page): Promise<string> {
  return page.evaluate(() => document.body.dataset.screen ?? '');
}

/** Gives Duel's server time to answer. If it refuses, the way goes on from wherever that leaves it. */
async function settle(locator: Locator, state: 'visible' | 'detached'): Promise<void> {
  await locator.waitFor({ state, timeout: WAIT_FOR_SERVER_MS }).catch(() => {});
}

export async function goIn(page: Page, way: Way): Promise<void> {
  for (const name of way) {
    const button = (
      typeof name === 'string'
        ? page.getByRole('button', { name: new RegExp(`^${name}`, 'i') })
        : page.locator(name.selector)
    ).first();
    const isThere = await button.waitFor({ timeout: WAIT_FOR_BUTTON_MS }).then(
      () => true,
      () => false,
    );
    if (!isThere) continue;
    if (name === 'Resume fighter') await fillForm(page, ACCOUNT.name, ACCOUNT.password);
    if (name === 'Begin the fight') await settle(page.locator('.duel-masthead strong'), 'visible');
    await waitOutHold(page);
    await button.dispatchEvent('click');
    if (name === 'Resume fighter') await settle(button, 'detached');
    await advance(page, 1);
    // A Realm's buttons come only once it has opened, which can take longer than they are waited for.
    await page.locator('.busy, progress').first().waitFor({ state: 'detached' });
  }
}

/** From the menu. A server that the monkey has named would shut it out of Duel for good. */
export async function useOwnServer(page: Page): Promise<void> {
  await goIn(page, ['Settings']);
  await page.getByLabel('Duel server').fill('');
  await goIn(page, ['Back']);
}

/**
 * Answers dialogs by their buttons, and leaves screens by keys alone: Back, and where that does
 * nothing, Confirm. `keysFor` gives those that are bound now. Says whether it reached the menu.
 */
export async function goOut(
  page: Page,
  keysFor: (screen: string) => { back: string; confirm: string },
): Promise<boolean> {
  const dialog = page.locator('dialog[open]').last();
  for (let step = 0; step < MOST_STEPS_OUT; step++) {
    const screen = await screenOf(page);
    const { back, confirm } = keysFor(screen);
    await waitForGuard(page, 'back');
    if (await dialog.count()) {
      const leaving = dialog.getByRole('button', { name: LEAVING });
      const choice = (await leaving.count()) ? leaving : dialog.locator('.dialog-choices button');
      if (await choice.count()) await choice.first().dispatchEvent('click');
      else await page.keyboard.press(back);
    } else if (screen === 'menu') return true;
    else {
      await page.keyboard.press(back);
      await advance(page, 4);
      if ((await screenOf(page)) !== screen || (await dialog.count()) || step % 2 === 0) continue;
      await waitForGuard(page, 'confirm');
      await page.keyboard.press(confirm);
    }
    await advance(page, 30);
  }
  return false;
}
