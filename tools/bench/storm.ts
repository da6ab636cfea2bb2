import type { Page } from '@playwright/test';
import { stepMatch } from '../../game/storm/step-match';
import type { Settings } from '../../renderer/platform/settings';
import { STORM_ACTIONS } from '../../renderer/storm/controls';
import { bundleForPage } from '../drive/bundle';
import { choose, waitForScreen, waitForStage, waitFrames } from '../drive/game-page';
import { launchElectron } from '../drive/launch';
import { onKeys, Performance } from '../drive/perform';
import { TICK_MILLISECONDS } from '../drive/stepped-clock';
import { fightOf, STORM_PAGE_SCRIPT, setSeed } from '../drive/storm/menus';
import { CASTLE_BATTLE, choicesFor, NEW_SAVE, recordWin } from '../drive/storm/scripts';
import { withFolder } from '../support/data-folder';
import type { Measurement } from '../support/report';
import { QUARTER_FRAME_MS, sample } from './frames';
import { crowdedMatch } from './storm-crowd';

const TICKS = 3000;
const VISITS = 20;

/** Opens the real game at the Realms screen. `script` runs before it loads. */
function atRealms<Result>(
  settings: Partial<Settings>,
  script: string,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  return withFolder({ 'settings.json': settings }, async (folder) => {
    const app = await launchElectron(folder);
    try {
      const page = await app.firstWindow();
      await page.addInitScript(script);
      await page.reload();
      await waitForStage(page);
      await page.keyboard.press('Space');
      await choose(page, 'Realms');
      return await use(page);
    } finally {
      await app.close();
    }
  });
}

function measureTick(): Measurement {
  const match = crowdedMatch();
  for (let tick = 0; tick < TICKS / 10; tick++) stepMatch(match, []);
  const start = performance.now();
  for (let tick = 0; tick < TICKS; tick++) stepMatch(match, []);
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
  const blank = async (script: string, call: string) => {
    await page.goto('about:blank');
    await page.evaluate(await bundleForPage(`tools/bench/${script}.ts`, 'scenes'));
    return page.evaluate<Record<string, number>>(`scenes.${call}`);
  };
  await blank('scenes-page', 'showEmptyScene()');
  const empty = await sample(page);
  const crowd = await blank('storm-page', 'crowdCosts()');
  return [
    {
      name: 'Four against four frame ratio',
      value: fight.fps / empty.fps,
      atLeast: 0.15,
      detail: `${fight.fps.toFixed(1)} of ${empty.fps.toFixed(1)} fps`,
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
  const script = `${STORM_PAGE_SCRIPT};${await bundleForPage('tools/bench/gpu-census.ts', 'gpu')}`;
  return [
    await atRealms({ quality: 'high' }, script, countLateShaders),
    await atRealms({ quality: 'high' }, script, countLeftObjects),
  ];
}
