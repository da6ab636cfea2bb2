import type { Grade, StrikeResult } from '../battle-events';
import type { Battle } from '../battle-state';
import type { Blow } from '../fighter';
import { damageLimit, hurtEnemy } from './damage';
import { SCORE } from './score';
import { cursorAt, gradeAt } from './timing';

const BASE_DAMAGE: Record<Grade, number> = { perfect: 14, good: 10, miss: 3 };

const HIT_STOP_TICKS: Record<Grade, number> = { perfect: 6, good: 3, miss: 0 };

export function totalDamage({ damage, followUps }: StrikeResult): number {
  return followUps.reduce((sum, hit) => sum + hit, damage);
}

/** Stops the cursor where it is, and lands the blow. */
export function strike(battle: Battle): StrikeResult {
  const { player, enemy, state } = battle;
  const cursor = cursorAt(battle, state.stepTick);
  const grade = gradeAt(battle, cursor);
  const blow: Blow = { grade, multiplier: 1, bonus: 0, critical: false, followUps: [] };
  player.fighter.special.onStrike?.(battle, battle.power, blow);

  const force = BASE_DAMAGE[grade] + player.stats.atk - Math.floor(enemy.stats.def / 2);
  const damage = Math.max(1, Math.round(force * blow.multiplier)) + blow.bonus;
  const full = { grade, cursor, damage, critical: blow.critical, followUps: blow.followUps };
  const limit = damageLimit(battle);
  const result = totalDamage(full) > limit ? { ...full, damage: limit, followUps: [] } : full;
  state.hitSinceStrike = false;
  state.hitStop = HIT_STOP_TICKS[grade];
  state.score += SCORE.strike[grade];
  battle.events.push({ kind: 'struck', result });
  hurtEnemy(battle, totalDamage(result));
  return result;
}
