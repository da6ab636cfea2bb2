import type { Page } from '@playwright/test';
import { TIERS } from '../../renderer/engine/graphics/quality';
import { bundleForPage } from '../drive/bundle';
import { choose, waitFrames } from '../drive/game-page';
import { saveBefore } from '../drive/journey/saves';
import { fightOn, order, setOut } from '../drive/journey/tour';
import { SEEDED_CLOCK_SCRIPT } from '../drive/stepped-clock';
import type { Measurement } from '../support/report';
import { QUARTER_FRAME_MS, sample } from './frames';
import { atRealms, frameRatio, scriptMilliseconds } from './realms';

/** The fullest stage of each saga. */
const STAGE_NUMBERS = [6, 13, 21];
const VISITS = 20;

const saveFor = (number: number) =>
  saveBefore(number, {
    team: ['pim', 'hob'],
    auto: ['pim', 'hob'],
    owned: { 'tide-cannon': 1, 'warm-flask': 3, 'deep-breathing': 5 },
  });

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

export async function measureJourneyFrames(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const number of STAGE_NUMBERS) {
    const measure = async (page: Page) => frameRatio(page, await inFight(page, sample));
    const ratio = await atRealms({ quality: 'low' }, '', measure, saveFor(number));
    measurements.push({ name: `Journey frame ratio, stage ${number}`, ...ratio, atLeast: 0.25 });
  }
  const fullest = saveFor(Math.max(...STAGE_NUMBERS));
  for (const quality of TIERS) {
    const value = await atRealms(
      { quality },
      SEEDED_CLOCK_SCRIPT,
      (page) => inFight(page, scriptMilliseconds),
      fullest,
    );
    measurements.push({
      name: `Journey script ms a frame, ${quality}`,
      value,
      atMost: QUARTER_FRAME_MS,
    });
  }
  const census = `${SEEDED_CLOCK_SCRIPT};${await bundleForPage('tools/bench/gpu-census.ts', 'gpu')}`;
  return [...measurements, await atRealms({ quality: 'high' }, census, countLeftObjects, fullest)];
}
