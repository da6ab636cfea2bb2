import { join } from 'node:path';
import type { Shelf } from '../../game/profile/shelf';
import type { DurableFiles } from './durable-files';

const EXTENSION = '.json';

export function folderShelf(files: DurableFiles, folder: string): Shelf {
  const pathOf = (name: string) => join(folder, name + EXTENSION);
  return {
    async list() {
      const names = (await files.list(folder)).filter((name) => name.endsWith(EXTENSION));
      return names.map((name) => name.slice(0, -EXTENSION.length));
    },
    read: (name) => files.read(pathOf(name)),
    writtenAt: (name) => files.modifiedAt(pathOf(name)),
    write: (name, text) => files.write(pathOf(name), text),
    preserve: (name, keptName) => files.preserve(pathOf(name), pathOf(keptName)),
    remove: (name) => files.remove(pathOf(name)),
  };
}
