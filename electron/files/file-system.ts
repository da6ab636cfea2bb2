import { mkdtempSync, rmdirSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { join } from 'node:path';

export interface OpenFile {
  write(bytes: Uint8Array): Promise<void>;
  flush(): Promise<void>;
  close(): Promise<void>;
}

/** The few operations that durable files need, so that tests can cut the power between any two. */
export interface FileSystem {
  makeFolder(path: string): Promise<void>;
  flushFolder(path: string): Promise<void>;
  list(folder: string): Promise<string[]>;
  /** Null for anything that is not a plain file. */
  size(path: string): Promise<number | null>;
  /** In milliseconds since 1970. */
  modifiedAt(path: string): Promise<number>;
  read(path: string): Promise<Uint8Array>;
  create(path: string): Promise<OpenFile>;
  rename(from: string, to: string): Promise<void>;
  remove(path: string): Promise<void>;
}

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException | null)?.code ?? '';
}

/** By trying: permissions say nothing of a full disk or a read-only mount. */
export function isWritable(folder: string): boolean {
  try {
    rmdirSync(mkdtempSync(join(folder, 'probe-')));
    return true;
  } catch {
    return false;
  }
}

/** Some network and FUSE file systems have no folder flush, and say so with one of these. */
const NO_FOLDER_FLUSH = ['EINVAL', 'ENOTSUP', 'ENOSYS'];

export const nodeFileSystem: FileSystem = {
  async makeFolder(path) {
    await fs.mkdir(path, { recursive: true });
  },
  async flushFolder(path) {
    // Node cannot flush a folder on Windows; there the rename rests on NTFS's journal.
    if (process.platform === 'win32') return;
    const folder = await fs.open(path, 'r');
    try {
      await folder.sync();
    } catch (error) {
      if (!NO_FOLDER_FLUSH.includes(errorCode(error))) throw error;
    } finally {
      await folder.close();
    }
  },
  list: (folder) => fs.readdir(folder),
  async size(path) {
    const stats = await fs.stat(path);
    return stats.isFile() ? stats.size : null;
  },
  modifiedAt: async (path) => (await fs.stat(path)).mtimeMs,
  read: (path) => fs.readFile(path),
  async create(path) {
    const file = await fs.open(path, 'w');
    return {
      write: (bytes) => file.writeFile(bytes),
      flush: () => file.sync(),
      close: () => file.close(),
    };
  },
  rename: (from, to) => fs.rename(from, to),
  remove: (path) => fs.rm(path, { force: true }),
};
