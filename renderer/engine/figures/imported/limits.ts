// What a model may ask of the machine. A small file can ask for far more than it holds.

export const LIMITS = {
  triangles: 300_000,
  /** Over all meshes, which may each count the same ones again. */
  vertices: 3_000_000,
  /** Bones, meshes and groups. */
  parts: 5000,
  clips: 1000,
  /** Every clip is tried out on a copy of every part. */
  partsTimesClips: 500_000,
  keyframes: 10_000_000,
  /** What a GLB's table of contents would have a loader copy or make up. */
  claimedMegabytes: 500,
  /** In all of an FBX's compressed arrays. */
  packedNumbers: 20_000_000,
  /** 8,192 px square. Decoded, each pixel takes four bytes. */
  imageMegapixels: 64,
  /** 32 textures of 4,096 px square. They are decoded one at a time. */
  textureMegapixels: 512,
} as const;

const NOUNS: Record<keyof typeof LIMITS, string> = {
  triangles: 'triangles',
  vertices: 'vertices',
  parts: 'parts',
  clips: 'clips',
  partsTimesClips: 'parts times clips',
  keyframes: 'keyframes',
  claimedMegabytes: 'MB of data once unpacked',
  packedNumbers: 'or more compressed numbers',
  imageMegapixels: 'megapixels in one texture',
  textureMegapixels: 'megapixels of textures',
};

/** A fault of the file that needs no more explaining. */
export class Refusal extends Error {}

export function checkLimit(kind: keyof typeof LIMITS, found: number, advice?: string): void {
  if (found <= LIMITS[kind]) return;
  const [has, limit] = [Math.ceil(found), LIMITS[kind]].map((count) => count.toLocaleString('en'));
  const cause = `it has ${has} ${NOUNS[kind]}, and the limit is ${limit}`;
  throw new Refusal(advice ? `${cause}. ${advice}` : cause);
}

export function sumOf<Item>(items: readonly Item[], size: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + size(item), 0);
}
