// The Workshop's files in a browser. They are too large for localStorage.

import type { Requests } from '../../game/profile/bridge';
import { IMPORT_KIND_NAMES, type ImportKind } from '../../game/profile/imports';

const DATABASE = 'soulshift-workshop';

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => {
      for (const kind of IMPORT_KIND_NAMES) request.result.createObjectStore(kind);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function transact<Result>(
  kind: ImportKind,
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const database = await openDatabase().catch((cause) => {
    throw new Error('the browser blocks storage for this page', { cause });
  });
  return new Promise<Result>((resolve, reject) => {
    const transaction = database.transaction(kind, mode);
    const request = ask(transaction.objectStore(kind));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () =>
      reject(new Error("the browser's storage is full or failing", { cause: transaction.error }));
  }).finally(() => database.close());
}

export const IMPORT_DATABASE: Pick<
  Requests,
  'listImports' | 'readImport' | 'writeImport' | 'removeImport'
> = {
  async listImports(kind) {
    const names = await transact(kind, 'readonly', (store) => store.getAllKeys());
    return { folder: null, files: names.map((name) => ({ name: String(name), stamp: '' })) };
  },
  async readImport(kind, name) {
    const bytes: unknown = await transact(kind, 'readonly', (store) => store.get(name));
    if (bytes instanceof Uint8Array) return bytes;
    throw new Error('there is no such file');
  },
  async writeImport(kind, name, bytes) {
    await transact(kind, 'readwrite', (store) => store.put(bytes, name));
  },
  removeImport: (kind, name) => transact(kind, 'readwrite', (store) => store.delete(name)),
};
