// Statuses coming and going.

import type { Dose, Effect, Status } from '../effect';
import type { Fight, Fighter } from '../fight';
import { isStanding, note } from './vitals';

/** For a status that only its own rules take away. */
export const FOR_GOOD = Infinity;

export function effectsOf({ character: { traits = [] }, form, held }: Fighter): readonly Effect[] {
  if (!form && held.length === 0) return traits;
  const effects = traits.concat(held.map(({ status }) => status));
  return form ? [form, ...effects] : effects;
}

/** Zero without it. */
export function stacksOf({ held }: Fighter, wanted: Status): number {
  return held.find(({ status }) => status === wanted)?.stacks ?? 0;
}

export function has(fighter: Fighter, status: Status): boolean {
  return stacksOf(fighter, status) > 0;
}

export function isHarmful({ worth }: Status): boolean {
  return worth < 0;
}

export function isHelpless({ held }: Fighter): boolean {
  return held.some(({ status }) => status.skipsTurn);
}

/** In the middle of something that takes several turns. */
export function isGathering({ held }: Fighter): boolean {
  return held.some(({ status }) => status.only);
}

export function lift(fighter: Fighter, unwanted: Status): void {
  fighter.held = fighter.held.filter(({ status }) => status !== unwanted);
}

export function cleanse(fighter: Fighter): void {
  fighter.held = fighter.held.filter(({ status }) => !isHarmful(status));
}

/** A second dose replaces the first. */
export function give(fight: Fight, fighter: Fighter, [status, turns]: Dose, stacks = 1): void {
  if (!isStanding(fighter)) return;
  if (effectsOf(fighter).some((effect) => effect.wards?.(status))) {
    note(fight, fighter, `Shrugs off being ${status.name.toLowerCase()}`);
    return;
  }
  if (!has(fighter, status)) fight.events.push({ kind: 'gained', fighter: fighter.id, status });
  // The turn that is under way does not count against a status that is gained in it.
  const isOwnTurn = fight.queue[0] === fighter.id && !status.isStance;
  lift(fighter, status);
  fighter.held = [...fighter.held, { status, turns: turns + Number(isOwnTurn), stacks }];
}

/** Adds to a count that lasts for good, or takes from it. At zero it is gone. */
export function stack(fight: Fight, fighter: Fighter, status: Status, change: number): void {
  const stacks = stacksOf(fighter, status) + change;
  if (stacks > 0) give(fight, fighter, [status, FOR_GOOD], stacks);
  else lift(fighter, status);
}

export function dropStances(fighter: Fighter): void {
  fighter.held = fighter.held.filter(({ status }) => !status.isStance);
}

export function countDown(fight: Fight, fighter: Fighter): void {
  const before = fighter.held;
  fighter.held = before
    .map((held) => (held.status.isStance ? held : { ...held, turns: held.turns - 1 }))
    .filter(({ turns }) => turns > 0);
  for (const { status } of before)
    if (status.leaves && !has(fighter, status)) give(fight, fighter, status.leaves);
}
