import { Random } from '../../core/random';
import { MAPS } from '../content/maps';
import { LEVELS } from '../difficulty';
import type { Fight, FightSetup, Ruleset } from '../fight';
import { BATTLE } from '../rulesets/battle';
import { ONE_ON_ONE } from '../rulesets/one-on-one';
import { TUTORIAL } from '../rulesets/tutorial';

const RULESETS: Record<FightSetup['mode'], Ruleset> = {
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

/** The match as plain data, to hash or to hand out. */
export function summarise(fight: Fight) {
  const { tick, phase, phaseTick, round, score, winner, random, arrows, clouds } = fight;
  const fighters = fight.fighters.map(({ kit, action, ...rest }) => ({
    ...rest,
    kitId: kit.id,
    action: action.kind,
    actionTick: action.tick,
    technique: action.kind === 'attack' ? action.technique.name : null,
    ticksToStrike: action.kind === 'attack' ? action.move.startUp - action.tick : null,
  }));
  return {
    tick,
    phase,
    phaseTick,
    round,
    score,
    winner,
    fighters,
    clouds,
    random: random.state,
    arrows: arrows.map(({ at }) => at),
  };
}
