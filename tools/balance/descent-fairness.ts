// The solver looks for a way through every wave and dare of the Descent, with the curses on.
// `SOULSHIFT_ONLY`, a regular expression, keeps only the challenges whose labels match it, and
// `SOULSHIFT_SEED` draws every wave afresh.

import type { Measurement } from '../support/report';
import { inWorkers } from '../support/workers';
import { CHALLENGE_KINDS, DEPTHS_PROVED } from './descent/challenges';

export async function measureDescentFairness(): Promise<Measurement[]> {
  const only = new RegExp(process.env.SOULSHIFT_ONLY ?? '');
  const seed = Number(process.env.SOULSHIFT_SEED ?? 0);
  const measurements: Measurement[] = [];
  for (const depth of DEPTHS_PROVED)
    for (const [kind, challengesFor] of Object.entries(CHALLENGE_KINDS)) {
      const jobs = challengesFor(seed, depth).flatMap(({ label }, index) =>
        only.test(label) ? [{ kind, seed, depth, index, label }] : [],
      );
      if (jobs.length === 0) continue;
      const solved = await inWorkers<boolean>('tools/balance/descent/solve-worker.ts', jobs);
      const unsolved = jobs.filter((_, at) => !solved[at]).map(({ label }) => label);
      measurements.push({
        name: `${kind} at Depth ${depth}: no route found`,
        value: unsolved.length,
        atMost: 0,
        detail: [`${jobs.length} tried`, ...unsolved].join(' '),
      });
    }
  return measurements;
}
