import type { Shelf } from '../../game/profile/shelf';

function causeOf(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  return isFull ? "the browser's storage is full" : 'the browser blocks storage for this page';
}

/** `open` is a function because merely naming `localStorage` throws where it is blocked. */
export function storageShelf(open: () => Storage): Shelf {
  const lastSeen = new Map<string, string | null>();

  function use<Result>(operation: (storage: Storage) => Result): Result {
    try {
      return operation(open());
    } catch (error) {
      throw new Error(causeOf(error), { cause: error });
    }
  }

  return {
    list: async () =>
      use((storage) =>
        Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ''),
      ),
    async read(name) {
      try {
        const text = open().getItem(name);
        if (!lastSeen.has(name)) lastSeen.set(name, text);
        return text === null
          ? { kind: 'missing' }
          : { kind: 'text', text: text.replace(/^\ufeff/, '') };
      } catch (error) {
        return { kind: 'unreachable', cause: causeOf(error) };
      }
    },
    async write(name, text) {
      const found = use((storage) => storage.getItem(name));
      // The last guard where Web Locks are missing and two tabs run at once.
      if (found !== null && lastSeen.has(name) && lastSeen.get(name) !== found) {
        throw new Error('another tab has saved since this one opened');
      }
      use((storage) => storage.setItem(name, text));
      lastSeen.set(name, text);
    },
    preserve: async (name, keptName) =>
      use((storage) => storage.setItem(keptName, storage.getItem(name) ?? '')),
    async remove(name) {
      use((storage) => storage.removeItem(name));
      lastSeen.delete(name);
    },
  };
}
