import type { Page } from '@playwright/test';
import { bundleForPage } from '../drive/bundle';
import { choose, waitFrames } from '../drive/game-page';
import { fightOn, order, setOut } from '../drive/journey/tour';
import { SEEDED_CLOCK_SCRIPT } from '../drive/stepped-clock';
import type { Measurement } from '../support/report';
import { measureDrawCost, measureFight } from './instrument/instrument';
import { JOURNEY } from './instrument/scenarios';
import { atMenu } from './instrument/session';

/** At most 15% over the cost that is documented. */
const MOST_QUADS = [6.6, 7.5, 5.9];
const VISITS = 20;

/** Aro transforms and fires a beam, and everyone else's turn follows. */
async function inFight<Figure>(
  page: Page,
  measure: (page: Page) => Promise<Figure>,
): Promise<Figure> {
  await choose(page, 'Journey');
  await setOut(page);
  await order(page, 'Transform', 'Kindle');
  await order(page, 'Skill', 'Tide Cannon');
  if (!(await fightOn(page)).log.at(-1)?.includes('Tide Cannon'))
    throw new Error('The sample would not be of a beam');
  return measure(page);
}

async function countLeftObjects(page: Page): Promise<Measurement> {
  const count = async () => {
    await waitFrames(page);
    return page.evaluate<number>('gpu.gpuObjects()');
  };
  const baseline = await count();
  for (let visit = 0; visit < VISITS; visit++) {
    await inFight(page, count);
    await choose(page, 'Pause', 'Give up');
    await page.getByRole('heading', { name: 'Give up?' }).waitFor();
    await choose(page, 'Give up', 'Back');
  }
  return {
    name: `GPU objects left by ${VISITS} visits to Journey`,
    value: (await count()) - baseline,
    atMost: 0,
  };
}

export async function measureJourney(): Promise<Measurement[]> {
  const [fullest, ...others] = JOURNEY;
  const measurements = await measureFight(fullest, MOST_QUADS[0]);
  for (const [index, scenario] of others.entries())
    measurements.push(...(await measureDrawCost(scenario, MOST_QUADS[index + 1])));
  const census = `${SEEDED_CLOCK_SCRIPT};${await bundleForPage('tools/bench/gpu-objects.ts', 'gpu')}`;
  return [...measurements, await atMenu(fullest, 'high', census, countLeftObjects)];
}
