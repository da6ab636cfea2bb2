import { PATTERNS } from '../../game/run/content/fighters/roster';
import type { Pattern } from '../../game/run/pattern';
import { drillSetup, PLAIN_ENTRANT } from '../../game/run/progress/training';
import type { Measurement } from '../support/report';
import { playOut } from './careers';

export const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

export function hitsPerWave(
  pattern: Pattern,
  difficulty: number,
  seeds: number,
  neverMoves = false,
): number {
  const hits = upTo(seeds).map(
    (seed) =>
      playOut(drillSetup(PLAIN_ENTRANT, [pattern], difficulty, seed), neverMoves, 1).waves[0].hits,
  );
  return mean(hits);
}

/** For tuning: how each pattern treats the bot, and a soul that stands still. */
export function measurePatterns(): Measurement[] {
  return PATTERNS.map((pattern) => {
    const [easy, middle, hard, top] = [1, 7, 13, 20].map((difficulty) =>
      hitsPerWave(pattern, difficulty, 12),
    );
    const moving = [easy, hard, top].map((hits) => hits.toFixed(1)).join(', ');
    const still = hitsPerWave(pattern, 3, 6, true).toFixed(1);
    const detail = `${moving} at 1, 13, 20; standing still at 3: ${still}`;
    return { name: `Hits a wave at 7, ${pattern.id}`, value: middle, detail };
  });
}
