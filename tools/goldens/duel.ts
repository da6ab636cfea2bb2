import { NO_ASSISTS } from '../../game/core/assists';
import { framesOf, type InputRun } from '../../game/core/input-log';
import { TICKS_PER_SECOND } from '../../game/core/time';
import { MATCHUPS } from '../../game/duel/content/story/chapters';
import type { Fight, FightSetup } from '../../game/duel/fight';
import { createFight } from '../../game/duel/simulation/create-fight';
import { stepFight } from '../../game/duel/simulation/step-fight';
import { recordFight } from '../drive/duel/recording';
import { thousandths } from './golden';

const ASSISTED = { damageTaken: 0.5, wideTiming: true };

function observe({ fighters }: Fight): number[][] {
  return fighters.map(({ x, hp, energy }) => [x, hp, energy].map(thousandths));
}

export function traceDuel({ setup, inputs }: { setup: FightSetup; inputs: InputRun[][] }) {
  const fight = createFight(setup);
  const seconds = [];
  for (const frame of framesOf(inputs[0])) {
    stepFight(fight, frame);
    if (fight.tick % TICKS_PER_SECOND === 0) seconds.push(observe(fight));
  }
  const { tick, outcome, rounds } = fight;
  return { seconds, outcome: { tick, outcome, rounds, fighters: observe(fight) } };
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
