import type { Page } from '@playwright/test';
import { freshSave } from '../../game/profile/save';
import { NO_RANKS } from '../../game/run/rules/upgrades';
import { TIERS, type Tier } from '../../renderer/engine/graphics/quality';
import { bundleForPage } from '../drive/bundle';
import { keyboardController } from '../drive/controllers';
import { fightOf, waitFrames } from '../drive/game-page';
import { confirmIntoFight } from '../drive/into-fight';
import { launchElectron } from '../drive/launch';
import { makePatient } from '../drive/patience';
import { withFolder } from '../support/data-folder';
import type { Measurement } from '../support/report';

const SAMPLE_MS = 6000;
export const QUARTER_FRAME_MS = 4.16;

/** `script` is an upper bound: it also counts style, layout and the GL calls. */
export async function sample(page: Page): Promise<{ fps: number; script: number }> {
  const session = await page.context().newCDPSession(page);
  const busySeconds = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    const busy = metrics.filter(({ name }) => /^(Script|Layout|RecalcStyle)Duration$/.test(name));
    return busy.reduce((sum, { value }) => sum + value, 0);
  };
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await waitFrames(page, 30);
  const before = await busySeconds();
  const frames = await page.evaluate(async (milliseconds) => {
    const start = await new Promise<number>(requestAnimationFrame);
    let count = 0;
    while ((await new Promise<number>(requestAnimationFrame)) - start < milliseconds) count++;
    return count;
  }, SAMPLE_MS);
  return {
    fps: (frames * 1000) / SAMPLE_MS,
    script: (((await busySeconds()) - before) * 1000) / frames,
  };
}

/** Opens the real game in a wave at difficulty 13, with sound on and a soul that cannot die. */
function inFight<Result>(
  quality: Tier,
  use: (page: Page, blank: () => Promise<void>) => Promise<Result>,
) {
  const fresh = freshSave([]);
  const profile = { ...fresh.profile, level: 13, upgrades: { sentry: { ...NO_RANKS, hp: 200 } } };
  const files = {
    'saves/soulshift-save.json': { ...fresh, profile },
    'settings.json': { quality },
  };
  return withFolder(files, async (folder) => {
    const app = await launchElectron(folder);
    try {
      const page = makePatient(await app.firstWindow());
      const keys = keyboardController(page);
      const scenes = await bundleForPage('tools/bench/scenes-page.ts', 'scenes');
      await confirmIntoFight(page, keys);
      await waitFrames(page, 60);
      await keys.act();
      return await use(page, async () => {
        await page.goto('about:blank');
        await page.evaluate(scenes);
      });
    } finally {
      await app.close();
    }
  });
}

async function measureLowTier(page: Page, blank: () => Promise<void>): Promise<Measurement[]> {
  const fight = await sample(page);
  if ((await fightOf(page)).state.step.kind !== 'dodge')
    throw new Error('The sample left the wave');
  const drawCallsWith = async (bullets: number) => {
    await blank();
    await page.evaluate(`void (window.drawCalls = scenes.showBullets(${bullets}))`);
    await waitFrames(page, 30);
    return page.evaluate<number>('drawCalls()');
  };
  const [none, one, many] = [
    await drawCallsWith(0),
    await drawCallsWith(1),
    await drawCallsWith(2000),
  ];
  const crowded = await sample(page);
  await blank();
  await page.evaluate('scenes.showEmptyScene()');
  const empty = await sample(page);
  const ratio = ({ fps }: typeof empty) => ({
    value: fps / empty.fps,
    detail: `${fps.toFixed(1)} of ${empty.fps.toFixed(1)} fps`,
  });
  return [
    { name: 'Battle frame ratio', ...ratio(fight), atLeast: 0.7 },
    { name: '2,000 bullets frame ratio', ...ratio(crowded), atLeast: 0.3 },
    {
      name: 'Draw calls for 2,000 bullets',
      value: many - none,
      atMost: 1,
      detail: `${none}, ${one} and ${many} with 0, 1 and 2,000`,
    },
  ];
}

export async function measureFrames(): Promise<Measurement[]> {
  const measurements = await inFight('low', measureLowTier);
  for (const tier of TIERS) {
    const { script, fps } = await inFight(tier, sample);
    measurements.push({
      name: `Script ms a frame, ${tier}`,
      value: script,
      atMost: QUARTER_FRAME_MS,
      detail: `${fps.toFixed(1)} fps`,
    });
  }
  return measurements;
}
