import { clamp, type Point } from '../../core/maths';
import { toTicks } from '../../core/time';
import type { Combat } from '../fight';
import type { Pressure } from '../fighter';
import { trigger } from './effects';

const NO_PRESSURE: Pressure = { speedScale: 1, rateScale: 1, extraDamage: 0 };

/** What each step of fury adds. */
export const FURY: Pressure = { speedScale: 0.06, rateScale: 0.12, extraDamage: 2 };

const HIT_STOP_TICKS = 4;

export function enemyPressure({ enemy, state }: Pick<Combat, 'enemy' | 'state'>): Pressure {
  const traits = enemy.fighter.asEnemy;
  return (state.phase === 2 ? traits.secondPhase : traits.firstPhase) ?? NO_PRESSURE;
}

/** What one bullet takes from the player now. Only the assist can bring it to zero. */
export function bulletDamage(fight: Combat, extraDamage = 0): number {
  const { enemy, player, setup, tuning } = fight;
  if (setup.assists.damageTaken === 0) return 0;
  const force = enemy.stats.atk / 2 + 2.7 * Math.sqrt(setup.difficulty);
  const base = Math.max(1, Math.round((force * 24) / (24 + player.stats.def)));
  const { damageTaken } = setup.assists;
  const scale = tuning.damageTakenScale * damageTaken;
  const extra = enemyPressure(fight).extraDamage + fight.state.fury * FURY.extraDamage;
  return Math.max(
    1,
    Math.round((base + extra) * scale + (tuning.frailty + extraDamage) * damageTaken),
  );
}

export function hurtPlayer(fight: Combat, at: Point): void {
  const { state } = fight;
  const attempt = { at, isStopped: false, extraDamage: 0 };
  state.soul.recoveryTicks = toTicks(fight.tuning.recoverySeconds);
  trigger(fight, 'beforeHit', attempt);
  if (attempt.isStopped) return;
  const damage = bulletDamage(fight, attempt.extraDamage);
  state.playerHp = Math.max(fight.setup.immortal ? 1 : 0, state.playerHp - damage);
  state.hitStop = HIT_STOP_TICKS;
  state.wave.hits++;
  state.hitSinceStrike = true;
  fight.events.push({ kind: 'hit', at, damage });
  if (state.playerHp === 0) trigger(fight, 'onLethalHit', { at, damage });
  if (state.playerHp > 0) trigger(fight, 'onHit', { at, damage });
}

export function healPlayer({ state, player, events }: Combat, hp: number): void {
  const amount = Math.min(hp, player.stats.hp - state.playerHp);
  state.playerHp += amount;
  if (amount > 0) events.push({ kind: 'healed', amount });
}

/** The most that the enemy can lose now. In an ordeal, each pattern to come holds a share back. */
export function damageLimit({ state, enemy }: Combat): number {
  const { ordeal, patterns } = enemy.fighter.asEnemy;
  if (state.enemyHpFloor > 0) return state.enemyHp - state.enemyHpFloor;
  if (!ordeal || state.turn >= patterns.length) return Infinity;
  return state.enemyHp - Math.ceil(enemy.stats.hp * (1 - state.turn / patterns.length));
}

export function hurtEnemy(fight: Combat, damage: number): void {
  const { state, enemy, events } = fight;
  const { secondPhase } = enemy.fighter.asEnemy;
  state.enemyHp = Math.max(0, state.enemyHp - Math.min(damage, damageLimit(fight)));
  if (state.woundedTurn > 0 || state.enemyHp === 0 || state.enemyHp * 2 > enemy.stats.hp) return;
  state.woundedTurn = Math.max(1, state.turn);
  if (secondPhase && state.phase === 1) {
    state.phase = 2;
    events.push({ kind: 'phaseShifted' });
  }
}

/** Damage from the arena wears the enemy down, but only a strike can finish it, or a phase of it. */
export function chipEnemy(fight: Combat, at: Point, most: number): void {
  const { enemyHp, enemyHpFloor } = fight.state;
  const damage = fight.setup.drill ? 0 : clamp(enemyHp - enemyHpFloor - 1, 0, most);
  fight.events.push({ kind: 'reflected', at, damage });
  hurtEnemy(fight, damage);
}
