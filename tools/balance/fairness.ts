import { solve } from '../../game/run/bots/solver';
import { FACTIONS } from '../../game/run/content/factions';
import { PATTERNS, ROSTER } from '../../game/run/content/fighters/roster';
import type { FightSetup } from '../../game/run/fight-setup';
import type { Fighter } from '../../game/run/fighter';
import type { Pattern } from '../../game/run/pattern';
import { drillSetup, PLAIN_ENTRANT } from '../../game/run/progress/training';
import { fightersOf } from '../../game/run/progress/unlocks';
import { pairable } from '../../game/run/rules/wave-plan';
import type { Measurement } from '../support/report';
import { upTo } from './patterns';

const DIFFICULTIES = [1, 13, 20];
const SEEDS = 5;
const LIMIT_SECONDS = 600;

/** With an enemy, the wave is as that enemy spawns it at its fiercest. */
function trial(patterns: Pattern[], difficulty: number, seed: number, enemy?: Fighter): FightSetup {
  const setup = drillSetup(PLAIN_ENTRANT, patterns, difficulty, seed);
  if (!enemy) return setup;
  const phase = enemy.asEnemy.secondPhase ? 2 : 1;
  return {
    ...setup,
    enemyId: enemy.id,
    drill: { patternIds: patterns.map(({ id }) => id), phase },
  };
}

function unsolved(name: string, trials: FightSetup[]): Measurement {
  const failed = trials.filter((setup) => !solve(setup));
  const names = failed.map(
    ({ drill, difficulty, seed }) => `${drill?.patternIds.join('+')} d${difficulty} #${seed}`,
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
      upTo(SEEDS).map((seed) => trial([pattern], difficulty, seed)),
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

/** Phase 2 and an enemy's own bursts make waves that a pattern's plain trial does not cover. */
export function measurePressure(): Measurement[] {
  const [base] = PATTERNS;
  const trials = ROSTER.flatMap((enemy) => {
    const { secondPhase, patterns } = enemy.asEnemy;
    return [base, ...(secondPhase ? patterns : [])].flatMap((pattern) =>
      DIFFICULTIES.map((difficulty) => trial([pattern], difficulty, 1, enemy)),
    );
  });
  return [unsolved("Waves under an enemy's pressure with no route found", trials)];
}

/** Every two patterns that a champion can bring at once, on one seed each. */
export function measureChampions(): Measurement[] {
  const trials = Object.values(FACTIONS).flatMap(({ id }) => {
    const fighters = fightersOf(id);
    const sets = fighters.map(pairable);
    return sets.flatMap((own, index) =>
      own.flatMap((first) =>
        sets
          .slice(index + 1)
          .flat()
          .map((second, seed) => trial([first, second], 20, seed, fighters[index])),
      ),
    );
  });
  return [unsolved('Champion pairs with no route found', trials)];
}
