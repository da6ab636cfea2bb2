import { JsonMeter, type JsonSize } from '../game/core/json-size';
import type { FightSetup } from '../game/duel/fight';
import { resultRequest } from '../game/duel/progress/api';
import { type Verdict, verifyFight } from '../game/duel/simulation/verify';
import { digestOf } from './digest';
import { FairQueue, type Ticket } from './fair-queue';

/** Over twice the ticks of the longest fight. */
const MOST_RUNS = 50_000;
export const LOG_LIMIT: JsonSize = { bytes: 1_000_000, objects: MOST_RUNS, commas: 5 * MOST_RUNS };
const WAITING_LIMITS = { waiting: 200, waitMs: 60_000 };
const REFUSALS_KEPT = 1000;
const UNREADABLE = 'The record of that fight is damaged, so it cannot count.';
const TOO_LONG = 'The record of that fight is longer than any fight, so it cannot count.';

export interface Submission {
  /** Still unparsed, as parsing a hostile megabyte is itself work to keep off the main thread. */
  readonly body: Uint8Array;
  /** Null for a fight that is not open: then the body is only checked. */
  readonly setup: FightSetup | null;
}

export type Judgement =
  | { readonly refusal: string; readonly field?: string }
  | { readonly verdict: Exclude<Verdict, { refusal: string }> | null; readonly wasSlowed: boolean };

/** Where the judging is done. */
export interface Judges {
  readonly count: number;
  /** Never has more than `count` calls under way. */
  judge(submission: Submission): Promise<Judgement>;
}

export function judge({ body, setup }: Submission): Judgement {
  if (!new JsonMeter(LOG_LIMIT).admits(body)) return { refusal: TOO_LONG };
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(body));
  } catch {
    return { refusal: UNREADABLE };
  }
  const { data, error } = resultRequest.safeParse(json);
  if (error) return { refusal: UNREADABLE, field: error.issues[0].path[0]?.toString() };
  const verdict = setup && verifyFight(setup, data.inputs, data.isConceded);
  if (verdict && 'refusal' in verdict) return { ...verdict, field: 'inputs' };
  return { verdict, wasSlowed: data.wasSlowed };
}

const decidesNothing = (judgement: Judgement) => 'refusal' in judgement || !judgement.verdict;

/** For a server with one player, in a process of its own. */
const ON_THIS_THREAD: Judges = { count: 1, judge: async (submission) => judge(submission) };

export class Verifier {
  private readonly queue: FairQueue;
  /** By digest, oldest first, so that a refused log costs no second replay. */
  private readonly refusals = new Map<string, Judgement>();

  constructor(private readonly judges = ON_THIS_THREAD) {
    this.queue = new FairQueue({ ...WAITING_LIMITS, running: judges.count });
  }

  async verify(submission: Submission, ticket: Ticket): Promise<Judgement> {
    const key = digestOf(JSON.stringify(submission.setup)) + digestOf(submission.body);
    const judgement =
      this.refusals.get(key) ??
      (await this.queue.run(ticket, () => this.judges.judge(submission), decidesNothing));
    if ('refusal' in judgement) this.refusals.set(key, judgement);
    const [oldest] = this.refusals.keys();
    if (this.refusals.size > REFUSALS_KEPT) this.refusals.delete(oldest);
    return judgement;
  }
}
