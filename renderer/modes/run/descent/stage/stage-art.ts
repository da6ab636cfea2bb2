import { LinearFilter, Texture } from 'three';

// Only a blob is decoded off the main thread, and the desktop's page may fetch nothing but data.
const PICTURES = {
  crypt: () => import('../baked/stage/crypt.webp?inline'),
  redCrypt: () => import('../baked/stage/red-crypt.webp?inline'),
  fittings: () => import('../baked/stage/fittings.webp?inline'),
  prelude: () => import('../baked/stage/prelude.webp?inline'),
  fugue: () => import('../baked/stage/fugue.webp?inline'),
  requiem: () => import('../baked/stage/requiem.webp?inline'),
  organist: () => import('../baked/stage/organist.webp?inline'),
};

export type StageArt = Readonly<Record<keyof typeof PICTURES, Texture>>;

let loading: Promise<StageArt> | null = null;

async function decode(address: string): Promise<Texture> {
  const file = await (await fetch(address)).blob();
  const bitmap = await createImageBitmap(file, { premultiplyAlpha: 'premultiply' });
  return Object.assign(new Texture(bitmap), {
    flipY: false,
    generateMipmaps: false,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

async function loadAll(): Promise<StageArt> {
  const entries = Object.entries(PICTURES).map(async ([name, load]) => [
    name,
    await decode((await load()).default),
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
