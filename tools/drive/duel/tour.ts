// Duel's five pages, a fight and the dojo, with a fighter who has a few fights behind them.

import { randomInt } from 'node:crypto';
import type { Page } from '@playwright/test';
import { CHAPTERS } from '../../../game/duel/content/story/chapters';
import { createFight } from '../../../game/duel/simulation/create-fight';
import { stepFight } from '../../../game/duel/simulation/step-fight';
import { DUEL_ACTIONS } from '../../../renderer/modes/duel/input/controls';
import type { Settings } from '../../../renderer/platform/settings';
import { choose, waitForGraphics, waitForScreen } from '../game-page';
import { onKeys } from '../perform';
import { advance, BLIND_CLOCK_SCRIPT } from '../stepped-clock';
import type { Visit } from '../tour';
import { rehearseWin } from './perform';
import type { Recording } from './recording';
import { Veteran } from './veteran';

const PASSWORD = 'a long way up';
/** Long enough for cloth to fall and the light to come up. */
const SETTLING_TICKS = 24;

/** As far as Realms. The settings only apply to a browser that has none yet. */
export async function openRealms(page: Page, url: string, settings: Partial<Settings>) {
  const stored = JSON.stringify(JSON.stringify(settings));
  await page.addInitScript(
    `${BLIND_CLOCK_SCRIPT} localStorage['soulshift-settings'] ??= ${stored};`,
  );
  await page.goto(url);
  await waitForGraphics(page);
  await page.keyboard.press('Space');
  await choose(page, 'Realms');
}

/** The tick, by name, just after each thing that is worth a picture first happens. */
function momentsOf({ fight: { setup }, frames }: Recording): Record<string, number> {
  const fight = createFight(setup);
  const moments: Record<string, number> = {};
  for (const frame of frames) {
    for (const event of stepFight(fight, frame)) {
      const { kind } = event;
      if (kind === 'hit' && event.source === 'weapon' && fight.fighters[event.attackerId].run > 1)
        moments.hit ??= fight.tick + 4;
      if (kind === 'swung' && event.technique.source === 'shadow' && event.fighterId === 0)
        moments.shadow ??= fight.tick + event.technique.move.startUp + 4;
      if (kind === 'roundEnded') moments['last-blow'] ??= fight.tick + 14;
    }
  }
  return moments;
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
  await choose(page, 'Lost password');
  await stopAt('recover', '[name="recoveryCode"]');
  await choose(page, 'Log in instead');
  await page.locator('[autocomplete="current-password"]').waitFor();
  await fillForm(page, name, PASSWORD);
  await choose(page, 'Resume fighter');
  await page.locator('.duel-notice code').waitFor();
  await stopAt('recovery-code', '.duel-masthead strong');
  await choose(page, 'I have noted it');
  await page.locator('.duel-notice').waitFor({ state: 'detached' });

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

/** From any signed-in page: a fight as it is really played, and then the dojo. */
export async function tourDuelFight(page: Page, visit: Visit): Promise<void> {
  const hand = onKeys(page, DUEL_ACTIONS);
  await choose(page, 'Fight');
  await page.locator('.duel-masthead strong').waitFor();
  await choose(page, 'Begin the fight');
  const { recording, performance } = await rehearseWin(page, hand);
  const stops = {
    'round-begins': 60,
    ...momentsOf(recording),
    outcome: recording.frames.length + 20,
  };
  for (const [name, tick] of Object.entries(stops).sort(([, a], [, b]) => a - b)) {
    await performance.playTo(tick - SETTLING_TICKS);
    await performance.playTo(tick, 1);
    if (name === 'outcome') await page.locator('.duel-outcome.won').waitFor();
    await visit(name);
    if (name !== 'hit') continue;
    await page.keyboard.press('Escape');
    await choose(page, 'Give up');
    await visit('give-up');
    await choose(page, 'Cancel', 'Resume');
  }

  await choose(page, 'Next fight');
  await page.locator('.duel-masthead strong').waitFor();
  await choose(page, 'Dojo');
  await waitForScreen(page, 'duel/dojo');
  await page.keyboard.press('Escape');
  await page.getByRole('switch', { name: 'Hitboxes' }).dispatchEvent('click');
  await advance(page, SETTLING_TICKS);
  await visit('dojo-menu');
  await page.locator('.duel-move').first().dispatchEvent('click');
  await advance(page, 16);
  await visit('dojo');
}
