/** A stand-in for `localStorage`, which holds at most `quota` characters. */
export function memoryStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    quota: Number.POSITIVE_INFINITY,
    get used() {
      return [...items].flat().join('').length;
    },
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      const freed = items.has(key) ? key.length + items.get(key).length : 0;
      if (this.used - freed + key.length + value.length > this.quota)
        throw new DOMException('', 'QuotaExceededError');
      items.set(key, value);
    },
  };
}
