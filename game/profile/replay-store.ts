import { TaskQueue } from '../core/task-queue';
import { RollingCopies } from './numbered-names';
import type { Shelf } from './shelf';

export const REPLAY_KEY = 'soulshift-replay';
export const REPLAY_COUNT = 20;

/** The last twenty replays, as text. */
export class ReplayStore {
  private readonly queue = new TaskQueue();
  private readonly copies: RollingCopies;

  constructor(shelf: Shelf) {
    this.copies = new RollingCopies(shelf, REPLAY_KEY, REPLAY_COUNT);
  }

  /** Newest first. */
  read(): Promise<string[]> {
    return this.queue.add(() => this.copies.read());
  }

  add(text: string): Promise<void> {
    return this.queue.add(() => this.copies.add(text));
  }

  remove(text: string): Promise<void> {
    return this.queue.add(() => this.copies.remove(text));
  }

  idle(): Promise<void> {
    return this.queue.idle();
  }
}
