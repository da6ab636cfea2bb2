import type { Page } from '@playwright/test';
import { bundleForPage } from '../drive/bundle';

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
