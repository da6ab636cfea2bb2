import { inWorkers } from '../../support/workers';
import type { Played, RunJob } from './play-run';

/** Figures are reported from this seed on. `SOULSHIFT_SEED` names a lower one to tune on. */
export const FIRST_SEED = Number(process.env.SOULSHIFT_SEED ?? 3_000_000);

export function playJobs(jobs: readonly RunJob[]): Promise<Played[]> {
  return inWorkers('tools/balance/descent/run-worker.ts', jobs);
}

export function jobsOf(count: number, job: (seed: number) => Omit<RunJob, 'seed'>): RunJob[] {
  const seeds = Array.from({ length: count }, (_, index) => FIRST_SEED + index);
  return seeds.map((seed) => ({ ...job(seed), seed }));
}

export function shareOf<Item>(items: readonly Item[], isSo: (item: Item) => boolean): number {
  return items.filter(isSo).length / Math.max(1, items.length);
}

export const winShare = (runs: readonly Played[]) => shareOf(runs, ({ hasWon }) => hasWon);
export const organistShare = (runs: readonly Played[]) => shareOf(runs, ({ acts }) => acts > 0);
export const percent = (share: number) => `${Math.round(share * 100)}%`;
export const sum = (values: readonly number[]) => values.reduce((total, each) => total + each, 0);
