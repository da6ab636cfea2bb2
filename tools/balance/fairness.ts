import { solve } from '../../game/run/bots/solver';
import { FACTIONS } from '../../game/run/content/factions';
import { PATTERNS } from '../../game/run/content/roster';
import type { Pattern } from '../../game/run/pattern';
import { drillSetup, PLAIN_ENTRANT } from '../../game/run/training';
import { fightersOf } from '../../game/run/unlocks';
import { pairable } from '../../game/run/wave-plan';
import type { Measurement } from '../support/report';
import { upTo } from './patterns';

const DIFFICULTIES = [1, 13, 20];
const SEEDS = 5;
const LIMIT_SECONDS = 600;

type Trial = [patterns: Pattern[], difficulty: number, seed: number];

function unsolved(name: string, trials: Trial[]): Measurement {
  const failed = trials.filter(
    ([patterns, difficulty, seed]) => !solve(drillSetup(PLAIN_ENTRANT, patterns, difficulty, seed)),
  );
  const names = failed.map(
    ([patterns, difficulty, seed]) =>
      `${patterns.map(({ id }) => id).join('+')} d${difficulty} #${seed}`,
  );
  return {
    name,
    value: failed.length,
    atMost: 0,
    detail: [`of ${trials.length}`, ...names].join('; '),
  };
}

export function measureFairness(): Measurement[] {
  const startedAt = performance.now();
  const trials = PATTERNS.flatMap((pattern) =>
    DIFFICULTIES.flatMap((difficulty) =>
      upTo(SEEDS).map((seed): Trial => [[pattern], difficulty, seed]),
    ),
  );
  const waves = unsolved('Waves with no route found', trials);
  return [
    waves,
    {
      name: 'Seconds to solve them',
      value: (performance.now() - startedAt) / 1000,
      atMost: LIMIT_SECONDS,
    },
  ];
}

/** Every two patterns that a champion can bring at once, on one seed each. */
export function measureChampions(): Measurement[] {
  const trials = Object.values(FACTIONS).flatMap(({ id }) => {
    const sets = fightersOf(id).map(pairable);
    return sets.flatMap((own, index) =>
      own.flatMap((first) =>
        sets
          .slice(index + 1)
          .flat()
          .map((second, seed): Trial => [[first, second], 20, seed]),
      ),
    );
  });
  return [unsolved('Champion pairs with no route found', trials)];
}
