import type { Fight } from '../fight';

/** The fight as `probeSoulShift()` gives it, under names that scripts rely on. */
export function summarise(fight: Fight) {
  const { tick, phase, round, rounds, clock, outcome, random, fighters, projectiles } = fight;
  return {
    tick,
    phase,
    round,
    rounds,
    clock,
    outcome,
    random: random.state,
    flights: projectiles.map(({ x, y, age }) => ({ x, y, age })),
    duellists: fighters.map(({ x, facing, hp, energy, droppedAt, action }) => ({
      x,
      facing,
      health: hp,
      energy,
      droppedAt,
      action: action.kind === 'attack' ? action.technique.name : action.kind,
      tick: action.tick,
    })),
  };
}

/** Short facts, by label. */
export function describeFight({ setup, tick, phase, phaseTick, round }: Fight) {
  return { seed: setup.seed, tick, phase: `${phase} +${phaseTick}`, round };
}

export function snapshotOf(fight: Fight) {
  return { setup: fight.setup, state: summarise(fight) };
}
