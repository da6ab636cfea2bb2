import { join } from 'node:path';
import { FILE_KEYS, type FileKind } from '../../game/profile/file-kinds';
import { freeName } from '../../game/profile/imports';
import type { Stored } from '../../game/profile/shelf';
import type { DurableFiles } from './durable-files';

/** What a pad uses in place of the file dialog. Nothing in either folder is ever overwritten. */
export class TransferFolders {
  constructor(
    private readonly files: DurableFiles,
    private readonly root: string,
  ) {}

  /** Gives the path. */
  async export(name: string, text: string): Promise<string> {
    const folder = join(this.root, 'export');
    const path = join(folder, freeName(`${name}.json`, await this.files.list(folder)));
    await this.files.write(path, text);
    return path;
  }

  /** The newest file there whose name begins as an export's of this kind does. */
  async import(kind: FileKind): Promise<Stored> {
    const folder = join(this.root, 'import');
    const found = await Promise.all(
      (await this.files.list(folder))
        .filter((name) => name.startsWith(FILE_KEYS[kind]) && name.endsWith('.json'))
        .map((name) => join(folder, name))
        .map(async (path) => ({ path, time: (await this.files.modifiedAt(path)) ?? 0 })),
    );
    const [newest] = found.sort((a, b) => b.time - a.time);
    if (newest) return this.files.read(newest.path);
    return { kind: 'unreachable', cause: `there is no ${join(folder, FILE_KEYS[kind])}.json` };
  }
}
