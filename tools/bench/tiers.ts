// What a frame takes on the high tier. It depends on the graphics card, so it has no target.

import type { Page } from '@playwright/test';
import type { Measurement } from '../support/report';
import { settle } from './instrument/instrument';
import { DUEL, JOURNEY, RUN, RUN_CROWDED, type Scenario, STORM } from './instrument/scenarios';
import { call, inFight } from './instrument/session';

const MOMENTS = 30;
const FRAMES_APART = 16;

/** The size of the game's picture, and the name of what draws it. */
function describeCanvas(page: Page): Promise<string> {
  return page.locator('canvas#stage').evaluate((canvas: HTMLCanvasElement) => {
    const gl = canvas.getContext('webgl2');
    const names = gl?.getExtension('WEBGL_debug_renderer_info');
    const renderer = names
      ? gl?.getParameter(names.UNMASKED_RENDERER_WEBGL)
      : 'an unnamed renderer';
    return `${canvas.width} × ${canvas.height} on ${renderer}`;
  });
}

function measureHighTier(scenario: Scenario): Promise<Measurement[]> {
  return inFight(scenario, 'high', async (page) => {
    await settle(page, scenario);
    const moments = await call(page, 'timeDrawing', MOMENTS, FRAMES_APART);
    const times = moments.map(({ frame }) => frame);
    return [
      {
        name: `${scenario.name}: high tier frame, mean ms`,
        value: times.reduce((sum, time) => sum + time) / times.length,
        detail: await describeCanvas(page),
      },
      { name: `${scenario.name}: high tier frame, worst moment ms`, value: Math.max(...times) },
    ];
  });
}

export async function measureTiers(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const scenario of [RUN, RUN_CROWDED, STORM, DUEL, JOURNEY[0]])
    measurements.push(...(await measureHighTier(scenario)));
  return measurements;
}
