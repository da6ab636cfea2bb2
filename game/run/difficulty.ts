import { lerp, progress } from '../core/maths';
import { toTicks } from '../core/time';

export const MAX_DIFFICULTY = 20;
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
  return 2 + 0.25 * (difficulty - 1);
}

/** How long the cursor takes from one edge to the other. */
export function cursorPassSeconds(difficulty: number): number {
  return lerp(1.2, 0.8, progress(difficulty, 1, PLATEAU));
}

export function shotsPerSecond(difficulty: number): number {
  return 5 + 0.4 * difficulty;
}

/** In units a second. */
export function bulletSpeed(difficulty: number): number {
  return 3.1 + 0.1 * difficulty;
}

export function victoryRewards(difficulty: number): { xp: number; shards: number } {
  return { xp: 24 + 10 * difficulty, shards: 10 + 4 * difficulty };
}
