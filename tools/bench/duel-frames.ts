import type { Page } from '@playwright/test';
import { TIERS } from '../../renderer/engine/graphics/quality';
import { fightOf } from '../drive/duel/perform';
import { fillForm } from '../drive/duel/tour';
import { choose, waitForScreen, waitFrames } from '../drive/game-page';
import { advance, BLIND_CLOCK_SCRIPT } from '../drive/stepped-clock';
import type { Measurement } from '../support/report';
import { QUARTER_FRAME_MS, sample } from './frames';
import { atRealms, frameRatio, scriptMilliseconds } from './realms';

const PRESS_GAP_MS = 120;

/** The first fight of the story, with the player pressing in and striking all the while. */
async function inFight<Figure>(
  page: Page,
  wait: () => Promise<void>,
  measure: (page: Page) => Promise<Figure>,
): Promise<Figure> {
  await choose(page, 'Duel', 'Enter the Arena');
  await fillForm(page, 'Bench', 'correct horse');
  await choose(page, 'Create fighter');
  await page.locator('.duel-masthead strong').waitFor();
  await choose(page, 'Begin the fight');
  await waitForScreen(page, 'duel/bout');
  while ((await fightOf(page)).state.phase === 'intro') await wait();
  await page.keyboard.down('KeyD');
  const presses = setInterval(() => void page.keyboard.press('KeyJ'), PRESS_GAP_MS);
  const figure = await measure(page);
  clearInterval(presses);
  const { phase, duellists } = (await fightOf(page)).state;
  if (phase === 'over' || duellists.every(({ health }) => health === 100))
    throw new Error('The sample was not of a fight');
  return figure;
}

export async function measureDuelFrames(): Promise<Measurement[]> {
  const ratio = await atRealms({ quality: 'low' }, '', async (page) =>
    frameRatio(page, await inFight(page, () => waitFrames(page), sample)),
  );
  const measurements: Measurement[] = [{ name: 'Duel frame ratio', ...ratio, atLeast: 0.4 }];
  for (const quality of TIERS) {
    const value = await atRealms({ quality }, BLIND_CLOCK_SCRIPT, (page) =>
      inFight(page, () => advance(page, 20), scriptMilliseconds),
    );
    measurements.push({
      name: `Duel script ms a frame, ${quality}`,
      value,
      atMost: QUARTER_FRAME_MS,
    });
  }
  return measurements;
}
