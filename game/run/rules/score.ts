export const SCORE = {
  graze: 10,
  block: 10,
  flawlessWave: 200,
  strike: { perfect: 150, good: 50, miss: 0 },
  /** For each point of HP that the winner has left. */
  hpLeft: 10,
} as const;
