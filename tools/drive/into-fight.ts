import type { Page } from '@playwright/test';
import type { Controller } from './controllers';
import { waitForGraphics, waitForScreen } from './game-page';

/** From the title to a battle's intro, taking the default on every screen. */
export async function confirmIntoFight(page: Page, controller: Controller): Promise<void> {
  await waitForGraphics(page);
  for (const screen of ['menu', 'run/faction', 'run/fighter', 'run/battle']) {
    await controller.act();
    await waitForScreen(page, screen);
  }
}
