// Bots play whole runs of the Descent, on seeds that nothing was tuned on.

import { Random } from '../../game/core/random';
import { toSeconds } from '../../game/core/time';
import { ROSTER } from '../../game/run/content/fighters/roster';
import { CHOICES, type Choice } from '../../game/run/descent/battle';
import type { Style } from '../../game/run/descent/bots/battle-bot';
import { RunBot } from '../../game/run/descent/bots/run-bot';
import { RELICS, relicById } from '../../game/run/descent/content/relics/catalogue';
import type { Descent } from '../../game/run/descent/descent';
import { isWin } from '../../game/run/descent/past-run';
import { found, gainRelics } from '../../game/run/descent/progress/inventory';
import { createDescent, plainRecipe } from '../../game/run/descent/progress/travel';
import { type Measurement, median } from '../support/report';

/** Tune on seeds below this one. */
const FIRST_SEED = 1_000_000;
const RUNS = 200;
const GIFTED_RELICS = 8;
/** Shields, healing and quick kills, picked to outlast the Organist in a corner. */
const HARDIEST_RELICS = [
  'tuning-fork',
  'catgut',
  'snug-coffin',
  'held-breath',
  'keepsake-phase',
  'keepsake-vanguard',
  'keepsake-classic',
  'keepsake-blaster',
];

type Gifts = (seed: number) => readonly string[];
const GIFTS: Record<string, Gifts> = {
  '': () => [],
  [`, given ${GIFTED_RELICS} relics`]: (seed) =>
    new Random(seed).sample(RELICS, GIFTED_RELICS).map(({ id }) => id),
  ', given the hardiest relics': () => HARDIEST_RELICS,
};

interface Played {
  readonly descent: Descent;
  readonly hasWon: boolean;
  readonly turns: Record<Choice, number>;
  readonly ticks: number;
  readonly bossTicks: number;
}

/** Every fighter takes its turn, and every other run tries to spare its foes. */
function playRuns(style: Style, gifts?: Gifts): Played[] {
  return Array.from({ length: RUNS }, (_, index) => {
    const seed = FIRST_SEED + index;
    const tally = { turns: { strike: 0, art: 0, mend: 0, talk: 0 }, ticks: 0, bossTicks: 0 };
    const bot = new RunBot({ dares: index % 2, ...style }, ~seed, ({ boss }, events) => {
      tally.ticks++;
      if (boss) tally.bossTicks++;
      for (const event of events) if (event.kind === 'chose') tally.turns[event.choice]++;
    });
    const gifted = gifts?.(seed).map((id) => found(id)) ?? [];
    const descent = bot.play(
      gainRelics(createDescent(ROSTER[index % ROSTER.length], plainRecipe(seed)), gifted),
    );
    return { ...tally, descent, hasWon: descent.place.kind === 'result' && isWin(descent.place) };
  });
}

function winShare(runs: readonly Played[]): number {
  return runs.filter(({ hasWon }) => hasWon).length / Math.max(1, runs.length);
}

const percent = (share: number) => `${Math.round(share * 100)}%`;
const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

function beats(who: string, runs: readonly Played[], bounds: Partial<Measurement>): Measurement {
  const reached = runs.filter(({ bossTicks }) => bossTicks > 0).length / runs.length;
  const detail = `${percent(reached)} reach him`;
  return { name: `Beats the Organist: ${who}`, value: winShare(runs), detail, ...bounds };
}

function lazyRuns(): Measurement[] {
  const ways = {
    still: { x: 0, y: 0 },
    'low left corner': { x: -1, y: -1 },
    'low right corner': { x: 1, y: -1 },
    'high corner': { x: 1, y: 1 },
  };
  return Object.entries(ways).flatMap(([name, holds]) =>
    Object.entries(GIFTS).map(([given, gifts]) =>
      beats(name + given, playRuns({ reactionSeconds: 0, holds }, gifts), { atMost: 0.1 }),
    ),
  );
}

/** Among runs that reached the boss, since a longer run holds more relics. */
function relicEffects(runs: readonly Played[]): Measurement[] {
  const reached = runs.filter(({ bossTicks }) => bossTicks > 0);
  return RELICS.map(({ id, name }) => {
    const has = ({ descent }: Played) => descent.relics.some((held) => held.id === id);
    const value = winShare(reached.filter(has)) - winShare(reached.filter((run) => !has(run)));
    return { name: `Win rate with ${name}`, value, detail: `${reached.filter(has).length} runs` };
  });
}

/** A win belongs to the family, or families, that it held most of. */
function familyShares(wins: readonly Played[]): Measurement[] {
  const families = [...new Set(RELICS.map(({ family }) => family))];
  const leadersOf = ({ descent }: Played) => {
    const counts = families.map(
      (family) => descent.relics.filter(({ id }) => relicById(id).family === family).length,
    );
    return families.filter((_, index) => counts[index] === Math.max(...counts));
  };
  return families.map((family) => ({
    name: `Wins led by ${family}`,
    value: wins.filter((run) => leadersOf(run).includes(family)).length / wins.length,
    atLeast: 0.01,
    atMost: 0.5,
  }));
}

function shapeOf(wins: readonly Played[]): Measurement[] {
  const taken = (choice: Choice) => sum(wins.map(({ turns }) => turns[choice]));
  const share = (choice: Choice) => taken(choice) / sum(CHOICES.map(taken));
  const seconds = (ticks: number[]) => toSeconds(median(ticks));
  return [
    {
      name: 'Strike’s share of a winner’s turns',
      value: share('strike'),
      atMost: 0.7,
      detail: CHOICES.map((choice) => `${choice} ${percent(share(choice))}`).join(', '),
    },
    {
      name: 'Seconds against the Organist',
      value: seconds(wins.map(({ bossTicks }) => bossTicks)),
      atLeast: 120,
      atMost: 180,
    },
    { name: 'Seconds of battle in a won run', value: seconds(wins.map(({ ticks }) => ticks)) },
  ];
}

export function measureDescent(): Measurement[] {
  const play = (style: Style) => playRuns(style);
  const [beginner, present, expert] = [0.4, 0.25, 0.17].map((reactionSeconds) =>
    play({ reactionSeconds }),
  );
  const wins = [...beginner, ...present].filter(({ hasWon }) => hasWon);
  const ofFighter = ROSTER.map(({ id }) =>
    winShare([...beginner, ...present].filter(({ descent }) => descent.fighterId === id)),
  );
  return [
    ...lazyRuns(),
    beats('beginner, 400 ms', beginner, { atLeast: 0.3, atMost: 0.6 }),
    beats('250 ms', present, {}),
    beats('250 ms, stalling to heal', play({ reactionSeconds: 0.25, stalls: true }), {
      atMost: winShare(present),
    }),
    beats('expert, 170 ms', expert, { atLeast: 0.8 }),
    { name: 'The weakest fighter’s wins', value: Math.min(...ofFighter), atLeast: 0.1 },
    ...shapeOf(wins),
    ...familyShares(wins),
    ...relicEffects([...beginner, ...present]),
  ];
}
