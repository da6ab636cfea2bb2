import { Random } from '../../core/random';
import { MAPS } from '../content/maps';
import { LEVELS } from '../difficulty';
import type { Fight, FightSetup, Ruleset } from '../fight';
import { BATTLE } from '../rulesets/battle';
import { ONE_ON_ONE } from '../rulesets/one-on-one';
import { TUTORIAL } from '../rulesets/tutorial';

export const RULESETS: Record<FightSetup['mode'], Ruleset> = {
  tutorial: TUTORIAL,
  duel: ONE_ON_ONE,
  battle: BATTLE,
};

export function createFight(setup: FightSetup, ruleset = RULESETS[setup.mode]): Fight {
  const fight: Fight = {
    setup,
    ruleset,
    arena: MAPS[setup.map].arena,
    level: LEVELS[setup.difficulty],
    random: new Random(setup.seed),
    tick: 0,
    phase: 'intro',
    phaseTick: 0,
    slowMotionTicks: 0,
    round: 0,
    score: { blue: 0, red: 0 },
    winner: null,
    fighters: [],
    arrows: [],
    clouds: [],
    nextId: 0,
    events: [],
  };
  ruleset.begin(fight);
  return fight;
}
