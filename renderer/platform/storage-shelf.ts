import { numbersIn } from '../../game/profile/numbered-names';
import type { Shelf } from '../../game/profile/shelf';

const dateKeyOf = (name: string) => `${name}.written`;

function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

function causeOf(error: unknown): string {
  return isFull(error)
    ? "the browser's storage is full"
    : 'the browser blocks storage for this page';
}

function keysOf(storage: Storage): string[] {
  return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
}

/** Gives up `spare` texts, the last first, until the new one fits. If it never does, they stay. */
function setMakingRoom(storage: Storage, name: string, text: string, spare: string[]): void {
  try {
    storage.setItem(name, text);
  } catch (error) {
    const victim = spare.at(-1);
    if (!isFull(error) || victim === undefined) throw error;
    const victimText = storage.getItem(victim) ?? '';
    storage.removeItem(victim);
    try {
      setMakingRoom(storage, name, text, spare.slice(0, -1));
    } catch (stillFull) {
      storage.setItem(victim, victimText);
      throw stillFull;
    }
    storage.removeItem(dateKeyOf(victim));
  }
}

/**
 * `open` is a function because merely naming `localStorage` throws where it is blocked. When it is
 * full, the texts named `sparePrefix-N` give way, the oldest first.
 */
export function storageShelf(open: () => Storage, sparePrefix: string): Shelf {
  const lastSeen = new Map<string, string | null>();

  function use<Result>(operation: (storage: Storage) => Result): Result {
    try {
      return operation(open());
    } catch (error) {
      throw new Error(causeOf(error), { cause: error });
    }
  }

  function set(name: string, text: string): void {
    use((storage) => {
      const spare = numbersIn(keysOf(storage), sparePrefix).map((n) => `${sparePrefix}-${n}`);
      setMakingRoom(storage, name, text, spare);
      try {
        storage.setItem(dateKeyOf(name), String(Date.now()));
      } catch {
        // A date is not worth a replay, nor a failed write.
      }
    });
  }

  return {
    list: async () => use(keysOf),
    writtenAt: async (name) => Number(use((storage) => storage.getItem(dateKeyOf(name)))) || null,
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
      set(name, text);
      lastSeen.set(name, text);
    },
    preserve: async (name, keptName) =>
      set(keptName, use((storage) => storage.getItem(name)) ?? ''),
    async remove(name) {
      for (const key of [name, dateKeyOf(name)]) use((storage) => storage.removeItem(key));
      lastSeen.delete(name);
    },
  };
}
