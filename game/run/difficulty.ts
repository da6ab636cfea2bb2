import { lerp, progress } from '../core/maths';
import { toTicks } from '../core/time';

export const MAX_DIFFICULTY = 20;
/** Enemies bring their soul shifts from here up. */
export const SHIFT_DIFFICULTY = 3;
/** Waves stop growing longer and the cursor stops quickening here. */
const PLATEAU = 13;

export function highestDifficulty(level: number): number {
  return Math.min(level + 2, MAX_DIFFICULTY);
}

/** It follows the fighter's own upgrades, so that a newly unlocked one is not a trap. */
export function defaultDifficulty(level: number, upgradeCount: number): number {
  return Math.min(level, 1 + Math.floor(upgradeCount / 2), PLATEAU);
}

export function waveTicks(difficulty: number): number {
  return toTicks(Math.min(9, 5.2 + 0.3 * difficulty));
}

export function enemyHpScale(difficulty: number): number {
  return 2 + 0.5 * Math.sqrt(difficulty - 1);
}

/** How long the cursor takes from one edge to the other. */
export function cursorPassSeconds(difficulty: number): number {
  return lerp(1.2, 0.8, progress(difficulty, 1, PLATEAU));
}

/** Where patterns stand between their easy values (0) and their hard ones (1), or beyond. */
export function patternIntensity(difficulty: number): number {
  const climb = progress(difficulty, 1, PLATEAU);
  // It climbs fastest early on, because later the waves also last longer and hit harder.
  return climb * (2 - climb) + 0.25 * progress(difficulty, PLATEAU, MAX_DIFFICULTY);
}

export interface Rewards {
  readonly xp: number;
  readonly shards: number;
}

export function victoryRewards(difficulty: number): Rewards {
  return { xp: 24 + 10 * difficulty, shards: 10 + 4 * difficulty };
}

/** In Shards. */
export function championBonus(difficulty: number): number {
  return 25 + 5 * difficulty;
}
