import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Judgement, Judges, Submission } from './verifier';

const SCRIPT = new URL('verify-worker.js', import.meta.url);
/** Ample for the worst log that is parsed. Without them a thread lets its garbage pile up. */
const resourceLimits = { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 64 };

/** Judges fights off the main thread. A thread starts when it is first needed, or after a crash. */
export class VerifyThreads implements Judges {
  /** No account has more than one, so another is always free of it. */
  readonly count = 2;
  private readonly threads = new Set<Worker>();
  private readonly busy = new Set<Worker>();

  async judge(submission: Submission): Promise<Judgement> {
    const thread = [...this.threads].find((each) => !this.busy.has(each)) ?? this.start();
    this.busy.add(thread);
    try {
      thread.postMessage(submission);
      const [judgement] = await once(thread, 'message');
      return judgement;
    } finally {
      this.busy.delete(thread);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.threads].map((thread) => thread.terminate()));
  }

  private start(): Worker {
    const thread = new Worker(SCRIPT, { execArgv: [], resourceLimits });
    this.threads.add(thread);
    return thread.on('error', () => this.threads.delete(thread));
  }
}
