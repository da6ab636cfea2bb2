/** Remembers the last `limit` things painted. */
export function paintCache<Painted>(limit: number): (key: string, paint: () => Painted) => Painted {
  const cache = new Map<string, Painted>();
  return (key, paint) => {
    const painted = cache.get(key) ?? paint();
    cache.delete(key);
    cache.set(key, painted);
    for (const oldest of [...cache.keys()].slice(0, -limit)) cache.delete(oldest);
    return painted;
  };
}
