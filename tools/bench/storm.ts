import type { Page } from '@playwright/test';
import { stepFight } from '../../game/storm/simulation/step-fight';
import { STORM_ACTIONS } from '../../renderer/modes/storm/input/controls';
import { bundleForPage } from '../drive/bundle';
import { choose, waitForScreen, waitFrames } from '../drive/game-page';
import { onKeys, Performance } from '../drive/perform';
import { SEEDED_CLOCK_SCRIPT, TICK_MILLISECONDS } from '../drive/stepped-clock';
import { fightOf, setSeed } from '../drive/storm/menus';
import { CASTLE_BATTLE, choicesFor, NEW_SAVE, recordWin } from '../drive/storm/scripts';
import type { Measurement } from '../support/report';
import { QUARTER_FRAME_MS, sample } from './frames';
import { atRealms, frameRatio, inBlankPage } from './realms';
import { crowdedFight } from './storm-crowd';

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

async function measureFourOnFour(page: Page): Promise<Measurement[]> {
  await choose(page, 'Storm', 'Begin', 'Battle', ...choicesFor(CASTLE_BATTLE));
  await page.getByText('Fight', { exact: true }).waitFor();
  const fight = await sample(page);
  if ((await fightOf(page)).state.round > 0)
    throw new Error('The sample left the four against four');
  const ratio = await frameRatio(page, fight);
  const crowd = await inBlankPage<Record<string, number>>(page, 'storm-page', 'crowdCosts()');
  return [
    {
      name: 'Four against four frame ratio',
      ...ratio,
      atLeast: 0.15,
    },
    { name: 'Storm draw calls, 28 on high', value: crowd.calls, atMost: 150 },
    { name: 'Storm triangles, 28 on high', value: crowd.triangles, atMost: 400_000 },
    {
      name: 'Storm script ms a frame, 28 on high',
      value: crowd.scriptMilliseconds,
      atMost: QUARTER_FRAME_MS,
    },
  ];
}

/** A whole castle battle, with every wave, the boss and Ghost Mode. */
async function countLateShaders(page: Page): Promise<Measurement> {
  const recording = recordWin(NEW_SAVE, CASTLE_BATTLE);
  await setSeed(page, recording.setup);
  await choose(page, 'Storm', 'Begin', 'Battle', ...choicesFor(CASTLE_BATTLE));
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
    await choose(page, 'Storm', 'Begin', 'Battle', ...choicesFor(CASTLE_BATTLE));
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
  return [measureTick(), ...(await atRealms({ quality: 'low' }, '', measureFourOnFour))];
}

export async function measureStormResources(): Promise<Measurement[]> {
  const script = `${SEEDED_CLOCK_SCRIPT};${await bundleForPage('tools/bench/gpu-census.ts', 'gpu')}`;
  return [
    await atRealms({ quality: 'high' }, script, countLateShaders),
    await atRealms({ quality: 'high' }, script, countLeftObjects),
  ];
}
