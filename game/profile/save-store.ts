import { TaskQueue } from '../core/task-queue';
import { SAVE_KEY } from './save';
import type { Shelf, Stored } from './shelf';

export const BACKUP_COUNT = 5;

export const KEEP_REASONS = ['damaged', 'before-reset', 'before-import', 'before-update'] as const;
export type KeepReason = (typeof KEEP_REASONS)[number];

export interface StoredSaves {
  readonly current: Stored;
  /** Newest first. */
  readonly backups: readonly string[];
}

function copyName(label: KeepReason | 'backup', number: number): string {
  return `${SAVE_KEY}.${label}-${number}`;
}

/**
 * The save, its rolling backups and the copies that are kept for good. Copies are numbered upward
 * and never renamed, so no crash can catch them half rotated.
 */
export class SaveStore {
  private readonly queue = new TaskQueue();
  private mustKeep: KeepReason | null = null;

  constructor(
    private readonly shelf: Shelf,
    private readonly onBackupFailure: (error: unknown) => void,
  ) {}

  read(): Promise<StoredSaves> {
    return this.queue.add(async () => {
      const current = await this.shelf.read(SAVE_KEY);
      const numbers = await this.numbersOf('backup').catch(() => []);
      const backups = await Promise.all(
        numbers.slice(0, BACKUP_COUNT).map((number) => this.shelf.read(copyName('backup', number))),
      );
      return {
        current,
        backups: backups.flatMap((copy) => (copy.kind === 'text' ? copy.text : [])),
      };
    });
  }

  /** With `keepOld`, neither this write nor a later one goes ahead until the old save is kept. */
  write(text: string, keepOld: KeepReason | null = null): Promise<void> {
    return this.queue.add(async () => {
      this.mustKeep ??= keepOld;
      if (this.mustKeep) await this.keep(this.mustKeep);
      this.mustKeep = null;
      await this.shelf.write(SAVE_KEY, text);
      await this.backUp(text).catch(this.onBackupFailure);
    });
  }

  idle(): Promise<void> {
    return this.queue.idle();
  }

  private async keep(reason: KeepReason): Promise<void> {
    if ((await this.shelf.read(SAVE_KEY)).kind === 'missing') return;
    const [highest = 0] = await this.numbersOf(reason);
    await this.shelf.preserve(SAVE_KEY, copyName(reason, highest + 1));
  }

  private async backUp(text: string): Promise<void> {
    const numbers = await this.numbersOf('backup');
    await this.shelf.write(copyName('backup', (numbers[0] ?? 0) + 1), text);
    for (const stale of numbers.slice(BACKUP_COUNT - 1)) {
      await this.shelf.remove(copyName('backup', stale));
    }
  }

  /** Highest first. */
  private async numbersOf(label: KeepReason | 'backup'): Promise<number[]> {
    const pattern = new RegExp(`^${SAVE_KEY}\\.${label}-([1-9]\\d{0,14})$`);
    return (await this.shelf.list())
      .map((name) => Number(pattern.exec(name)?.[1]))
      .filter(Number.isInteger)
      .sort((left, right) => right - left);
  }
}
