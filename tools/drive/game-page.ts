import type { Page } from '@playwright/test';
import type { snapshotOf } from '../../renderer/modes/run/fight/hosted-fight';
import type { Probe } from '../../renderer/shell/app/probe';

export type FightSnapshot = ReturnType<typeof snapshotOf>;

export async function waitForScreen(page: Page, name: string): Promise<void> {
  await page.waitForSelector(`body[data-screen="${name}"]`, { state: 'attached' });
}

export async function waitForGraphics(page: Page): Promise<void> {
  await page.waitForSelector('#stage.shown');
}

export async function waitFrames(page: Page, count = 2): Promise<void> {
  await page.evaluate(async (frames) => {
    for (let left = frames; left > 0; left--) await new Promise(requestAnimationFrame);
  }, count);
}

export async function probe(page: Page): Promise<Probe> {
  // As text, which crosses to this process several times faster than Playwright's own encoding.
  return JSON.parse(await page.evaluate(() => JSON.stringify(window.probeSoulShift?.())));
}

export async function fightOf(page: Page): Promise<FightSnapshot> {
  const { play } = await probe(page);
  if (!play) throw new Error('No battle is running');
  return play as FightSnapshot;
}

/** Clicks through buttons, each by the start of its name. */
export async function choose(page: Page, ...names: string[]): Promise<void> {
  for (const name of names)
    await page
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .first()
      .dispatchEvent('click');
}
