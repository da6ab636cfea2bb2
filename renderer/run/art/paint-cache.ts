export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // This keeps the canvas off the GPU, so it paints the same everywhere and outlives a lost context.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('A 2D canvas could not be made');
  return context;
}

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
