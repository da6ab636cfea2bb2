import { Random } from '../../core/random';
import { createBot } from '../bots/bot';
import { matchupById } from '../content/story/chapters';
import { type Fight, type FightSetup, ROUND_TICKS } from '../fight';
import type { Matchup } from '../matchup';
import { createFighter } from '../rules/fighter';
import { kitOf } from '../rules/kit';

export function createFight(
  setup: FightSetup,
  matchup: Matchup | undefined = matchupById(setup.encounterId),
): Fight {
  if (!matchup) throw new RangeError(`There is no encounter called "${setup.encounterId}"`);
  const random = new Random(setup.seed);
  const [foe] = matchup.foes;
  return {
    setup,
    matchup,
    random,
    tick: 0,
    phase: 'intro',
    phaseTick: 0,
    round: 0,
    rounds: [0, 0],
    clock: ROUND_TICKS,
    hitStop: 0,
    slowMotionTicks: 0,
    fighters: [
      createFighter(0, kitOf('You', setup.player)),
      createFighter(1, kitOf(foe.name, foe)),
    ],
    bot: createBot(random.seed(), foe.skill),
    projectiles: [],
    outcome: null,
    events: [],
  };
}
