import type { Tier } from '../../../renderer/engine/graphics/quality';
import { type Measurement, median, percentile } from '../../support/report';
import { drawTimes, entering, garbageBytes, scriptTimes } from './measures';
import type { Scenario } from './scenarios';
import { atMenu, call, inFight } from './session';

const SCRIPT_MILLISECONDS = 4;
const SCRIPT_SPREAD = 3;
const GARBAGE_KILOBYTES = 20;
const LONGEST_TASK_MILLISECONDS = 200;
const PRESS_FRAMES = 6;

export async function settle(
  page: Parameters<typeof call>[0],
  { habits, settlingFrames, playsUntil = 'true' }: Scenario,
) {
  await call(page, 'begin', habits);
  while (!(await page.evaluate(playsUntil))) await call(page, 'skip', 30);
  await call(page, 'skip', settlingFrames);
}

/** On the low tier. `mostQuads` is the cost that later work must keep within. */
export function measureDrawCost(scenario: Scenario, mostQuads: number): Promise<Measurement[]> {
  return inFight(scenario, 'low', async (page) => {
    await settle(page, scenario);
    const { frame, quad } = await drawTimes(page);
    const detail = `${frame.toFixed(1)} over ${quad.toFixed(2)} ms`;
    return [
      {
        name: `${scenario.name}: draw cost, quads`,
        value: frame / quad,
        atMost: mostQuads,
        detail,
      },
    ];
  });
}

/** On the high tier, which has the most to do. */
export function measureScript(scenario: Scenario): Promise<Measurement[]> {
  const { name } = scenario;
  return inFight(scenario, 'high', async (page) => {
    await settle(page, scenario);
    await call(page, 'dropGl');
    const { frames, collections } = await scriptTimes(page);
    const [usual, worst] = [median(frames), percentile(frames, 0.99)];
    const longestPause = Math.max(0, ...collections).toFixed(1);
    return [
      { name: `${name}: script time, median ms`, value: usual, atMost: SCRIPT_MILLISECONDS },
      {
        name: `${name}: script time, 99th percentile over median`,
        value: worst / usual,
        atMost: SCRIPT_SPREAD,
        detail: `${worst.toFixed(1)} ms`,
      },
      {
        name: `${name}: garbage, KB a frame`,
        value: (await garbageBytes(page)) / 1000,
        atMost: GARBAGE_KILOBYTES,
        detail: `${collections.length} collections in ${frames.length} frames, the longest ${longestPause} ms`,
      },
    ];
  });
}

/** Plays the same fight twice, once with a press, and finds the first frame that differs. */
async function measurePress(scenario: Scenario): Promise<Measurement[]> {
  const { key, afterFrames } = scenario.press;
  const picturesWith = (pressed: string | null) =>
    inFight(scenario, 'low', async (page) => {
      await call(page, 'begin', []);
      await call(page, 'skip', afterFrames);
      return call(page, 'picturesAfter', pressed, PRESS_FRAMES);
    });
  const [still, pressed] = [await picturesWith(null), await picturesWith(key)];
  const first = pressed.findIndex((picture, frame) => picture !== still[frame]);
  if (first === 0) throw new Error(`${scenario.name} differs from itself before the press`);
  return [
    {
      name: `${scenario.name}: press to picture, frames`,
      value: first < 0 ? Infinity : first,
      atMost: 1,
    },
  ];
}

function measureEntering(scenario: Scenario, tier: Tier): Promise<Measurement[]> {
  return atMenu(scenario, tier, '', async (page) => {
    const { longest, progressSteps, seconds } = await entering(page, scenario);
    const task = {
      name: `${scenario.name}: longest task on entering, ${tier} tier, ms`,
      value: longest,
      detail: `${seconds.toFixed(1)} s through the menus`,
    };
    if (!scenario.approach.includes('Realms')) return [task];
    return [
      { ...task, atMost: LONGEST_TASK_MILLISECONDS },
      { name: `${scenario.name}: steps of its progress bar`, value: progressSteps, atLeast: 3 },
    ];
  });
}

/** All that is measured in the real app, for one fight. */
export async function measureFight(scenario: Scenario, mostQuads: number): Promise<Measurement[]> {
  return [
    ...(await measureScript(scenario)),
    ...(await measureDrawCost(scenario, mostQuads)),
    ...(await measurePress(scenario)),
    ...(await measureEntering(scenario, 'low')),
    ...(await measureEntering(scenario, 'high')),
  ];
}
