// Records the Organist's battle in the real app, on the real clock, and times each volley against the music.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { ticksOf } from '../../game/core/recorder';
import { stepBattle } from '../../game/run/descent/rules/step-battle';
import { createBattle } from '../../game/run/descent/simulation/create-battle';
import { SAMPLE_RATE } from '../../renderer/engine/audio/dsp/signal';
import { bundleForPage } from '../drive/bundle';
import { battleOf, waitForBattle } from '../drive/descent/play';
import { choose } from '../drive/game-page';
import { BLIND_SCRIPT } from '../drive/sparing';
import { latenessOf, onsetsIn } from '../music/analysis/onsets';
import { readSound } from '../music/ffmpeg';
import { VolleyWatch } from '../music/volleys';
import { type Measurement, median } from '../support/report';
import type * as InPage from './beat-page';
import { organistScenario } from './descent-scenarios';
import { atMenu } from './instrument/session';

declare const beat: typeof InPage;

const MOST_MILLISECONDS = 30;
const STALL_MILLISECONDS = 200;
const MEDDLING_MILLISECONDS = 2300;
/** A volley counts as after a stall or a pause for so many ticks. */
const AFTER_TICKS = 60;
/** Half a semiquaver: as far from the beat as a volley can seem. */
const OFF_BEAT_SECONDS = 0.0625;

/** By then, all that was due on the frame before a stall has sounded. */
const SOUNDED_SECONDS = 0.025;

type Meddle = (page: Page) => Promise<number>;

const stall: Meddle = async (page) =>
  (await page.evaluate((span) => beat.stall(span), STALL_MILLISECONDS)).tick;

const pause: Meddle = async (page) => {
  await page.keyboard.press('Escape');
  await sleep(700);
  const { tick } = (await battleOf(page)).state;
  await choose(page, 'Resume');
  return tick;
};

/** The tick of each volley, from playing the same inputs again. */
function volleyTicksOf({ setup, inputs }: Awaited<ReturnType<typeof battleOf>>): number[] {
  const [battle, watch] = [createBattle(setup), new VolleyWatch()];
  return [...ticksOf({ inputs: [inputs] })].flatMap(([input]) =>
    new Array(watch.follow(battle, stepBattle(battle, input))).fill(battle.state.tick),
  );
}

async function recordBattle(gameSpeed: number, seconds: number, meddling: Record<string, Meddle>) {
  const script = await bundleForPage('tools/bench/beat-page.ts', 'beat');
  // A volley's own sound is always on time, and must not pass for the music's.
  const settings = { damageTaken: 0, gameSpeed, effectsVolume: 0 };
  const scenario = { ...organistScenario(0), settings };
  return atMenu(
    scenario,
    'low',
    `${BLIND_SCRIPT} window.isHeard = true; ${script}`,
    async (page) => {
      await choose(page, 'Descent');
      await waitForBattle(page);
      await sleep(3000);
      await page.evaluate(() => beat.record());
      const upsets: { kind: string; tick: number }[] = [];
      const kinds = Object.keys(meddling);
      for (const end = Date.now() + seconds * 1000; Date.now() < end; ) {
        await sleep(MEDDLING_MILLISECONDS);
        const { step, stepTick, enemyHp } = (await battleOf(page)).state;
        if (enemyHp <= 30 && step.kind !== 'dodge') break;
        const kind = kinds[upsets.length % kinds.length];
        if (kind && step.kind === 'dodge' && stepTick < 400)
          upsets.push({ kind, tick: await meddling[kind](page) });
      }
      const battle = await battleOf(page);
      await sleep(300);
      return { ...(await page.evaluate(() => beat.stop())), upsets, battle };
    },
  );
}

function judge(name: string, errors: readonly number[]): Measurement {
  if (errors.length === 0) throw new Error(`No volley was recorded ${name}`);
  return {
    name: `The Organist, ${name}: worst volley, ms from its beat`,
    value: Math.max(...errors.map(Math.abs)) * 1000,
    atMost: MOST_MILLISECONDS,
    detail: `${errors.length} volleys, median ${(median(errors) * 1000).toFixed(0)} ms late`,
  };
}

async function timeVolleys(gameSpeed: number, seconds: number, meddling: Record<string, Meddle>) {
  const { tape, frames, upsets, battle } = await recordBattle(gameSpeed, seconds, meddling);
  const [mix, marker] = readSound(Buffer.from(tape, 'base64'));
  const start = marker.findIndex((sample) => sample > 0.5) / SAMPLE_RATE;
  const onsets = onsetsIn(mix).map((time) => time - start);
  const timeOf = (tick: number) => frames.find((frame) => frame.tick >= tick)?.time ?? Infinity;
  const volleys = volleyTicksOf(battle).map((tick) => ({
    time: timeOf(tick),
    error: latenessOf(timeOf(tick), onsets),
    after: upsets.find((upset) => tick > upset.tick && tick <= upset.tick + AFTER_TICKS)?.kind,
  }));
  const errorsAfter = (kind?: string) =>
    volleys.filter(({ after }) => after === kind).map(({ error }) => error);
  return {
    volleys,
    onsets,
    errorsAfter,
    stalls: upsets.filter(({ kind }) => kind === 'stall').map(({ tick }) => timeOf(tick)),
  };
}

export async function measureBeat(): Promise<Measurement[]> {
  const full = await timeVolleys(100, 200, { stall, pause });
  const half = await timeVolleys(50, 80, {});
  const isPlayedThrough = (time: number) =>
    full.onsets.some(
      (onset) =>
        onset > time + SOUNDED_SECONDS &&
        onset < time + STALL_MILLISECONDS / 1000 + SOUNDED_SECONDS,
    );
  const missed = full.volleys.filter(
    ({ time }) =>
      Math.abs(latenessOf(time + OFF_BEAT_SECONDS, full.onsets)) * 1000 > MOST_MILLISECONDS,
  );
  return [
    judge('left alone', full.errorsAfter()),
    judge('after a pause', full.errorsAfter('pause')),
    judge('after a stall', full.errorsAfter('stall')),
    judge('at 50% speed', half.errorsAfter()),
    {
      name: 'Stalls through which the beat went on',
      value: full.stalls.filter(isPlayedThrough).length,
      atLeast: full.stalls.length,
    },
    {
      name: 'Share of the volleys that would miss, half a semiquaver later',
      value: missed.length / full.volleys.length,
      atLeast: 0.8,
    },
  ];
}
