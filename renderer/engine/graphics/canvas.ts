/** For whatever is painted once and kept, such as a texture. */
export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // This keeps the canvas off the GPU, so it paints the same everywhere and outlives a lost context.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('A 2D canvas could not be made');
  return context;
}
