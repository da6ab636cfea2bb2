import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { freshSave } from '../../game/profile/save';
import { NO_RANKS } from '../../game/run/upgrades';
import { bundleForPage } from '../drive/bundle';
import { waitForStage } from '../drive/game-page';
import { launchElectron } from '../drive/launch';
import { withFolder } from '../support/data-folder';
import { type Measurement, median } from '../support/report';

/** Notes come and go as the music plays, so each count is the median of several. */
const SAMPLES = 15;
const SAMPLE_GAP_MS = 350;

/** V8 counts the machine code that it compiles as heap, and goes on compiling for many battles. */
const NO_COMPILED_CODE = ['--js-flags=--no-opt --no-maglev --no-sparkplug'];

async function levelsOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  const samples: Record<'heap' | 'gpuObjects' | 'audioNodes', number>[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await sleep(SAMPLE_GAP_MS);
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    samples.push({
      heap: usedSize / 1024,
      ...(await page.evaluate<{ gpuObjects: number; audioNodes: number }>('soak.census()')),
    });
  }
  return (figure: keyof (typeof samples)[number]) =>
    median(samples.map((sample) => sample[figure]));
}

/** Plays 200 battles in the real app, with sound, and compares what is alive with the level after 10. */
export function measureSoak(): Promise<Measurement[]> {
  const fresh = freshSave([]);
  const profile = {
    ...fresh.profile,
    level: 12,
    upgrades: { sentry: { ...NO_RANKS, hp: 300, atk: 60 } },
  };
  return withFolder(
    { 'saves/soulshift-save.json': { ...fresh, profile }, 'settings.json': { quality: 'low' } },
    async (folder) => {
      const app = await launchElectron(folder, NO_COMPILED_CODE);
      try {
        const page = await app.firstWindow();
        await page.addInitScript(await bundleForPage('tools/bench/soak-page.ts', 'soak'));
        await page.reload();
        await waitForStage(page);
        await page.evaluate('soak.play(10)');
        const early = await levelsOf(page);
        await page.evaluate('soak.play(190)');
        const late = await levelsOf(page);
        const figures = {
          heap: 'Heap (KB)',
          gpuObjects: 'GPU objects',
          audioNodes: 'Audio nodes',
        } as const;
        return (Object.keys(figures) as (keyof typeof figures)[]).map((figure) => ({
          name: `${figures[figure]}, 200 battles over 10`,
          value: late(figure) / early(figure),
          atMost: 1.05,
          detail: `${late(figure).toFixed(0)} against ${early(figure).toFixed(0)}`,
        }));
      } finally {
        await app.close();
      }
    },
  );
}
