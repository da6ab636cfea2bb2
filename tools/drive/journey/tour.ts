// Journey's screens, and moments of real fights.

import type { Page } from '@playwright/test';
import { FORMS } from '../../../game/journey/content/forms';
import { freshSave, type Save } from '../../../game/profile/save';
import type { FightSession } from '../../../renderer/modes/journey/fight/fight-session';
import type { Settings } from '../../../renderer/platform/settings';
import { choose, probe, waitForGraphics, waitForScreen } from '../game-page';
import { advance, SEEDED_CLOCK_SCRIPT } from '../stepped-clock';
import { storageScript } from '../storage';
import type { Visit } from '../tour';
import { saveBefore } from './saves';

const SETTLING_TICKS = 50;

export async function fightOn(page: Page) {
  return (await probe(page)).play as ReturnType<FightSession['snapshot']>;
}

/** The clock's script must be in the page already. */
export async function enterJourney(
  page: Page,
  url: string,
  save: Save,
  settings: Partial<Settings>,
) {
  if (page.url() === 'about:blank') await page.goto(url);
  await page.evaluate(storageScript(save, settings));
  await page.goto(url);
  await waitForGraphics(page);
  await page.keyboard.press('Space');
  await choose(page, 'Realms', 'Journey');
  await page.locator('.journey').waitFor();
}

export async function setOut(page: Page): Promise<void> {
  await choose(page, 'Set out', 'Skip');
  await waitForScreen(page, 'journey/battle');
}

/** Skips whatever is being shown, and has allies Guard, until it is Aro's turn. */
export async function untilAro(page: Page): Promise<void> {
  for (;;) {
    const { isPlaying, outcome } = await fightOn(page);
    if (isPlaying) await choose(page, 'Skip');
    else if (outcome || (await page.locator('.j-order li').first().textContent()) === 'Aro') return;
    else await choose(page, 'Guard');
  }
}

export async function order(page: Page, ...names: string[]): Promise<void> {
  await untilAro(page);
  await choose(page, ...names);
  const target = page.locator('.j-card.target').first();
  if (await target.count()) await target.dispatchEvent('click');
}

interface Tour {
  readonly enter: (save: Save) => Promise<void>;
  /** Lets some ticks pass, and then visits. */
  readonly stop: (name: string, ticks?: number) => Promise<void>;
  readonly page: Page;
}

async function tourStory({ page, enter, stop }: Tour): Promise<void> {
  await enter(freshSave([]));
  await stop('intro');
  await page.locator('.j-line').dispatchEvent('click');
  await stop('intro-maren');
  await choose(page, 'Skip');
  await stop('map-first');
  await choose(page, 'Training');
  await stop('training-locked');
  await enter(saveBefore(4, { xp: 20_000 }));
  await choose(page, 'Set out');
  await stop('story');
  await choose(page, 'Skip');
  while (!(await fightOn(page)).outcome) {
    await untilAro(page);
    const canFire = (await fightOn(page)).units[0].ki >= 40;
    await order(page, ...(canFire ? ['Skill', 'Tide Cannon'] : ['Charge']));
    if (canFire && !(await fightOn(page)).outcome) await order(page, 'Attack');
  }
  await untilAro(page);
  await stop('reward');
  await choose(page, 'Continue', 'Skip');
  await stop('news-stone');
  await choose(page, 'Continue');
  await stop('news-form');
}

async function tourTabs({ page, enter, stop }: Tour): Promise<void> {
  await enter(saveBefore(14, { coin: 400 }));
  await stop('map');
  for (const tab of ['Training', 'Shop', 'Team']) {
    await choose(page, tab);
    await stop(tab.toLowerCase());
  }
  await page.getByRole('option', { name: /^Kessa/ }).dispatchEvent('click');
  await stop('team-ally');
}

async function tourFight({ page, enter, stop }: Tour): Promise<void> {
  await enter(saveBefore(22, { team: ['pim', 'kessa'] }));
  await setOut(page);
  await untilAro(page);
  await stop('battle');
  await choose(page, 'Skill');
  await stop('skills', 1);
  await choose(page, 'Skipping Stone');
  await stop('target', 1);
  await choose(page, 'Back', 'Back', 'Log');
  await stop('log', 1);
  await choose(page, 'Close');
  while (!(await fightOn(page)).outcome) await order(page, 'Guard');
  await untilAro(page);
  await stop('defeat');
}

async function tourMoments({ page, enter, stop }: Tour): Promise<void> {
  await enter(saveBefore(6, { team: ['pim', 'hob'] }));
  await setOut(page);
  await order(page, 'Skill', 'Tide Cannon');
  await stop('beam-gathering', 44);
  await stop('beam', 34);
  await order(page, 'Attack');
  await stop('strike', 36);

  await enter(saveBefore(16, { team: ['ampa', 'hob'] }));
  await setOut(page);
  for (const names of [['Skill', 'Gathered Sun'], ['Feed'], ['Feed']]) await order(page, ...names);
  await untilAro(page);
  await stop('sun', 100);
  await order(page, 'Throw');
  await stop('sun-falling', 62);
  await stop('sun-landing', 38);

  await enter(saveBefore(24, { team: ['kessa', 'hob'] }));
  await setOut(page);
  await untilAro(page);
  await stop('last-battle');
}

/** Each form, in a fight of the saga that follows its winning. */
async function tourForms({ page, enter, stop }: Tour): Promise<void> {
  const stages = [7, 10, 13, 15, 18, 23];
  for (const [index, { id, name }] of FORMS.entries()) {
    await enter(saveBefore(stages[index]));
    await setOut(page);
    await order(page, 'Transform', name);
    await stop(`form-${id}`, 96);
  }
}

const JOURNEY_TOURS = {
  story: tourStory,
  tabs: tourTabs,
  fight: tourFight,
  moments: tourMoments,
  forms: tourForms,
};

export function tourJourney(
  names: readonly (keyof typeof JOURNEY_TOURS)[],
  settings: Partial<Settings> = { quality: 'high' },
) {
  return async (page: Page, url: string, visit: Visit) => {
    await page.addInitScript(SEEDED_CLOCK_SCRIPT);
    const enter = (save: Save) => enterJourney(page, url, save, settings);
    const stop = async (name: string, ticks = SETTLING_TICKS) => {
      await advance(page, ticks);
      await visit(name);
    };
    for (const name of names) await JOURNEY_TOURS[name]({ page, enter, stop });
  };
}
