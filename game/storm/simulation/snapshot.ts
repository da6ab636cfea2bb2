import type { Fight } from '../fight';

/** The fight as `probeSoulShift()` gives it, under names that scripts rely on. */
export function summarise(fight: Fight) {
  const { tick, phase, phaseTick, round, score, winner, random, arrows, clouds } = fight;
  const fighters = fight.fighters.map(({ kit, action, bot, ...rest }) => ({
    ...rest,
    mind: bot,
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

/** Short facts, by label. */
export function describeFight({ setup, tick, phase, phaseTick, round, fighters }: Fight) {
  return {
    seed: setup.seed,
    tick,
    phase: `${phase} +${phaseTick}`,
    round,
    fighters: fighters.length,
  };
}

export function snapshotOf(fight: Fight) {
  return { setup: fight.setup, state: summarise(fight) };
}
