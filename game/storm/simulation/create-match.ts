import { Random } from '../../core/random';
import { MAPS } from '../content/maps';
import { LEVELS } from '../difficulty';
import type { Director, Match, MatchSetup } from '../match';
import { BATTLE } from '../rulesets/battle';
import { DUEL } from '../rulesets/duel';
import { TUTORIAL } from '../rulesets/tutorial';

const DIRECTORS: Record<MatchSetup['mode'], Director> = {
  tutorial: TUTORIAL,
  duel: DUEL,
  battle: BATTLE,
};

export function createMatch(setup: MatchSetup, director = DIRECTORS[setup.mode]): Match {
  const match: Match = {
    setup,
    director,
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
  director.begin(match);
  return match;
}

/** The match as plain data, to hash or to hand out. */
export function summarise(match: Match) {
  const { tick, phase, phaseTick, round, score, winner, random, arrows, clouds } = match;
  const fighters = match.fighters.map(({ kit, action, ...rest }) => ({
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
