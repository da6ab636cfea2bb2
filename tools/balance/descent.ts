// Bots play whole runs of the Descent, on seeds that nothing was tuned on.

import { toSeconds } from '../../game/core/time';
import { ROSTER } from '../../game/run/content/fighters/roster';
import { ACT_COUNT, MAX_DEPTH } from '../../game/run/descent/act';
import { CHOICES, type Choice } from '../../game/run/descent/battle';
import { ACTS } from '../../game/run/descent/content/acts';
import { mapOf } from '../../game/run/descent/progress/travel';
import { type Measurement, median } from '../support/report';
import { familyShares, measureDevotees, relicEffects } from './descent/builds';
import { measureCareer } from './descent/career';
import { measureLazyRuns } from './descent/lazy';
import { mapFaults } from './descent/map-faults';
import type { Played, RunJob } from './descent/play-run';
import {
  FIRST_SEED,
  jobsOf,
  organistShare,
  percent,
  playJobs,
  shareOf,
  sum,
  winShare,
} from './descent/runs';

const RUNS = 200;
/** In 200 runs a fighter has a dozen, which is too few to judge it by. */
const RUNS_A_FIGHTER = 20;
const MAPS = 10_000;
/** A bot chooses at once. A person is allowed this long for a turn, and for a choice between battles. */
const THINKING_SECONDS = { turn: 2, stop: 10 };

function wins(who: string, runs: readonly Played[], bounds: Partial<Measurement>): Measurement {
  const past = ACTS.slice(0, -1).map(
    ({ boss }, act) => `${percent(shareOf(runs, ({ acts }) => acts > act))} ${boss.fighter.name}`,
  );
  return { name: `Wins: ${who}`, value: winShare(runs), detail: past.join(', '), ...bounds };
}

function weakestFighter(runs: readonly Played[]): Measurement {
  const shares = ROSTER.map(({ id }) => ({
    id,
    share: winShare(runs.filter(({ fighterId }) => fighterId === id)),
  })).sort((a, b) => a.share - b.share);
  const detail = shares.map(({ id, share }) => `${id} ${percent(share)}`).join(', ');
  return { name: 'Wins: the weakest fighter', value: shares[0].share, atLeast: 0.1, detail };
}

function minutesOf({ ticks, turns, stops }: Played): number {
  const thinking =
    sum(Object.values(turns)) * THINKING_SECONDS.turn + stops * THINKING_SECONDS.stop;
  return (toSeconds(ticks) + thinking) / 60;
}

function shapeOf(won: readonly Played[]): Measurement[] {
  const taken = (choice: Choice) => sum(won.map(({ turns }) => turns[choice]));
  const share = (choice: Choice) => taken(choice) / sum(CHOICES.map(taken));
  const inBattle = toSeconds(median(won.map(({ ticks }) => ticks))) / 60;
  return [
    {
      name: 'Strike’s share of a winner’s turns',
      value: share('strike'),
      atMost: 0.7,
      detail: CHOICES.map((choice) => `${choice} ${percent(share(choice))}`).join(', '),
    },
    ...ACTS.map(({ boss }, act) => ({
      name: `Seconds against ${boss.fighter.name}`,
      value: toSeconds(median(won.map(({ bossTicks }) => bossTicks[act]))),
      atLeast: 120,
      atMost: 180,
    })),
    {
      name: 'Minutes that a win takes',
      value: median(won.map(minutesOf)),
      atLeast: 25,
      atMost: 35,
      detail: `${inBattle.toFixed(1)} in battle`,
    },
  ];
}

function measureMaps(): Measurement {
  const faults = Array.from({ length: MAPS }, (_, index) =>
    mapOf({
      seed: FIRST_SEED + index,
      act: index % ACT_COUNT,
      depth: Math.floor(index / ACT_COUNT) % (MAX_DEPTH + 1),
      fighterId: ROSTER[index % ROSTER.length].id,
    }),
  ).flatMap(mapFaults);
  const detail = [...new Set(faults)].join(', ');
  return { name: `Faults in ${MAPS} maps`, value: faults.length, atMost: 0, detail };
}

export async function measureDescent(): Promise<Measurement[]> {
  const play = (job: Omit<RunJob, 'seed'>, count = RUNS) => playJobs(jobsOf(count, () => job));
  const lazy = await measureLazyRuns(RUNS);
  const beginner = await play({ style: { reactionSeconds: 0.4 }, isFirstActOnly: true });
  const everyone = await play({ style: { reactionSeconds: 0.25 } }, RUNS_A_FIGHTER * ROSTER.length);
  const present = everyone.slice(0, RUNS);
  const stalling = await play({ style: { reactionSeconds: 0.25, stalls: true } });
  const expert = await play({ style: { reactionSeconds: 0.17 } });
  const deepest = await play({ style: { reactionSeconds: 0.17 }, depth: MAX_DEPTH });
  const won = everyone.filter(({ hasWon }) => hasWon);
  return [
    ...lazy,
    {
      name: 'Beats the Organist: beginner, 400 ms',
      value: organistShare(beginner),
      atLeast: 0.3,
      atMost: 0.6,
    },
    wins('250 ms', present, { atLeast: 0.25, atMost: 0.5 }),
    weakestFighter(everyone),
    wins('250 ms, stalling to heal', stalling, { atMost: winShare(present) }),
    wins('expert, 170 ms', expert, { atLeast: 0.805 }),
    wins(`expert at Depth ${MAX_DEPTH}`, deepest, { atLeast: 0.05, atMost: 0.3 }),
    ...shapeOf(won),
    measureMaps(),
    ...measureCareer(),
    ...familyShares(won),
    ...(await measureDevotees()),
    ...relicEffects([everyone, stalling, deepest]),
  ];
}
