import type { Page } from '@playwright/test';
import { fightOf } from '../drive/duel/perform';
import { fillForm } from '../drive/duel/tour';
import { choose, waitForScreen, waitFrames } from '../drive/game-page';
import type { Measurement } from '../support/report';
import { QUARTER_FRAME_MS, sample } from './frames';
import { atRealms, frameRatio } from './realms';

const PRESS_GAP_MS = 120;
const SCRIPT_FRAMES = 120;

/** The first fight of the story, with the player pressing in and striking all the while. */
async function sampleFight(page: Page) {
  await choose(page, 'Duel', 'Enter the Arena');
  await fillForm(page, 'Bench', 'correct horse');
  await choose(page, 'Create fighter');
  await page.locator('.duel-masthead strong').waitFor();
  await choose(page, 'Begin the fight');
  await waitForScreen(page, 'duel/bout');
  while ((await fightOf(page)).state.phase === 'intro') await waitFrames(page);
  await page.keyboard.down('KeyD');
  const presses = setInterval(() => void page.keyboard.press('KeyJ'), PRESS_GAP_MS);
  const figures = await sample(page);
  const loopMilliseconds = await page.evaluate(async (frames) => {
    let sum = 0;
    for (let frame = 0; frame < frames; frame++) {
      await new Promise(requestAnimationFrame);
      sum += window.probeSoulShift?.().scriptMilliseconds ?? Number.NaN;
    }
    return sum / frames;
  }, SCRIPT_FRAMES);
  clearInterval(presses);
  const { phase, duellists } = (await fightOf(page)).state;
  if (phase === 'over' || duellists.every(({ health }) => health === 100))
    throw new Error('The sample was not of a fight');
  return { ...figures, loopMilliseconds };
}

export async function measureDuelFrames(): Promise<Measurement[]> {
  const low = await atRealms({ quality: 'low' }, '', async (page) => {
    const fight = await sampleFight(page);
    return { ...fight, ratio: await frameRatio(page, fight) };
  });
  return [
    { name: 'Duel frame ratio', ...low.ratio, atLeast: 0.4 },
    {
      name: 'Duel script ms a frame',
      value: low.loopMilliseconds,
      atMost: QUARTER_FRAME_MS,
      detail: `${low.script.toFixed(1)} with layout and the GL calls`,
    },
  ];
}
