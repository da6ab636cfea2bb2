// A shape's height at each pixel, from which its light is worked out.
import { fill, paintCanvas } from './paint';
import type { Box } from './picture';

/** A shape that is raised by `height`, or sunk, with edges that fall away over `softness`. */
export type Swelling = readonly [d: string, softness: number, height: number];

export interface Relief {
  /** Without its swellings, and with them. */
  readonly cushion: Float32Array;
  readonly heights: Float32Array;
  readonly density: number;
}

/** Three box blurs are as good as a Gaussian. */
const BLUR_PASSES = 3;

export function boundsOf(d: string, margin: number): Box {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  path.setAttribute('d', d);
  document.body.appendChild(svg).append(path);
  const { x, y, width, height } = path.getBBox();
  svg.remove();
  return [x - margin, y - margin, width + margin * 2, height + margin * 2];
}

export function pixelsOf(canvas: HTMLCanvasElement): ImageData {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('There is no 2D canvas');
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** Blurs along each row, and writes the rows as columns, so that twice blurs both ways. */
function smear(values: Float32Array, width: number, reach: number): Float32Array {
  const height = values.length / width;
  const smeared = new Float32Array(values.length);
  for (let y = 0; y < height; y++) {
    let sum = 0;
    for (let x = -reach; x < width; x++) {
      if (x + reach < width) sum += values[y * width + x + reach];
      if (x > reach) sum -= values[y * width + x - reach - 1];
      if (x >= 0) smeared[x * height + y] = sum / (reach * 2 + 1);
    }
  }
  return smeared;
}

/** The canvas's own blur has only 256 levels, which would show as terraces in the light. */
function blurred(d: string, box: Box, density: number, softness: number): Float32Array {
  const { data, width, height } = pixelsOf(paintCanvas(box, density, () => fill(d, '#ffffff')));
  let values: Float32Array = new Float32Array(width * height).map((_, i) => data[i * 4 + 3] / 255);
  const reach = Math.max(1, Math.round(softness * density));
  for (let pass = 0; pass < BLUR_PASSES; pass++)
    values = smear(smear(values, width, reach), height, reach);
  return values;
}

/** The shape is blown up until it is about `depth` high. */
export function reliefOf(
  d: string,
  box: Box,
  density: number,
  depth: number,
  swellings: readonly Swelling[],
): Relief {
  const edge = blurred(d, box, density, depth / 7);
  const cushion = blurred(d, box, density, depth / 1.8).map(
    (share, i) => depth * (Math.sqrt(Math.max(0, share)) * 1.5 + edge[i] * 0.3),
  );
  const heights = cushion.slice();
  for (const [shape, softness, height] of swellings) {
    const shares = blurred(shape, box, density, softness);
    for (let i = 0; i < heights.length; i++) heights[i] += shares[i] * height;
  }
  return { cushion, heights, density };
}
