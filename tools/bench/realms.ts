import type { Page } from '@playwright/test';
import type { Save } from '../../game/profile/save';
import type { Settings } from '../../renderer/platform/settings';
import { bundleForPage } from '../drive/bundle';
import { choose, waitForGraphics } from '../drive/game-page';
import { launchElectron } from '../drive/launch';
import { makePatient } from '../drive/patience';
import { TICK_MILLISECONDS } from '../drive/stepped-clock';
import { withFolder } from '../support/data-folder';
import { sample } from './frames';

const SCRIPT_FRAMES = 600;

/** Opens the real game at the Realms screen. `script` runs before it loads. */
export function atRealms<Result>(
  settings: Partial<Settings>,
  script: string,
  use: (page: Page) => Promise<Result>,
  save?: Save,
): Promise<Result> {
  const files = { 'settings.json': settings, ...(save && { 'saves/soulshift-save.json': save }) };
  return withFolder(files, async (folder) => {
    const app = await launchElectron(folder);
    try {
      const page = makePatient(await app.firstWindow());
      await page.addInitScript(script);
      await page.reload();
      await waitForGraphics(page);
      await page.keyboard.press('Space');
      await choose(page, 'Realms');
      return await use(page);
    } finally {
      await app.close();
    }
  });
}

/** Leaves the game, and makes a call into one of this folder's page scripts. */
export async function inBlankPage<Result>(
  page: Page,
  script: string,
  call: string,
): Promise<Result> {
  await page.goto('about:blank');
  await page.evaluate(await bundleForPage(`tools/bench/${script}.ts`, 'scenes'));
  return page.evaluate<Result>(`scenes.${call}`);
}

/** The mean script time of the next frames, of one tick each. The page must be on a stepped clock. */
export function scriptMilliseconds(page: Page): Promise<number> {
  return page.evaluate<number>(`(async () => {
    let sum = 0;
    for (let frame = 0; frame < ${SCRIPT_FRAMES}; frame++) {
      stepFrame(${TICK_MILLISECONDS});
      sum += probeSoulShift().scriptMilliseconds;
      await new Promise((resolve) => setTimeout(resolve));
    }
    return sum / ${SCRIPT_FRAMES};
  })()`);
}

/** Leaves the game, to compare its frame rate with an empty scene's in the same window. */
export async function frameRatio(page: Page, { fps }: { fps: number }) {
  await inBlankPage(page, 'scenes-page', 'showEmptyScene()');
  const empty = await sample(page);
  return { value: fps / empty.fps, detail: `${fps.toFixed(1)} of ${empty.fps.toFixed(1)} fps` };
}
