// Each of these takes one measure of the fight that is on the page.

import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { probe, waitForScreen } from '../../drive/game-page';
import type { Scenario } from './scenarios';
import { call } from './session';

const DRAW = { moments: 30, framesApart: 16 };
const SCRIPT_FRAMES = 600;
const GARBAGE_FRAMES = 240;
const GARBAGE_SAMPLE_BYTES = 1024;

/** In milliseconds: the mean time to finish a frame, and the quad that it is set against. */
export async function drawTimes(page: Page): Promise<{ frame: number; quad: number }> {
  const times = await call(page, 'timeDrawing', DRAW.moments, DRAW.framesApart);
  const mean = (name: 'frame' | 'quad') =>
    times.reduce((sum, each) => sum + each[name], 0) / times.length;
  return { frame: mean('frame'), quad: mean('quad') };
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds: when it began, and how much processor time its thread spent on it. */
  readonly ts: number;
  readonly tdur?: number;
  readonly args: { readonly data?: { readonly message?: string } };
}

/** In milliseconds of the main thread's processor time: each frame's tasks, and each garbage collection. */
export async function scriptTimes(
  page: Page,
): Promise<{ frames: number[]; collections: number[] }> {
  const session = await page.context().newCDPSession(page);
  const events: TraceEvent[] = [];
  session.on('Tracing.dataCollected', ({ value }) =>
    events.push(...(value as unknown as TraceEvent[])),
  );
  const includedCategories = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
  await session.send('Tracing.start', {
    traceConfig: { includedCategories, excludedCategories: ['*'] },
  });
  await call(page, 'playInRealFrames', SCRIPT_FRAMES);
  await Promise.all([
    new Promise((resolve) => session.once('Tracing.tracingComplete', resolve)),
    session.send('Tracing.end'),
  ]);
  const marks = events
    .filter(({ args }) => args.data?.message === 'frame')
    .sort((a, b) => a.ts - b.ts);
  if (marks.length !== SCRIPT_FRAMES) throw new Error('The trace has lost frames');
  const [{ pid, tid }] = marks;
  const frames = marks.map(() => 0);
  const named = (name: RegExp) =>
    events.filter((event) => name.test(event.name) && event.pid === pid && event.tid === tid);
  for (const task of named(/^RunTask$/)) {
    // A frame's own task begins just before its mark, and takes what came since the last frame.
    const frame = marks.findIndex(({ ts }) => ts >= task.ts);
    if (frame > 0) frames[frame] += (task.tdur ?? 0) / 1000;
  }
  const collections = named(/^(Minor|Major)GC$/).map(({ tdur = 0 }) => tdur / 1000);
  return { frames: frames.slice(1), collections };
}

interface HeapNode {
  readonly selfSize: number;
  readonly children: readonly HeapNode[];
}

function bytesUnder({ selfSize, children }: HeapNode): number {
  return children.reduce((sum, child) => sum + bytesUnder(child), selfSize);
}

/** Bytes allocated a frame. `SOULSHIFT_HEAP_PROFILE` names a file for DevTools to show them from. */
export async function garbageBytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: GARBAGE_SAMPLE_BYTES,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await call(page, 'playInRealFrames', GARBAGE_FRAMES);
  const { profile } = await session.send('HeapProfiler.stopSampling');
  const path = process.env.SOULSHIFT_HEAP_PROFILE;
  if (path) writeFileSync(path, JSON.stringify(profile));
  return bytesUnder(profile.head) / GARBAGE_FRAMES;
}

/** On the real clock, from the last menu to the fight's first ticks. */
export async function entering(page: Page, scenario: Scenario) {
  await page.evaluate('void (window.tasks = instrument.watchTasks())');
  const start = performance.now();
  await scenario.enter(page);
  await waitForScreen(page, scenario.screen);
  const hasBegun = async () => {
    const play = (await probe(page)).play as { state?: { tick: number } } | null;
    return play !== null && (play.state?.tick ?? Infinity) > 1;
  };
  while (!(await hasBegun())) await page.waitForTimeout(100);
  await page.evaluate(
    'new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))',
  );
  const tasks = await page.evaluate<{ longest: number; progressSteps: number }>('tasks()');
  return { ...tasks, seconds: (performance.now() - start) / 1000 };
}
