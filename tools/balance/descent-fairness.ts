// The solver looks for a way through every wave and dare of the Descent, with the curses on.

import { NO_ASSISTS } from '../../game/core/assists';
import type { BattleSetup } from '../../game/run/descent/battle';
import { type Challenge, solveChallenge } from '../../game/run/descent/bots/solver';
import { SHIFT_WAVES } from '../../game/run/descent/content/bestiary';
import { TRIALS } from '../../game/run/descent/content/events/catalogue';
import { OSSUARY_FOES } from '../../game/run/descent/content/foes/ossuary';
import { ORGANIST, ORGANIST_BOSS } from '../../game/run/descent/content/organist/organist';
import { CURSES } from '../../game/run/descent/content/relics/curses';
import { difficultyOf } from '../../game/run/descent/progress/battles';
import { found } from '../../game/run/descent/progress/inventory';
import { FLOORS } from '../../game/run/descent/progress/map';
import { createBattle } from '../../game/run/descent/simulation/create-battle';
import { NO_RANKS } from '../../game/run/rules/upgrades';
import type { Measurement } from '../support/report';

const SEEDS = 5;

/** Every curse, the bellows stoked, and a fighter whose special is no help. */
function cursed(seed: number, kind: 'champion' | 'boss', enemyId: string): BattleSetup {
  return {
    kind,
    seed,
    enemyId,
    difficulty: difficultyOf({ kind, floor: FLOORS - 1 }),
    playerId: 'dust',
    ranks: NO_RANKS,
    assists: NO_ASSISTS,
    maxHp: 40,
    relics: CURSES.map(({ id }) => found(id)),
    resolve: 0,
    shields: 0,
    marks: ['stoked'],
    lastOpeningId: null,
  };
}

export function bossChallenges(seed: number): Challenge[] {
  const setup = cursed(seed, 'boss', ORGANIST.fighter.id);
  const { phases, dareMovement } = ORGANIST_BOSS;
  return [...phases.flatMap(({ movements }) => movements), dareMovement].map((pattern) => ({
    setup,
    pattern,
    isDared: pattern === dareMovement,
  }));
}

/** Each foe's dare in each of its own waves, and the borrowed shifts and the trials once. */
export function foeChallenges(seed: number): Challenge[] {
  const setups = OSSUARY_FOES.map(({ fighter }) => cursed(seed, 'champion', fighter.id));
  const own = setups.flatMap((setup) =>
    createBattle(setup)
      .repertoire.filter((pattern) => !SHIFT_WAVES.includes(pattern))
      .map((pattern) => ({ setup, pattern, isDared: true })),
  );
  const [setup] = setups;
  return [
    ...own,
    ...SHIFT_WAVES.map((pattern) => ({ setup, pattern, isDared: true })),
    ...TRIALS.map(({ pattern }) => ({
      setup: { ...setup, kind: 'trial' as const, trialId: pattern.id, difficulty: 3 },
      pattern,
      isDared: false,
    })),
  ];
}

export function measureDescentFairness(): Measurement[] {
  const kinds = { 'The Organist’s waves and dare': bossChallenges, 'Foes’ dares': foeChallenges };
  return Object.entries(kinds).map(([name, challengesFor]) => {
    const all = Array.from({ length: SEEDS }, (_, seed) => challengesFor(seed)).flat();
    const unsolved = all
      .filter((challenge) => !solveChallenge(challenge))
      .map(({ setup, pattern }) => `${setup.enemyId}/${pattern.id}@${setup.seed}`);
    const detail = [`${all.length} tried`, ...unsolved].join(' ');
    return { name: `${name}: no route found`, value: unsolved.length, atMost: 0, detail };
  });
}
