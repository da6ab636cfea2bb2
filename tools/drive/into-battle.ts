import type { Page } from '@playwright/test';
import type { Controller } from './controllers';
import { waitForScreen, waitForStage } from './game-page';

/** From the title to a battle's intro, taking the default on every screen. */
export async function confirmIntoBattle(page: Page, controller: Controller): Promise<void> {
  await waitForStage(page);
  for (const screen of ['menu', 'run/faction', 'run/fighter', 'run/battle']) {
    await controller.act();
    await waitForScreen(page, screen);
  }
}
