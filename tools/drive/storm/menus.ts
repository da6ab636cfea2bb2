import type { Page } from '@playwright/test';
import type { FightSetup } from '../../../game/storm/fight';
import type { FightSession } from '../../../renderer/modes/storm/fight/fight-session';
import { probe } from '../game-page';

export async function setSeed(page: Page, { seed }: FightSetup): Promise<void> {
  await page.evaluate(`window.seed = ${seed}`);
}

export async function fightOf(page: Page) {
  return (await probe(page)).play as ReturnType<FightSession['snapshot']>;
}
