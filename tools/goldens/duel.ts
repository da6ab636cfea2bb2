import { NO_ASSISTS } from '../../game/core/assists';
import type { Recording } from '../../game/core/recorder';
import { MATCHUPS } from '../../game/duel/content/story/chapters';
import type { Fight, FightSetup } from '../../game/duel/fight';
import { DUEL_SIMULATION } from '../../game/duel/simulation/simulation';
import { recordFight } from '../drive/duel/recording';
import { type Observer, thousandths, traceOf } from './golden';

const ASSISTED = { damageTaken: 0.5, wideTiming: true };

const OBSERVER: Observer<Fight> = {
  fighters: ({ fighters }) => fighters.map(({ x, hp, energy }) => [x, hp, energy].map(thousandths)),
  outcome: ({ outcome, rounds }) => ({ outcome, rounds }),
};

export function traceDuel(recording: Recording<FightSetup>) {
  return traceOf(DUEL_SIMULATION, OBSERVER, recording);
}

/** Every fight of the story. The player wears the next foe's gear, so all of it is seen twice. */
export function recordDuel() {
  return Object.fromEntries(
    MATCHUPS.map(({ id }, seed) => {
      const [{ equipped, levels }] = MATCHUPS[(seed + 1) % MATCHUPS.length].foes;
      const assists = seed % 5 === 4 ? ASSISTED : NO_ASSISTS;
      const setup = { seed, encounterId: id, assists, player: { equipped, levels } };
      return [id, { setup, inputs: [recordFight(setup, { seed, skill: 0.8 }).inputs] }];
    }),
  );
}
