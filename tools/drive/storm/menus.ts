import type { Page } from '@playwright/test';
import type { FightSetup } from '../../../game/storm/fight';
import type { snapshotOf } from '../../../game/storm/simulation/snapshot';
import { probe } from '../game-page';

export async function setSeed(page: Page, { seed }: FightSetup): Promise<void> {
  await page.evaluate(`window.seed = ${seed}`);
}

export async function fightOf(page: Page) {
  return (await probe(page)).play as ReturnType<typeof snapshotOf>;
}
