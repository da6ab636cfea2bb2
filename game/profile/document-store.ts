import { TaskQueue } from '../core/task-queue';
import { keepCopy } from './numbered-names';
import type { Shelf, Stored } from './shelf';

/** What the page stores apart from the save, so that a reset or an import leaves it alone. */
export const DOCUMENT_NAMES = ['settings', 'duel-outbox'] as const;
export type DocumentName = (typeof DOCUMENT_NAMES)[number];

/** Small texts by name, with no backups. */
export class DocumentStore {
  private readonly queue = new TaskQueue();

  constructor(private readonly shelf: Shelf) {}

  read(name: string): Promise<Stored> {
    return this.queue.add(() => this.shelf.read(name));
  }

  /** With `isOldDamaged`, what is there is set aside first. */
  write(name: string, text: string, isOldDamaged = false): Promise<void> {
    return this.queue.add(async () => {
      if (isOldDamaged) await keepCopy(this.shelf, name, 'damaged');
      await this.shelf.write(name, text);
    });
  }

  idle(): Promise<void> {
    return this.queue.idle();
  }
}
