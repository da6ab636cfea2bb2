import type { Page } from '@playwright/test';
import type { Save } from '../../../game/profile/save';
import type { MatchSetup } from '../../../game/storm/match';
import type { Settings } from '../../../renderer/platform/settings';
import type { FightSession } from '../../../renderer/storm/fight/fight-session';
import { probe } from '../game-page';
import { STEPPED_CLOCK_SCRIPT } from '../stepped-clock';

/** Before the page loads: a stepped clock, no pixels, and a seed that `setSeed` can change. */
export const STORM_PAGE_SCRIPT = `${STEPPED_CLOCK_SCRIPT}
  window.isBlind = true;
  crypto.getRandomValues = (array) => array.fill(window.seed ?? 1);`;

export function storageScript(save: Save, settings: Partial<Settings>): string {
  const stored = {
    'soulshift-save': JSON.stringify(save),
    'soulshift-settings': JSON.stringify(settings),
  };
  return `Object.assign(localStorage, ${JSON.stringify(stored)});`;
}

export async function setSeed(page: Page, { seed }: MatchSetup): Promise<void> {
  await page.evaluate(`window.seed = ${seed}`);
}

export async function fightOf(page: Page) {
  return (await probe(page)).play as ReturnType<FightSession['snapshot']>;
}
