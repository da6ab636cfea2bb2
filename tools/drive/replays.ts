import type { Page } from '@playwright/test';
import { choose, waitForGraphics, waitForScreen } from './game-page';

/** From the title. */
export async function openReplays(page: Page): Promise<void> {
  await waitForGraphics(page);
  await page.keyboard.press('Space');
  await choose(page, 'Training', 'Replays');
  await waitForScreen(page, 'run/replays');
}

/** Starts the page afresh, and gives what it says of the newest replay. */
export async function verifyNewestReplay(page: Page): Promise<string> {
  await page.reload();
  await openReplays(page);
  await choose(page, '.+ vs ', 'Verify');
  const notice = page.getByRole('dialog').filter({ has: page.getByRole('button', { name: 'OK' }) });
  return notice.innerText();
}
