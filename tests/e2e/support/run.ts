// Run in a browser, on a stepped clock, so that a battle takes a moment.

import { RUN_SECTION } from '../../../game/run/progress/run-section';
import { NO_RANKS } from '../../../game/run/rules/upgrades';
import { choose, waitForGraphics } from '../../../tools/drive/game-page';
import {
  SEEDED_CLOCK_SCRIPT,
  TICK_MILLISECONDS,
  TICKS_PER_FRAME,
} from '../../../tools/drive/stepped-clock';
import { storageScript } from '../../../tools/drive/storage';
import { saveWith } from '../../support/saves';
import { expectScreen, webUrl } from './fixtures';

export const OFFER = {
  fighterId: 'sentry',
  choices: ['def', 'spd', 'special'],
  rerolls: 0,
  seed: 1,
  reward: { xp: 34, shards: 14, levels: 1 },
};

export const storedSave = (page) => page.evaluate(() => JSON.parse(localStorage['soulshift-save']));

/** Sentry wins in one turn without moving. Everyone else is as they began. */
export function mightySave(profile = {}, run = {}) {
  const upgrades = { sentry: { ...NO_RANKS, hp: 99, atk: 99 } };
  return saveWith({ upgrades, ...profile }, { run: { ...RUN_SECTION.fresh(), ...run } });
}

/** As far as the main menu. Once for each page. */
export async function openMenu(page, save, settings = {}) {
  const store = storageScript(save, { quality: 'low', ...settings });
  await page.addInitScript(`${SEEDED_CLOCK_SCRIPT} if (!localStorage['soulshift-save']) ${store}`);
  await page.goto(webUrl());
  await waitForGraphics(page);
  await page.keyboard.press('Space');
  await expectScreen(page, 'menu');
}

/** Stands still and strikes blindly until the battle is over. Gives "won" or "lost". */
export async function playOut(page) {
  await expectScreen(page, 'run/battle');
  return page.evaluate(async (frameMs) => {
    for (;;) {
      const { state, isOver } = window.probeSoulShift().play;
      if (isOver) return state.step.kind;
      if (['intro', 'lesson', 'aim'].includes(state.step.kind))
        for (const type of ['keydown', 'keyup'])
          dispatchEvent(new KeyboardEvent(type, { code: 'Space' }));
      window.stepFrame(frameMs);
      await Promise.resolve();
    }
  }, TICKS_PER_FRAME * TICK_MILLISECONDS);
}

export async function pauseAnd(page, ...names) {
  await page.keyboard.press('Escape');
  await choose(page, ...names);
}
