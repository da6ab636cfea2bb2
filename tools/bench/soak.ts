import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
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

const FIGURES = {
  data: { name: 'Heap without compiled code (KB)', atMost: 1.05 },
  heap: { name: 'Heap with compiled code (KB)' },
  gpuObjects: { name: 'GPU objects', atMost: 1.05 },
  audioNodes: { name: 'Audio nodes', atMost: 1.05 },
};

type Levels = Record<keyof typeof FIGURES, number>;

interface HeapSnapshot {
  readonly snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  readonly nodes: number[];
}

/** V8 keeps its machine code on the heap, and goes on compiling for many battles. */
async function weighHeap(session: CDPSession): Promise<Pick<Levels, 'data' | 'heap'>> {
  const chunks: string[] = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes }: HeapSnapshot = JSON.parse(chunks.join(''));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const sizes = { data: 0, heap: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[nodes[node + fields.indexOf('type')]];
    const kilobytes = nodes[node + fields.indexOf('self_size')] / 1024;
    sizes.heap += kilobytes;
    if (type !== 'code') sizes.data += kilobytes;
  }
  return sizes;
}

async function levelsOf(page: Page): Promise<Levels> {
  const session = await page.context().newCDPSession(page);
  const samples: Pick<Levels, 'gpuObjects' | 'audioNodes'>[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await sleep(SAMPLE_GAP_MS);
    await session.send('HeapProfiler.collectGarbage');
    samples.push(await page.evaluate('soak.census()'));
  }
  const sizes = await weighHeap(session);
  await session.detach();
  return {
    ...sizes,
    gpuObjects: median(samples.map(({ gpuObjects }) => gpuObjects)),
    audioNodes: median(samples.map(({ audioNodes }) => audioNodes)),
  };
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
      const app = await launchElectron(folder);
      try {
        const page = await app.firstWindow();
        await page.addInitScript(await bundleForPage('tools/bench/soak-page.ts', 'soak'));
        await page.reload();
        await waitForStage(page);
        await page.evaluate('soak.play(10)');
        const early = await levelsOf(page);
        await page.evaluate('soak.play(190)');
        const late = await levelsOf(page);
        return (Object.keys(FIGURES) as (keyof Levels)[]).map((figure) => ({
          ...FIGURES[figure],
          name: `${FIGURES[figure].name}, 200 battles over 10`,
          value: late[figure] / early[figure],
          detail: `${late[figure].toFixed(0)} against ${early[figure].toFixed(0)}`,
        }));
      } finally {
        await app.close();
      }
    },
  );
}
