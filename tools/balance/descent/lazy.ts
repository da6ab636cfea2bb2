// Players who never dodge.

import { Random } from '../../../game/core/random';
import type { Style } from '../../../game/run/descent/bots/battle-bot';
import { RELICS } from '../../../game/run/descent/content/relics/catalogue';
import type { Measurement } from '../../support/report';
import type { Played } from './play-run';
import { jobsOf, organistShare, playJobs, winShare } from './runs';

export const GIFTED_RELICS = 8;
/** Shields, healing and quick kills, picked to outlast the Organist in a corner. */
export const HARDIEST_RELICS = [
  'tuning-fork',
  'catgut',
  'snug-coffin',
  'held-breath',
  'keepsake-phase',
  'keepsake-vanguard',
  'keepsake-classic',
  'keepsake-blaster',
];

const holding = (x: number, y: number): Style => ({ reactionSeconds: 0, holds: { x, y } });

export const LAZY_STYLES = {
  still: holding(0, 0),
  'low left corner': holding(-1, -1),
  'low right corner': holding(1, -1),
  'high left corner': holding(-1, 1),
  'high right corner': holding(1, 1),
};

const GIFTS: Record<string, (seed: number) => readonly string[]> = {
  'what it finds': () => [],
  [`${GIFTED_RELICS} more relics`]: (seed) =>
    new Random(seed).sample(RELICS, GIFTED_RELICS).map(({ id }) => id),
  'the hardiest relics': () => HARDIEST_RELICS,
};

/** Of the ways of being lazy, whichever does best. */
export async function measureLaziness(name: string, runs: number, gifts: (typeof GIFTS)[string]) {
  const ways: [string, Played[]][] = [];
  for (const [way, style] of Object.entries(LAZY_STYLES))
    ways.push([way, await playJobs(jobsOf(runs, (seed) => ({ style, gifts: gifts(seed) })))]);
  const best = (share: typeof winShare) => {
    const [[detail, played]] = [...ways].sort(([, a], [, b]) => share(b) - share(a));
    return { value: share(played), detail: share(played) > 0 ? detail : '' };
  };
  return [
    { name: `Beats the Organist: lazy, with ${name}`, ...best(organistShare), atMost: 0.1 },
    { name: `Wins: lazy, with ${name}`, ...best(winShare), atMost: 0 },
  ];
}

export async function measureLazyRuns(runs: number): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const [name, gifts] of Object.entries(GIFTS))
    measurements.push(...(await measureLaziness(name, runs, gifts)));
  return measurements;
}
