import { mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { TaskQueue } from '../../game/core/task-queue';
import {
  IMPORT_KINDS,
  type ImportedFile,
  type ImportKind,
  type ImportList,
  isImportName,
} from '../../game/profile/imports';
import type { DurableFiles } from './durable-files';

/** The Workshop's files, in folders that a player may also fill and edit. */
export class ImportFolders {
  private readonly writes = new TaskQueue();

  constructor(
    private readonly files: DurableFiles,
    private readonly root: string,
  ) {}

  async list(kind: ImportKind): Promise<ImportList> {
    const folder = this.folderOf(kind);
    // If it cannot be made, it is listed as empty, and the first import says why.
    await mkdir(folder, { recursive: true }).catch(() => {});
    const describe = async (name: string): Promise<ImportedFile[]> => {
      const found = await stat(join(folder, name)).catch(() => null);
      return found?.isFile() ? [{ name, stamp: `${found.mtimeMs} ${found.size}` }] : [];
    };
    const names = (await this.files.list(folder)).filter((name) => isImportName(kind, name));
    return { folder, files: (await Promise.all(names.map(describe))).flat() };
  }

  read(kind: ImportKind, name: string): Promise<Uint8Array> {
    return this.files.readBytes(this.pathOf(kind, name), IMPORT_KINDS[kind].limitMegabytes);
  }

  write(kind: ImportKind, name: string, bytes: Uint8Array): Promise<void> {
    return this.writes.add(() => this.files.write(this.pathOf(kind, name), bytes));
  }

  remove(kind: ImportKind, name: string): Promise<void> {
    return this.writes.add(() => this.files.remove(this.pathOf(kind, name)));
  }

  idle(): Promise<unknown> {
    return this.writes.idle();
  }

  private folderOf(kind: ImportKind): string {
    return join(this.root, IMPORT_KINDS[kind].folder);
  }

  private pathOf(kind: ImportKind, name: string): string {
    return join(this.folderOf(kind), name);
  }
}
