import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../game/core/message-of';
import { readLimited } from '../../game/profile/read-limited';
import { checkSize, SIZE_LIMIT_BYTES, type Stored } from '../../game/profile/shelf';
import { errorCode, type FileSystem, nodeFileSystem, type OpenFile } from './file-system';

/** Virus scanners and indexers hold a fresh file for a moment. */
const LOCK_CODES = ['EPERM', 'EBUSY'];
const LOCK_WAITS_MS = [10, 20, 40, 80, 160, 320];

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the folder is read-only',
  EACCES: 'the folder is read-only or access is denied',
  EPERM: 'another program has locked the file',
  EBUSY: 'another program has locked the file',
  EISDIR: 'a folder is in the way of the file',
  ENOTDIR: 'a file is in the way of the folder',
  EIO: 'the disk reported an error',
};

function causeOf(error: unknown): string {
  return CAUSES[errorCode(error)] ?? messageOf(error);
}

/** Reads that say what went wrong, and writes that are whole or absent even after a power cut. */
export class DurableFiles {
  constructor(
    private readonly system: FileSystem = nodeFileSystem,
    private readonly wait: (milliseconds: number) => Promise<unknown> = sleep,
  ) {}

  async read(path: string): Promise<Stored> {
    try {
      return await this.outlastLocks(async () => {
        const size = await this.system.size(path);
        if (size === null) return { kind: 'ruined', cause: 'it is not a file' };
        return readLimited(size, () => this.system.read(path));
      });
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return { kind: 'missing' };
      return { kind: 'unreachable', cause: causeOf(error) };
    }
  }

  /** Judges the size first, so that a huge file is refused without being read. */
  readBytes(path: string, limitMegabytes: number): Promise<Uint8Array> {
    return this.attempt(async () => {
      const size = await this.system.size(path);
      if (size === null) throw new Error('it is not a file');
      checkSize(size, limitMegabytes);
      return this.system.read(path);
    });
  }

  write(path: string, content: string | Uint8Array): Promise<void> {
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    return this.attempt(() => this.replace(path, bytes));
  }

  /** Copies, so that the original never goes missing. What is too big to copy is moved. */
  preserve(path: string, keptPath: string): Promise<void> {
    return this.attempt(async () => {
      const size = await this.system.size(path);
      if (size !== null && size <= SIZE_LIMIT_BYTES) {
        await this.replace(keptPath, await this.system.read(path));
        return;
      }
      await this.system.rename(path, keptPath);
      await this.system.flushFolder(dirname(path));
    });
  }

  /** A folder that does not exist yet is empty. */
  list(folder: string): Promise<string[]> {
    return this.attempt(() =>
      this.system
        .list(folder)
        .catch((error) => (errorCode(error) === 'ENOENT' ? [] : Promise.reject(error))),
    );
  }

  modifiedAt(path: string): Promise<number | null> {
    return this.system.modifiedAt(path).catch(() => null);
  }

  remove(path: string): Promise<void> {
    return this.attempt(() => this.system.remove(path));
  }

  private async replace(path: string, bytes: Uint8Array): Promise<void> {
    const folder = dirname(path);
    const temporary = `${path}.tmp`;
    try {
      await this.writeFlushed(temporary, bytes);
      if (Buffer.compare(await this.system.read(temporary), bytes) !== 0) {
        throw new Error('the file did not read back as written, so the disk may be full');
      }
      await this.system.rename(temporary, path);
    } catch (error) {
      await this.system.remove(temporary).catch(() => {});
      throw error;
    }
    await this.system.flushFolder(folder);
    // The folder may itself be new. Its parent need not be readable, so this one may fail.
    await this.system.flushFolder(dirname(folder)).catch((error) => {
      if (errorCode(error) !== 'EACCES') throw error;
    });
  }

  /** Only a missing folder is made: Windows refuses even to confirm the root of a drive. */
  private async create(path: string): Promise<OpenFile> {
    try {
      return await this.system.create(path);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') throw error;
      await this.system.makeFolder(dirname(path));
      return this.system.create(path);
    }
  }

  private async writeFlushed(path: string, bytes: Uint8Array): Promise<void> {
    const file = await this.create(path);
    try {
      await file.write(bytes);
      await file.flush();
    } finally {
      await file.close();
    }
  }

  private async attempt<Result>(operation: () => Promise<Result>): Promise<Result> {
    try {
      return await this.outlastLocks(operation);
    } catch (error) {
      throw new Error(causeOf(error), { cause: error });
    }
  }

  private async outlastLocks<Result>(operation: () => Promise<Result>): Promise<Result> {
    for (const milliseconds of LOCK_WAITS_MS) {
      try {
        return await operation();
      } catch (error) {
        if (!LOCK_CODES.includes(errorCode(error))) throw error;
        await this.wait(milliseconds);
      }
    }
    return operation();
  }
}
