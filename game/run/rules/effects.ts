import type { HeldEffect, Hooks, Subjects, Tuning } from '../effect';
import type { Combat } from '../fight';

export const BASE_TUNING: Tuning = {
  hitRadius: 0.12,
  recoverySeconds: 0.7,
  damageTakenScale: 1,
  frailty: 0,
  bulletSpeedScale: 1,
  timingWindowScale: 1,
  cursorSpeedScale: 1,
  cursorStart: 0,
  firstPassSpeedScale: 1,
  guardLingerSeconds: 0.05,
  blowScale: 1,
  grazeReachScale: 1,
  arenaWidthScale: 1,
  lightRadius: Infinity,
  resolveGainScale: 1,
  artCostScale: 1,
  calmTurnsScale: 1,
};

export function tuningOf(effects: readonly HeldEffect<Combat>[]): Tuning {
  const tuning = { ...BASE_TUNING };
  for (const { effect, power } of effects) {
    const changes = Object.entries(effect.tuning?.(power) ?? {}) as [keyof Tuning, number][];
    for (const [name, value] of changes)
      tuning[name] = name.endsWith('Scale') ? tuning[name] * value : value;
  }
  return tuning;
}

/** Runs one hook of every effect, in order. */
export function trigger<Name extends keyof Subjects>(
  fight: Combat,
  name: Name,
  subject: Subjects[Name],
): void {
  const { effects, state } = fight;
  for (let index = 0; index < effects.length; index++) {
    const hooks: Hooks<Combat> = effects[index].effect;
    hooks[name]?.(fight, effects[index].power, subject, state.effects[index]);
  }
}
