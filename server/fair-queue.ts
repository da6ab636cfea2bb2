// The one way in which costly work is bounded: hashing, taking in logs, and verifying them.

import { Refused } from './errors/refused';
import { WasteMeter } from './waste-meter';

const RETRY_AFTER_SECONDS = 5;

export interface QueueLimits {
  /** Jobs at once. No caller runs more than one of them. */
  readonly running: number;
  readonly runningPerGroup?: number;
  readonly waiting: number;
  readonly waitingPerGroup?: number;
  readonly waitMs: number;
}

/** Whose job it is. Turns go round the groups, and within a group round its callers. */
export interface Ticket {
  readonly group: string;
  readonly caller: string;
  /** Aborts when nobody is waiting for the answer any longer. */
  readonly signal: AbortSignal;
}

/** A group or a caller, for as long as it has jobs. */
interface Party {
  readonly key: string;
  jobs: number;
  running: number;
  isResting?: boolean;
  /** When it arrived or was last served. The lowest is next. */
  turn: number;
}

interface Job {
  readonly group: Party;
  readonly caller: Party;
  start(): void;
  refuse(): void;
}

function busy(): Refused {
  return new Refused(503, 'The server is busy. Try again in a moment.', {
    retryAfterSeconds: RETRY_AFTER_SECONDS,
  });
}

export function refuseIfAbandoned({ signal }: Ticket): void {
  if (signal.aborted) throw busy();
}

const byTurn = (a: Job, b: Job) => a.group.turn - b.group.turn || a.caller.turn - b.caller.turn;
const byLoad = (a: Job, b: Job) => a.group.jobs - b.group.jobs || a.caller.jobs - b.caller.jobs;

export class FairQueue {
  private readonly parties = new Map<string, Party>();
  /** In order of arrival. */
  private readonly waiting = new Set<Job>();
  private readonly waste = new WasteMeter();
  private running = 0;
  private turns = 0;

  constructor(private readonly limits: QueueLimits) {}

  /**
   * Refuses with 503 a job that is abandoned, waits too long, or is crowded out.
   * A caller whose results are often `isWasted` must rest between jobs.
   */
  async run<Result>(
    ticket: Ticket,
    work: () => Promise<Result>,
    isWasted?: (result: Result) => boolean,
  ): Promise<Result> {
    refuseIfAbandoned(ticket);
    const group = this.join(ticket.group);
    const caller = this.join(ticket.group, ticket.caller);
    await this.waitForTurn(group, caller, ticket.signal);
    try {
      const startedAt = performance.now();
      const result = await work();
      if (isWasted?.(result)) this.charge(caller, performance.now() - startedAt);
      return result;
    } finally {
      this.countRunning([group, caller], -1);
      this.leave([group, caller]);
      this.startNext();
    }
  }

  private charge(caller: Party, wastedMs: number): void {
    const restMs = this.waste.charge(caller.key, wastedMs);
    if (restMs === 0) return;
    // A rest counts as a job, so that hanging up does not end it.
    caller.jobs++;
    caller.isResting = true;
    setTimeout(() => {
      caller.isResting = false;
      this.leave([caller]);
      this.startNext();
    }, restMs).unref();
  }

  private waitForTurn(group: Party, caller: Party, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const stopWaiting = () => {
        this.waiting.delete(job);
        clearTimeout(timer);
        signal.removeEventListener('abort', job.refuse);
      };
      const job: Job = {
        group,
        caller,
        start() {
          stopWaiting();
          resolve();
        },
        refuse: () => {
          stopWaiting();
          this.leave([group, caller]);
          reject(busy());
        },
      };
      const timer = setTimeout(job.refuse, this.limits.waitMs);
      signal.addEventListener('abort', job.refuse);
      this.waiting.add(job);
      this.startNext();
      this.makeRoom(group);
    });
  }

  /** Whoever asks for most loses their newest job, so a full queue still takes a newcomer. */
  private makeRoom(group: Party): void {
    const { waiting, waitingPerGroup = waiting } = this.limits;
    const all = [...this.waiting];
    const own = all.filter((job) => job.group === group);
    if (own.length > waitingPerGroup) own.sort(byLoad).at(-1)?.refuse();
    else if (all.length > waiting) all.sort(byLoad).at(-1)?.refuse();
  }

  private startNext(): void {
    const { running, runningPerGroup = running } = this.limits;
    while (this.running < running) {
      const [job] = [...this.waiting]
        .filter(({ group }) => group.running < runningPerGroup)
        .filter(({ caller }) => caller.running === 0 && !caller.isResting)
        .sort(byTurn);
      if (!job) return;
      this.countRunning([job.group, job.caller], 1);
      job.start();
    }
  }

  private countRunning(parties: Party[], change: number): void {
    this.running += change;
    for (const party of parties) {
      party.running += change;
      party.turn = ++this.turns;
    }
  }

  private join(...names: string[]): Party {
    const key = JSON.stringify(names);
    const party = this.parties.get(key) ?? { key, jobs: 0, running: 0, turn: ++this.turns };
    this.parties.set(key, party);
    party.jobs++;
    return party;
  }

  private leave(parties: Party[]): void {
    for (const party of parties) if (--party.jobs === 0) this.parties.delete(party.key);
  }
}
