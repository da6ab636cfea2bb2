import type { Blow } from '../effect';
import type { Grade, StrikeResult } from '../events';
import type { Combat } from '../fight';
import type { Stats } from '../fighter';
import { damageLimit, hurtEnemy } from './damage';
import { trigger } from './effects';
import { SCORE } from './score';
import { cursorAt, gradeAt } from './timing';

const BASE_DAMAGE: Record<Grade, number> = { perfect: 14, good: 10, miss: 3 };

const HIT_STOP_TICKS: Record<Grade, number> = { perfect: 6, good: 3, miss: 0 };

export function totalDamage({
  damage,
  followUps,
}: Pick<StrikeResult, 'damage' | 'followUps'>): number {
  return followUps.reduce((sum, hit) => sum + hit, damage);
}

/** A strike's damage, before any special or relic. */
export function strikeForce(grade: Grade, { atk }: Stats, { def }: Stats): number {
  return BASE_DAMAGE[grade] + atk - Math.floor(def / 2);
}

export function createBlow(grade: Grade, multiplier = 1): Blow {
  return { grade, multiplier, bonus: 0, critical: false, followUps: [] };
}

/** Stops the cursor where it is, and lands the blow. */
export function strike(fight: Combat): StrikeResult {
  const cursor = cursorAt(fight, fight.state.stepTick);
  return landBlow(fight, createBlow(gradeAt(fight, cursor)), cursor);
}

export function landBlow(fight: Combat, blow: Blow, cursor: number): StrikeResult {
  const { player, enemy, state, tuning } = fight;
  const { grade } = blow;
  trigger(fight, 'onStrike', blow);

  const force = strikeForce(grade, player.stats, enemy.stats);
  const scaled = (hit: number) => Math.round(hit * tuning.blowScale);
  const damage = scaled(Math.max(1, Math.round(force * blow.multiplier)) + blow.bonus);
  const followUps = blow.followUps.map(scaled);
  const full = { grade, cursor, damage, critical: blow.critical, followUps };
  const limit = damageLimit(fight);
  const result = totalDamage(full) > limit ? { ...full, damage: limit, followUps: [] } : full;
  state.hitSinceStrike = false;
  state.hitStop = HIT_STOP_TICKS[grade];
  state.score += SCORE.strike[grade];
  fight.events.push({ kind: 'struck', result });
  hurtEnemy(fight, totalDamage(result));
  return result;
}
