import { join } from 'node:path';
import { TaskQueue } from '../game/core/task-queue';
import { ReplayStore } from '../game/profile/replay-store';
import { SaveStore } from '../game/profile/save-store';
import type { Stored } from '../game/profile/shelf';
import { DurableFiles } from './files/durable-files';
import { folderShelf } from './files/folder-shelf';
import { ImportFolders } from './files/import-folders';
import { createLog, type Log } from './files/log';

type Preference = 'settings' | 'window';

/** Every file in the user data folder. Make one only while holding the single-instance lock. */
export class UserData {
  readonly files = new DurableFiles();
  readonly log: Log;
  readonly saves: SaveStore;
  readonly replays: ReplayStore;
  readonly imports: ImportFolders;
  private readonly preferenceQueue = new TaskQueue();

  constructor(readonly folder: string) {
    this.log = createLog(join(folder, 'logs'));
    this.saves = new SaveStore(folderShelf(this.files, join(folder, 'saves')), this.log);
    this.replays = new ReplayStore(folderShelf(this.files, join(folder, 'replays')));
    this.imports = new ImportFolders(this.files, folder);
  }

  readPreference(name: Preference): Promise<Stored> {
    return this.preferenceQueue.add(() => this.files.read(join(this.folder, `${name}.json`)));
  }

  writePreference(name: Preference, text: string): Promise<void> {
    return this.preferenceQueue.add(() =>
      this.files.write(join(this.folder, `${name}.json`), text),
    );
  }

  async idle(): Promise<void> {
    const writers = [this.saves, this.replays, this.imports, this.preferenceQueue];
    await Promise.all(writers.map((writer) => writer.idle()));
  }
}
