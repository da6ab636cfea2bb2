import { TaskQueue } from '../core/task-queue';
import { keepCopy, numbersOn, RollingCopies } from './numbered-names';
import { SAVE_KEY } from './save';
import type { Shelf, Stored } from './shelf';

const BACKUP_COUNT = 5;

export const KEEP_REASONS = [
  'damaged',
  'before-reset',
  'before-import',
  'before-restore',
  'before-update',
] as const;
export type KeepReason = (typeof KEEP_REASONS)[number];

export interface StoredSaves {
  readonly current: Stored;
  /** Newest first. */
  readonly backups: readonly string[];
}

/** An earlier state of the save: a rolling backup, or one that was kept for a reason. */
export interface SaveCopy {
  readonly reason: KeepReason | 'backup';
  readonly writtenAt: number | null;
  readonly text: string;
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

  /** Every copy that can be read as text. For each reason, the newest comes first. */
  readCopies(): Promise<SaveCopy[]> {
    return this.queue.add(async () => {
      const copies: SaveCopy[] = [];
      for (const reason of [...KEEP_REASONS, 'backup'] as const) {
        for (const number of await numbersOn(this.shelf, `${SAVE_KEY}.${reason}`)) {
          const name = `${SAVE_KEY}.${reason}-${number}`;
          const stored = await this.shelf.read(name);
          if (stored.kind === 'text')
            copies.push({ reason, text: stored.text, writtenAt: await this.shelf.writtenAt(name) });
        }
      }
      return copies;
    });
  }

  /** With `keepOld`, neither this write nor a later one goes ahead until the old save is kept. */
  write(text: string, keepOld: KeepReason | null = null): Promise<void> {
    return this.queue.add(async () => {
      this.mustKeep ??= keepOld;
      if (this.mustKeep) await keepCopy(this.shelf, SAVE_KEY, this.mustKeep);
      this.mustKeep = null;
      await this.shelf.write(SAVE_KEY, text);
      await this.backups.add(text).catch(this.onBackupFailure);
    });
  }

  idle(): Promise<void> {
    return this.queue.idle();
  }
}
