// Duel's five pages, with a fighter who has a few fights behind them.

import { randomInt } from 'node:crypto';
import type { Page } from '@playwright/test';
import { CHAPTERS } from '../../../game/duel/content/chapters';
import type { Settings } from '../../../renderer/platform/settings';
import { waitForScreen, waitForStage } from '../game-page';
import { advance, STEPPED_CLOCK_SCRIPT } from '../stepped-clock';
import { choose } from '../storm/menus';
import type { Visit } from '../tour';
import { Veteran } from './veteran';

/** Before the page loads: a stepped clock, and no pixels. */
export const DUEL_PAGE_SCRIPT = `${STEPPED_CLOCK_SCRIPT} window.isBlind = true;`;

const PASSWORD = 'a long way up';
/** Long enough for cloth to fall and the light to come up. */
const SETTLING_TICKS = 24;

/** As far as Realms. The settings only apply to a browser that has none yet. */
export async function openRealms(page: Page, url: string, settings: Partial<Settings>) {
  const stored = JSON.stringify(JSON.stringify(settings));
  await page.addInitScript(`${DUEL_PAGE_SCRIPT} localStorage['soulshift-settings'] ??= ${stored};`);
  await page.goto(url);
  await waitForStage(page);
  await page.keyboard.press('Space');
  await choose(page, 'Realms');
}

export async function fillForm(page: Page, name: string, password: string): Promise<void> {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Password', { exact: true }).fill(password);
}

async function seasonFighter(page: Page, url: string, name: string): Promise<void> {
  const veteran = new Veteran(page.request, url);
  const [first, second, third] = CHAPTERS[0].fights;
  await veteran.signUp({ name, password: PASSWORD });
  await veteran.fight(first.id, 'win');
  await veteran.fight(second.id, 'concede');
  await veteran.fight(second.id, 'win');
  await veteran.fight(third.id, 'win');
  for (const level of [2, 3, 4])
    await veteran.post('loadout/upgrade', { itemId: 'pilgrims-edge', level });
  await veteran.post('loadout/upgrade', { itemId: 'road-wraps', level: 2 });
}

/** `url` must be a Duel server's. */
export async function tourDuelPages(
  page: Page,
  url: string,
  visit: Visit,
  settings: Partial<Settings> = { quality: 'high' },
): Promise<void> {
  // Names are unique on a server, which several tours may share.
  const name = `Kestrel ${randomInt(100, 1000)}`;
  const stopAt = async (stop: string, selector: string) => {
    await page.locator(selector).first().waitFor();
    await page.evaluate((wanted) => {
      const top = document.querySelector<HTMLElement>(wanted)?.closest('section')?.offsetTop ?? 0;
      document.querySelector('.duel-page')?.scrollTo({ top: top - 100, behavior: 'instant' });
    }, selector);
    await advance(page, SETTLING_TICKS);
    await visit(stop);
  };
  const pickOption = (label: RegExp) =>
    page.getByRole('option', { name: label }).first().dispatchEvent('click');

  await seasonFighter(page, url, name);
  await openRealms(page, url, settings);
  await choose(page, 'Duel');
  await stopAt('landing', '.duel-landing');
  await stopAt('landing-schools', '.duel-schools');
  await stopAt('landing-shadow', '.duel-tallies');

  await choose(page, 'Enter the Arena');
  await waitForScreen(page, 'duel/sign-up');
  await fillForm(page, name, PASSWORD);
  await choose(page, 'Create fighter');
  await stopAt('sign-up', '[aria-invalid="true"]');
  await choose(page, 'Log in instead');
  await stopAt('login', '.duel-account.login');
  await fillForm(page, name, PASSWORD);
  await choose(page, 'Resume fighter');

  await stopAt('fight', '.duel-masthead strong');
  await pickOption(/^Boss/);
  await stopAt('fight-locked', '.duel-fight');
  await pickOption(/^Side fight/);
  await stopAt('fight-side', '.duel-fight');
  await stopAt('history', '.duel-history');

  await choose(page, 'Loadout');
  await stopAt('loadout-empty-slot', '.duel-loadout');
  await pickOption(/^Weapon/);
  await stopAt('loadout', '.duel-loadout');
  await pickOption(/^Low Moon/);
  await stopAt('loadout-unforged', '.duel-loadout');
  await stopAt('sets', '.duel-sets');
}
