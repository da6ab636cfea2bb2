import type { Page } from '@playwright/test';
import type { Settings } from '../../renderer/platform/settings';
import { bundleForPage } from '../drive/bundle';
import { choose, waitForStage } from '../drive/game-page';
import { launchElectron } from '../drive/launch';
import { withFolder } from '../support/data-folder';
import { sample } from './frames';

/** Opens the real game at the Realms screen. `script` runs before it loads. */
export function atRealms<Result>(
  settings: Partial<Settings>,
  script: string,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  return withFolder({ 'settings.json': settings }, async (folder) => {
    const app = await launchElectron(folder);
    try {
      const page = await app.firstWindow();
      await page.addInitScript(script);
      await page.reload();
      await waitForStage(page);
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

/** Leaves the game, to compare its frame rate with an empty scene's in the same window. */
export async function frameRatio(page: Page, { fps }: { fps: number }) {
  await inBlankPage(page, 'scenes-page', 'showEmptyScene()');
  const empty = await sample(page);
  return { value: fps / empty.fps, detail: `${fps.toFixed(1)} of ${empty.fps.toFixed(1)} fps` };
}
