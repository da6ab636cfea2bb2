// Shares jobs out among the cores. A job and its result are plain data.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';

/** `script` calls `serveJobs`. The results are in the order of the jobs. */
export async function inWorkers<Result>(
  script: string,
  jobs: readonly object[],
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  const work = async () => {
    const worker = fork(script);
    worker.on('exit', (code) => code !== 0 && worker.emit('error', new Error(`${script} failed`)));
    while (next < jobs.length) {
      const index = next++;
      worker.send(jobs[index]);
      [results[index]] = await once(worker, 'message');
    }
    worker.disconnect();
  };
  await Promise.all(Array.from({ length: Math.min(jobs.length, availableParallelism()) }, work));
  return results;
}

export function serveJobs<Job>(handle: (job: Job) => object | boolean): void {
  process.on('message', (job) => process.send?.(handle(job as Job)));
}
