// The only ways in which health and ki change. Each keeps them in range, and tells of it.

import { clamp } from '../../core/maths';
import type { Effect } from '../effect';
import type { Fight, Fighter } from '../fight';

export function isStanding({ hp }: Fighter): boolean {
  return hp > 0;
}

/** Those who still stand, with the fighter itself. */
export function friendsOf({ fighters }: Fight, { side }: Fighter): Fighter[] {
  return fighters.filter((fighter) => fighter.side === side && isStanding(fighter));
}

export function enemiesOf({ fighters }: Fight, { side }: Fighter): Fighter[] {
  return fighters.filter((fighter) => fighter.side !== side && isStanding(fighter));
}

export function fallenOf({ fighters }: Fight, { side }: Fighter): Fighter[] {
  return fighters.filter((fighter) => fighter.side === side && !isStanding(fighter));
}

/** The first verdict stands: a winning blow is not undone by the counter to it. */
export function loseHp(fight: Fight, fighter: Fighter, damage: number): void {
  if (!isStanding(fighter)) return;
  fighter.hp = Math.max(0, fighter.hp - damage);
  if (isStanding(fighter)) return;
  Object.assign(fighter, { held: [], form: null, intent: null });
  fight.events.push({ kind: 'fell', fighter: fighter.id });
  if (fighter.id === 0) fight.outcome ??= 'lost';
  if (
    fighter.side === 'foes' &&
    (fighter.character.isBoss || friendsOf(fight, fighter).length === 0)
  )
    fight.outcome ??= 'won';
  for (const friend of friendsOf(fight, fighter))
    for (const trait of friend.character.traits ?? []) trait.afterFriendFalls?.(fight, friend);
}

/** The damage assist. It applies to blows and wounds alike. */
export function shareTakenBy({ damageTaken }: Fight, { side }: Fighter): number {
  return side === 'party' ? damageTaken : 1;
}

/** Damage that no defence lessens and no effect answers. */
export function wound(fight: Fight, fighter: Fighter, amount: number, cause: Effect): void {
  const damage = Math.round(amount * shareTakenBy(fight, fighter));
  if (!isStanding(fighter) || damage === 0 || fight.outcome) return;
  fight.events.push({ kind: 'wounded', fighter: fighter.id, damage, cause });
  loseHp(fight, fighter, damage);
}

export function heal(fight: Fight, fighter: Fighter, wanted: number): void {
  const amount = Math.min(Math.round(wanted), fighter.stats.hp - fighter.hp);
  if (!isStanding(fighter) || amount === 0) return;
  fighter.hp += amount;
  fight.events.push({ kind: 'healed', fighter: fighter.id, amount });
}

export function revive(fight: Fight, fighter: Fighter, share: number): void {
  fighter.hp = Math.ceil(fighter.stats.hp * share);
  fight.events.push({ kind: 'revived', fighter: fighter.id });
}

export function shiftKi(fight: Fight, fighter: Fighter, wanted: number): void {
  const amount = clamp(fighter.ki + wanted, 0, fighter.stats.ki) - fighter.ki;
  if (!isStanding(fighter) || amount === 0) return;
  fighter.ki += amount;
  fight.events.push({ kind: 'kiShifted', fighter: fighter.id, amount });
}

/** Tells the player what a mechanic has just done. */
export function note(fight: Fight, { id }: Fighter, text: string): void {
  fight.events.push({ kind: 'noted', fighter: id, text });
}
