// The textures behind `noise` and `clouds` in `lighting.glsl`.

import {
  DataTexture,
  LinearFilter,
  MirroredRepeatWrapping,
  RedFormat,
  RepeatWrapping,
  type Wrapping,
} from 'three';
import { lerp, smoothstep } from '../../../game/core/maths';
import { Random } from '../../../game/core/random';

const NOISE_PIXELS = 64;
/** How many cells of noise the baked clouds span, before they repeat in a mirror. */
export const CLOUD_CELLS = 24;
const CLOUD_PIXELS = 384;

const random = new Random(1);
const NOISE = Uint8Array.from({ length: NOISE_PIXELS ** 2 }, () => random.index(256));

function textureOf(values: Uint8Array, pixels: number, wrap: Wrapping): DataTexture {
  return Object.assign(new DataTexture(values, pixels, pixels, RedFormat), {
    wrapS: wrap,
    wrapT: wrap,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

function cellAt(x: number, y: number): number {
  return NOISE[(y % NOISE_PIXELS) * NOISE_PIXELS + (x % NOISE_PIXELS)];
}

function noiseAt(x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = smoothstep(x - left, 0, 1);
  return lerp(
    lerp(cellAt(left, top), cellAt(left + 1, top), across),
    lerp(cellAt(left, top + 1), cellAt(left + 1, top + 1), across),
    smoothstep(y - top, 0, 1),
  );
}

export function createNoise(): DataTexture {
  return textureOf(NOISE, NOISE_PIXELS, RepeatWrapping);
}

/** Three octaves in one look-up. */
export function createClouds(): DataTexture {
  const values = new Uint8Array(CLOUD_PIXELS ** 2);
  for (let pixel = 0; pixel < values.length; pixel++) {
    const x = ((pixel % CLOUD_PIXELS) * CLOUD_CELLS) / CLOUD_PIXELS;
    const y = (Math.floor(pixel / CLOUD_PIXELS) * CLOUD_CELLS) / CLOUD_PIXELS;
    values[pixel] =
      0.56 * noiseAt(x, y) + 0.29 * noiseAt(x * 2.1, y * 2.1) + 0.15 * noiseAt(x * 4.7, y * 4.7);
  }
  return textureOf(values, CLOUD_PIXELS, MirroredRepeatWrapping);
}
