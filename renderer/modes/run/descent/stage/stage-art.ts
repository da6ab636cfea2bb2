import { LinearFilter, Texture } from 'three';
import crypt from '../baked/stage/crypt.webp';
import fittings from '../baked/stage/fittings.webp';
import fugue from '../baked/stage/fugue.webp';
import organist from '../baked/stage/organist.webp';
import prelude from '../baked/stage/prelude.webp';
import redCrypt from '../baked/stage/red-crypt.webp';
import requiem from '../baked/stage/requiem.webp';

const ADDRESSES = { crypt, redCrypt, fittings, prelude, fugue, requiem, organist };

export type StageArt = Readonly<Record<keyof typeof ADDRESSES, Texture>>;

let loading: Promise<StageArt> | null = null;

/** By way of an image, since the desktop's page may not fetch. */
async function loadTexture(address: string): Promise<Texture> {
  const image = new Image();
  image.src = address;
  await image.decode();
  const bitmap = await createImageBitmap(image, { premultiplyAlpha: 'premultiply' });
  return Object.assign(new Texture(bitmap), {
    flipY: false,
    generateMipmaps: false,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

async function loadAll(): Promise<StageArt> {
  const entries = Object.entries(ADDRESSES).map(async ([name, address]) => [
    name,
    await loadTexture(address),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

export function loadStageArt(): Promise<StageArt> {
  loading ??= loadAll().catch((error) => {
    loading = null;
    throw error;
  });
  return loading;
}
