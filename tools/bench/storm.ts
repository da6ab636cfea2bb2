import type { Page } from '@playwright/test';
import { STORM_SIMULATION } from '../../game/storm/simulation/simulation';
import { stepFight } from '../../game/storm/simulation/step-fight';
import { STORM_ACTIONS } from '../../renderer/modes/storm/input/controls';
import { bundleForPage } from '../drive/bundle';
import { choose, waitForScreen, waitFrames } from '../drive/game-page';
import { onKeys, Performance } from '../drive/perform';
import { SEEDED_CLOCK_SCRIPT, TICK_MILLISECONDS } from '../drive/stepped-clock';
import { setSeed } from '../drive/storm/menus';
import { CASTLE_BATTLE, NEW_SAVE, recordWin } from '../drive/storm/scripts';
import type { Measurement } from '../support/report';
import { inBlankPage } from './blank-page';
import { measureFight } from './instrument/instrument';
import { measureRollback } from './instrument/rollback';
import { STORM } from './instrument/scenarios';
import { atMenu } from './instrument/session';
import { crowdedFight } from './storm-crowd';

/** At most 15% over the cost that is documented. */
const MOST_QUADS = 11.2;
const TICKS = 3000;
const VISITS = 20;

function measureTick(): Measurement {
  const fight = crowdedFight();
  for (let tick = 0; tick < TICKS / 10; tick++) stepFight(fight, []);
  const start = performance.now();
  for (let tick = 0; tick < TICKS; tick++) stepFight(fight, []);
  const milliseconds = (performance.now() - start) / TICKS;
  return {
    name: 'Storm tick of 28, share of a frame',
    value: milliseconds / TICK_MILLISECONDS,
    atMost: 0.1,
    detail: `${milliseconds.toFixed(2)} ms`,
  };
}

/** No battle has so many, so they are drawn in a blank page. */
async function countCrowdCosts(page: Page): Promise<Measurement[]> {
  const crowd = await inBlankPage<Record<string, number>>(page, 'storm-page', 'crowdCosts()');
  return [
    { name: 'Storm draw calls, 28 on high', value: crowd.calls, atMost: 150 },
    { name: 'Storm triangles, 28 on high', value: crowd.triangles, atMost: 400_000 },
  ];
}

/** A whole castle battle, with every wave, the boss and Ghost Mode. */
async function countLateShaders(page: Page): Promise<Measurement> {
  const recording = recordWin(NEW_SAVE, CASTLE_BATTLE);
  await setSeed(page, recording.setup);
  await STORM.enter(page);
  const performance = new Performance(page, recording, [onKeys(page, STORM_ACTIONS)]);
  await performance.playTo(1);
  const before = await page.evaluate<number>('gpu.shadersCompiled()');
  await performance.playTo();
  const value = (await page.evaluate<number>('gpu.shadersCompiled()')) - before;
  return {
    name: 'Shaders compiled after a fight begins',
    value,
    atMost: 0,
    detail: `${before} before it`,
  };
}

async function countLeftObjects(page: Page): Promise<Measurement> {
  const count = async () => {
    await waitFrames(page);
    return page.evaluate<number>('gpu.gpuObjects()');
  };
  const baseline = await count();
  let inside = 0;
  for (let visit = 0; visit < VISITS; visit++) {
    await STORM.enter(page);
    inside = await count();
    await page.keyboard.press('Escape');
    await choose(page, 'Give up');
    await page.getByRole('heading', { name: 'Give up?' }).waitFor();
    await choose(page, 'Give up', 'Back', 'Back');
    await waitForScreen(page, 'realms');
  }
  const left = await count();
  return {
    name: `GPU objects left by ${VISITS} visits to Storm`,
    value: left - baseline,
    atMost: 0,
    detail: `${baseline} before, ${inside} inside, ${left} after`,
  };
}

export async function measureStorm(): Promise<Measurement[]> {
  return [
    ...(await measureFight(STORM, MOST_QUADS)),
    measureRollback(STORM.name, STORM_SIMULATION, 'storm/castle-blue'),
    measureTick(),
    ...(await atMenu(STORM, 'low', '', countCrowdCosts)),
  ];
}

export async function measureStormResources(): Promise<Measurement[]> {
  const script = `${SEEDED_CLOCK_SCRIPT};${await bundleForPage('tools/bench/gpu-objects.ts', 'gpu')}`;
  return [
    await atMenu(STORM, 'high', script, countLateShaders),
    await atMenu(STORM, 'high', script, countLeftObjects),
  ];
}
