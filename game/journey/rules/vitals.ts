// The only ways in which health and ki change. Each keeps them in range, and tells of it.

import { clamp } from '../../core/maths';
import type { Battle, Unit } from '../battle';
import type { Effect } from '../effect';

export function isStanding({ hp }: Unit): boolean {
  return hp > 0;
}

/** Those who still stand, with the unit itself. */
export function friendsOf({ units }: Battle, { side }: Unit): Unit[] {
  return units.filter((unit) => unit.side === side && isStanding(unit));
}

export function enemiesOf({ units }: Battle, { side }: Unit): Unit[] {
  return units.filter((unit) => unit.side !== side && isStanding(unit));
}

export function fallenOf({ units }: Battle, { side }: Unit): Unit[] {
  return units.filter((unit) => unit.side === side && !isStanding(unit));
}

/** The first verdict stands: a winning blow is not undone by the counter to it. */
export function loseHp(battle: Battle, unit: Unit, damage: number): void {
  if (!isStanding(unit)) return;
  unit.hp = Math.max(0, unit.hp - damage);
  if (isStanding(unit)) return;
  Object.assign(unit, { held: [], form: null, intent: null });
  battle.events.push({ kind: 'fell', unit: unit.id });
  if (unit.id === 0) battle.outcome ??= 'lost';
  if (unit.side === 'foes' && (unit.character.isBoss || friendsOf(battle, unit).length === 0))
    battle.outcome ??= 'won';
  for (const friend of friendsOf(battle, unit))
    for (const trait of friend.character.traits ?? []) trait.afterFriendFalls?.(battle, friend);
}

/** The damage assist. It applies to blows and wounds alike. */
export function shareTakenBy({ damageTaken }: Battle, { side }: Unit): number {
  return side === 'party' ? damageTaken : 1;
}

/** Damage that no defence lessens and no effect answers. */
export function wound(battle: Battle, unit: Unit, amount: number, cause: Effect): void {
  const damage = Math.round(amount * shareTakenBy(battle, unit));
  if (!isStanding(unit) || damage === 0 || battle.outcome) return;
  battle.events.push({ kind: 'wounded', unit: unit.id, damage, cause });
  loseHp(battle, unit, damage);
}

export function heal(battle: Battle, unit: Unit, wanted: number): void {
  const amount = Math.min(Math.round(wanted), unit.stats.hp - unit.hp);
  if (!isStanding(unit) || amount === 0) return;
  unit.hp += amount;
  battle.events.push({ kind: 'healed', unit: unit.id, amount });
}

export function revive(battle: Battle, unit: Unit, share: number): void {
  unit.hp = Math.ceil(unit.stats.hp * share);
  battle.events.push({ kind: 'revived', unit: unit.id });
}

export function shiftKi(battle: Battle, unit: Unit, wanted: number): void {
  const amount = clamp(unit.ki + wanted, 0, unit.stats.ki) - unit.ki;
  if (!isStanding(unit) || amount === 0) return;
  unit.ki += amount;
  battle.events.push({ kind: 'kiShifted', unit: unit.id, amount });
}

/** Tells the player what a mechanic has just done. */
export function note(battle: Battle, { id }: Unit, text: string): void {
  battle.events.push({ kind: 'noted', unit: id, text });
}
