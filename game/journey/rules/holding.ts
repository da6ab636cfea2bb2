// Statuses coming and going.

import type { Battle, Unit } from '../battle';
import type { Dose, Effect, Status } from '../effect';
import { isStanding, note } from './vitals';

/** For a status that only its own rules take away. */
export const FOR_GOOD = Infinity;

export function effectsOf({ character: { traits = [] }, form, held }: Unit): readonly Effect[] {
  if (!form && held.length === 0) return traits;
  const effects = traits.concat(held.map(({ status }) => status));
  return form ? [form, ...effects] : effects;
}

/** Zero without it. */
export function stacksOf({ held }: Unit, wanted: Status): number {
  return held.find(({ status }) => status === wanted)?.stacks ?? 0;
}

export function has(unit: Unit, status: Status): boolean {
  return stacksOf(unit, status) > 0;
}

export function isHarmful({ worth }: Status): boolean {
  return worth < 0;
}

export function isHelpless({ held }: Unit): boolean {
  return held.some(({ status }) => status.skipsTurn);
}

/** In the middle of something that takes several turns. */
export function isGathering({ held }: Unit): boolean {
  return held.some(({ status }) => status.only);
}

export function lift(unit: Unit, unwanted: Status): void {
  unit.held = unit.held.filter(({ status }) => status !== unwanted);
}

export function cleanse(unit: Unit): void {
  unit.held = unit.held.filter(({ status }) => !isHarmful(status));
}

/** A second dose replaces the first. */
export function give(battle: Battle, unit: Unit, [status, turns]: Dose, stacks = 1): void {
  if (!isStanding(unit)) return;
  if (effectsOf(unit).some((effect) => effect.wards?.(status))) {
    note(battle, unit, `Shrugs off being ${status.name.toLowerCase()}`);
    return;
  }
  if (!has(unit, status)) battle.events.push({ kind: 'gained', unit: unit.id, status });
  // The turn that is under way does not count against a status that is gained in it.
  const isOwnTurn = battle.queue[0] === unit.id && !status.isStance;
  lift(unit, status);
  unit.held = [...unit.held, { status, turns: turns + Number(isOwnTurn), stacks }];
}

/** Adds to a count that lasts for good, or takes from it. At zero it is gone. */
export function stack(battle: Battle, unit: Unit, status: Status, change: number): void {
  const stacks = stacksOf(unit, status) + change;
  if (stacks > 0) give(battle, unit, [status, FOR_GOOD], stacks);
  else lift(unit, status);
}

export function dropStances(unit: Unit): void {
  unit.held = unit.held.filter(({ status }) => !status.isStance);
}

export function countDown(battle: Battle, unit: Unit): void {
  const before = unit.held;
  unit.held = before
    .map((held) => (held.status.isStance ? held : { ...held, turns: held.turns - 1 }))
    .filter(({ turns }) => turns > 0);
  for (const { status } of before)
    if (status.leaves && !has(unit, status)) give(battle, unit, status.leaves);
}
