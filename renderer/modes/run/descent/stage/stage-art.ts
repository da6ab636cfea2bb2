import { LinearFilter, Texture } from 'three';
import type { BattleSetup } from '../../../../../game/run/descent/battle';
import { lookOf } from './foe-looks';

// Only a blob is decoded off the main thread, and the desktop's page may fetch nothing but data.
const PICTURES = {
  prelude: () => import('../baked/stage/prelude.webp?inline'),
  fugue: () => import('../baked/stage/fugue.webp?inline'),
  requiem: () => import('../baked/stage/requiem.webp?inline'),
  organist: () => import('../baked/stage/organist.webp?inline'),
};

export type StageArt = Readonly<Record<keyof typeof PICTURES, Texture>>;

export type CryptArt = Readonly<Record<'crypt' | 'foe', Texture>>;
export type BattleArt = StageArt | CryptArt;

const CRYPT_PICTURES = import.meta.glob<string>('../baked/{crypt,foes}/*.webp', {
  query: '?inline',
  import: 'default',
});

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

/** The boss's pictures are kept decoded. There are too many foes to keep theirs. */
export async function loadBattleArt(setup: BattleSetup): Promise<BattleArt> {
  if (setup.kind === 'boss') return loadStageArt();
  const look = lookOf(setup);
  const load = async (name: string) => decode(await CRYPT_PICTURES[`../baked/${name}.webp`]());
  const [crypt, foe] = await Promise.all([load(`crypt/${look.room}`), load(`foes/${look.foe}`)]);
  return { crypt, foe };
}

/** A foe's atlas, for a still. */
export async function loadFoePicture(foeId: string): Promise<HTMLImageElement> {
  const picture = new Image();
  picture.src = await CRYPT_PICTURES[`../baked/foes/${foeId}.webp`]();
  await picture.decode();
  return picture;
}
