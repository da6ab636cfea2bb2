import type { Grade, StrikeResult } from '../events';
import type { Fight } from '../fight';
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
export function strike(fight: Fight): StrikeResult {
  const { player, enemy, state } = fight;
  const cursor = cursorAt(fight, state.stepTick);
  const grade = gradeAt(fight, cursor);
  const blow: Blow = { grade, multiplier: 1, bonus: 0, critical: false, followUps: [] };
  player.fighter.special.onStrike?.(fight, fight.power, blow);

  const force = BASE_DAMAGE[grade] + player.stats.atk - Math.floor(enemy.stats.def / 2);
  const damage = Math.max(1, Math.round(force * blow.multiplier)) + blow.bonus;
  const full = { grade, cursor, damage, critical: blow.critical, followUps: blow.followUps };
  const limit = damageLimit(fight);
  const result = totalDamage(full) > limit ? { ...full, damage: limit, followUps: [] } : full;
  state.hitSinceStrike = false;
  state.hitStop = HIT_STOP_TICKS[grade];
  state.score += SCORE.strike[grade];
  fight.events.push({ kind: 'struck', result });
  hurtEnemy(fight, totalDamage(result));
  return result;
}
