// Kills the desktop app outright in the middle of play, starts it again, and sees what it comes back to.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Page } from '@playwright/test';
import { NO_ASSISTS } from '../../../game/core/assists';
import { type InputFrame, NO_INPUT } from '../../../game/core/input-frame';
import { Random } from '../../../game/core/random';
import { freshSave, type Save } from '../../../game/profile/save';
import { HumanLikeBot } from '../../../game/run/bots/human-like';
import { ROSTER } from '../../../game/run/content/fighters/roster';
import { beginDescent, descentOf } from '../../../game/run/descent/progress/progress';
import { arrangeFight } from '../../../game/run/progress/matchmaking';
import { recordFightStart } from '../../../game/run/progress/progress';
import { RUN_SECTION } from '../../../game/run/progress/run-section';
import { replayHashOf } from '../../../game/run/replay/replay-hash';
import { RUN_SIMULATION } from '../../../game/run/simulation/simulation';
import { withFolder } from '../../support/data-folder';
import { waitForGraphics, waitForScreen } from '../game-page';
import { launchElectron } from '../launch';
import { makePatient } from '../patience';
import { BLIND_CLOCK_SCRIPT, TICK_MILLISECONDS } from '../stepped-clock';
import { battleOf, performanceOf, playLeg, resumeBattle, waitForBattle } from './play';
import { keysPlayer } from './players';
import { asPlayed, DIAGONAL, type Leg, type Moment, type RecordedRun } from './recording';

/** The last ticks before a kill pass in real time, so that a write can be caught halfway. */
const LIVE_TICKS = 12;
/** How long a write may take to reach the disk. */
const WRITE_TICKS = 6;
const SAVE_FILE = 'saves/soulshift-save.json';
const FRESH = freshSave([RUN_SECTION]);

/** `exact`: the same turn and wounds. `instant`: as they were within a tenth of a second before. */
export type Resumed = 'exact' | 'instant' | 'wrong';

type Battle = Pick<Leg, 'frames' | 'moments'>;

/** Starts the app on a folder, goes into a menu entry, and kills it once `use` is done. */
async function untilKilled(folder: string, entry: string, use: (page: Page) => Promise<void>) {
  const app = await launchElectron(folder);
  const main = app.process();
  try {
    const page = makePatient(await app.firstWindow());
    await page.evaluate(`${BLIND_CLOCK_SCRIPT} undefined`);
    await waitForGraphics(page);
    await page.keyboard.press('Space');
    await waitForScreen(page, 'menu');
    await page.getByRole('button', { name: new RegExp(`^${entry}`) }).dispatchEvent('click');
    await use(page);
  } finally {
    // It leads a group of its own, so its renderer and its helpers die with it.
    process.kill(-Number(main.pid), 'SIGKILL');
    await once(main, 'exit');
  }
}

async function playTo(page: Page, battle: Battle, tick: number): Promise<void> {
  const from = await resumeBattle(page);
  const performance = performanceOf(page, battle, await keysPlayer(page).hand(), from);
  await performance.playTo(Math.max(from, tick - LIVE_TICKS));
  for (let next = Math.max(from, tick - LIVE_TICKS) + 1; next <= tick; next++)
    await Promise.all([performance.playTo(next), sleep(TICK_MILLISECONDS)]);
}

async function judgeBattle(page: Page, { moments }: Battle, killedAt: number): Promise<Resumed> {
  const { state, hash } = await battleOf(page);
  const isLike = ({ turn, hp }: Moment) => turn === state.turn && hp === state.playerHp;
  if (state.tick > killedAt || hash !== moments[state.tick].hash) return 'wrong';
  if (isLike(moments[killedAt])) return 'exact';
  return moments.slice(Math.max(0, killedAt - WRITE_TICKS), killedAt).some(isLike)
    ? 'instant'
    : 'wrong';
}

function folderWith(save: Save) {
  return { [SAVE_FILE]: save, 'settings.json': { quality: 'low' } };
}

function ticksToKillAt(random: Random, { frames }: Battle, count: number): number[] {
  return Array.from({ length: count }, () => random.index(frames.length - 1)).sort((a, b) => a - b);
}

/** One run, killed `count` times: in its battles mostly, and on the screens between them. */
export function killDescent(run: RecordedRun, count: number) {
  const random = new Random(run.seed);
  const weighted = run.legs.flatMap((leg) =>
    Array(1 + Math.floor(leg.frames.length / 200)).fill(leg),
  );
  const drawn: Leg[] = Array.from({ length: count }, () => random.pick(weighted));
  const kills = run.legs.flatMap((leg, index) =>
    ticksToKillAt(random, leg, drawn.filter((each) => each === leg).length).map((tick) => ({
      leg,
      index,
      tick,
    })),
  );
  return withFolder(folderWith(beginDescent(FRESH, ROSTER[0], run.seed)), async (folder) => {
    const verdicts: Resumed[] = [];
    const judge = async (page: Page, { leg, tick }: (typeof kills)[number]) => {
      await waitForScreen(page, `descent/${leg.before.place.kind}`);
      if (leg.move.kind === 'battle')
        return waitForBattle(page).then(() => judgeBattle(page, leg, tick));
      return isDeepStrictEqual(
        descentOf(JSON.parse(readFileSync(join(folder, SAVE_FILE), 'utf8'))),
        leg.before,
      )
        ? 'exact'
        : 'wrong';
    };
    for (let life = 0; life <= kills.length; life++) {
      const [last, next] = [kills[life - 1], kills[life]];
      await untilKilled(folder, 'Descent', async (page) => {
        if (last) verdicts.push(await judge(page, last));
        if (!next) return;
        for (const leg of run.legs.slice(last?.index ?? 0, next.index))
          await playLeg(page, keysPlayer(page), leg);
        await waitForScreen(page, `descent/${next.leg.before.place.kind}`);
        if (next.leg.move.kind !== 'battle') return sleep(WRITE_TICKS * TICK_MILLISECONDS);
        await waitForBattle(page);
        await playTo(page, next.leg, next.tick);
      });
    }
    return verdicts;
  });
}

/** One battle of Play's, killed `count` times. */
export function killPlay(count: number): Promise<Resumed[]> {
  const request = { fighter: ROSTER[0], difficulty: 3, assists: NO_ASSISTS, seed: 1 };
  const setup = arrangeFight(FRESH, request);
  const fight = RUN_SIMULATION.create(setup);
  const bot = new HumanLikeBot(fight, 1, true);
  const momentOf = ({ state }: typeof fight) => ({
    hash: replayHashOf(state),
    turn: state.turn,
    hp: state.playerHp,
  });
  const battle = { frames: [] as InputFrame[], moments: [momentOf(fight)] };
  while (!RUN_SIMULATION.result(fight)) {
    const before = battle.frames.at(-1) ?? NO_INPUT;
    const wish = bot.next();
    battle.frames.push(asPlayed(before.held ? NO_INPUT : wish, before, DIAGONAL.keys));
    RUN_SIMULATION.step(fight, battle.frames.slice(-1));
    battle.moments.push(momentOf(fight));
  }
  const ticks = ticksToKillAt(new Random(1), battle, count);
  return withFolder(folderWith(recordFightStart(FRESH, setup)), async (folder) => {
    const verdicts: Resumed[] = [];
    for (let life = 0; life <= count; life++) {
      await untilKilled(folder, 'Play', async (page) => {
        await waitForScreen(page, 'run/battle');
        if (life > 0) verdicts.push(await judgeBattle(page, battle, ticks[life - 1]));
        if (life < count) await playTo(page, battle, ticks[life]);
      });
    }
    return verdicts;
  });
}
