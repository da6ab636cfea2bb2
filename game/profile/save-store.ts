import { TaskQueue } from '../core/task-queue';
import { numbersOn, RollingCopies } from './numbered-names';
import { SAVE_KEY } from './save';
import type { Shelf, Stored } from './shelf';

const BACKUP_COUNT = 5;

export const KEEP_REASONS = ['damaged', 'before-reset', 'before-import', 'before-update'] as const;
export type KeepReason = (typeof KEEP_REASONS)[number];

export interface StoredSaves {
  readonly current: Stored;
  /** Newest first. */
  readonly backups: readonly string[];
}

/** The save, its rolling backups and the copies that are kept for good. */
export class SaveStore {
  private readonly queue = new TaskQueue();
  private readonly backups: RollingCopies;
  private mustKeep: KeepReason | null = null;

  constructor(
    private readonly shelf: Shelf,
    private readonly onBackupFailure: (error: unknown) => void,
  ) {
    this.backups = new RollingCopies(shelf, `${SAVE_KEY}.backup`, BACKUP_COUNT);
  }

  read(): Promise<StoredSaves> {
    return this.queue.add(async () => ({
      current: await this.shelf.read(SAVE_KEY),
      backups: await this.backups.read(),
    }));
  }

  /** With `keepOld`, neither this write nor a later one goes ahead until the old save is kept. */
  write(text: string, keepOld: KeepReason | null = null): Promise<void> {
    return this.queue.add(async () => {
      this.mustKeep ??= keepOld;
      if (this.mustKeep) await this.keep(`${SAVE_KEY}.${this.mustKeep}`);
      this.mustKeep = null;
      await this.shelf.write(SAVE_KEY, text);
      await this.backups.add(text).catch(this.onBackupFailure);
    });
  }

  idle(): Promise<void> {
    return this.queue.idle();
  }

  private async keep(prefix: string): Promise<void> {
    if ((await this.shelf.read(SAVE_KEY)).kind === 'missing') return;
    const [highest = 0] = await numbersOn(this.shelf, prefix);
    await this.shelf.preserve(SAVE_KEY, `${prefix}-${highest + 1}`);
  }
}
