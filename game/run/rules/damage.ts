import type { Point } from '../../core/maths';
import { toTicks } from '../../core/time';
import type { Fight } from '../fight';
import type { Pressure } from '../fighter';

const NO_PRESSURE: Pressure = { speedScale: 1, rateScale: 1, extraDamage: 0 };

const HIT_STOP_TICKS = 4;

export function enemyPressure({ enemy, state }: Pick<Fight, 'enemy' | 'state'>): Pressure {
  const traits = enemy.fighter.asEnemy;
  return (state.phase === 2 ? traits.secondPhase : traits.firstPhase) ?? NO_PRESSURE;
}

/** What one bullet takes from the player now. Only the assist can bring it to zero. */
export function bulletDamage(fight: Fight): number {
  const { enemy, player, setup, tuning } = fight;
  if (setup.assists.damageTaken === 0) return 0;
  const force = enemy.stats.atk / 2 + 2.7 * Math.sqrt(setup.difficulty);
  const base = Math.max(1, Math.round((force * 24) / (24 + player.stats.def)));
  const scale = tuning.damageTakenScale * setup.assists.damageTaken;
  return Math.max(1, Math.round((base + enemyPressure(fight).extraDamage) * scale));
}

export function hurtPlayer(fight: Fight, at: Point): void {
  const { state } = fight;
  const damage = bulletDamage(fight);
  state.playerHp = Math.max(fight.setup.immortal ? 1 : 0, state.playerHp - damage);
  state.hitStop = HIT_STOP_TICKS;
  state.wave.hits++;
  state.hitSinceStrike = true;
  state.soul.recoveryTicks = toTicks(fight.tuning.recoverySeconds);
  fight.events.push({ kind: 'hit', at, damage });
  if (state.playerHp === 0) fight.player.fighter.special.onLethalHit?.(fight, fight.power);
}

export function healPlayer({ state, player, events }: Fight, hp: number): void {
  const amount = Math.min(hp, player.stats.hp - state.playerHp);
  state.playerHp += amount;
  if (amount > 0) events.push({ kind: 'healed', amount });
}

/** The most that the enemy can lose now. In an ordeal, each pattern to come holds a share back. */
export function damageLimit({ state, enemy }: Fight): number {
  const { ordeal, patterns } = enemy.fighter.asEnemy;
  if (!ordeal || state.turn >= patterns.length) return Infinity;
  return state.enemyHp - Math.ceil(enemy.stats.hp * (1 - state.turn / patterns.length));
}

export function hurtEnemy(fight: Fight, damage: number): void {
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
