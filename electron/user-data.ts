import { join } from 'node:path';
import { DocumentStore } from '../game/profile/document-store';
import { ReplayStore } from '../game/profile/replay-store';
import { SaveStore } from '../game/profile/save-store';
import { DurableFiles } from './files/durable-files';
import { folderShelf } from './files/folder-shelf';
import { ImportFolders } from './files/import-folders';
import { createLog, type Log } from './files/log';
import { TransferFolders } from './files/transfer-folders';

/** Every file in the user data folder. Two copies of the game must never share one. */
export class UserData {
  readonly files = new DurableFiles();
  readonly log: Log;
  readonly saves: SaveStore;
  readonly replays: ReplayStore;
  readonly imports: ImportFolders;
  readonly transfers: TransferFolders;
  readonly documents: DocumentStore;

  constructor(readonly folder: string) {
    this.log = createLog(join(folder, 'logs'));
    this.saves = new SaveStore(folderShelf(this.files, join(folder, 'saves')), this.log);
    this.replays = new ReplayStore(folderShelf(this.files, join(folder, 'replays')));
    this.imports = new ImportFolders(this.files, folder);
    this.transfers = new TransferFolders(this.files, folder);
    this.documents = new DocumentStore(folderShelf(this.files, folder));
  }

  async idle(): Promise<void> {
    const writers = [this.saves, this.replays, this.imports, this.documents];
    await Promise.all(writers.map((writer) => writer.idle()));
  }
}
