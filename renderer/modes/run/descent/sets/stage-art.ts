import { LinearFilter, Texture } from 'three';
import type { BattleSetup } from '../../../../../game/run/descent/battle';
import { lookOf } from '../stage/foe-looks';
import type { BattleArt } from '../stage/stage-set';
import { bossSetOf } from './boss-sets';

const PICTURES = import.meta.glob<string>('../baked/{rooms,rigs,foes,works}/*.webp', {
  eager: true,
  import: 'default',
});

let kept: { readonly bossId: string; readonly art: Promise<BattleArt> } | null = null;

/** Only a blob is decoded off the main thread. */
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

async function decodeAll(bossId: string): Promise<BattleArt> {
  const entries = Object.entries(bossSetOf(bossId).pictures).map(async ([name, address]) => [
    name,
    await decode(address),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

/** One boss's pictures are kept decoded. There are too many foes to keep theirs. */
export function loadBossArt(bossId: string): Promise<BattleArt> {
  if (kept?.bossId === bossId) return kept.art;
  const art = decodeAll(bossId).catch((error) => {
    kept = null;
    throw error;
  });
  kept = { bossId, art };
  return art;
}

export async function loadBattleArt(setup: BattleSetup): Promise<BattleArt> {
  if (setup.kind === 'boss') return loadBossArt(setup.enemyId);
  const { room, rig, foes, soloist } = lookOf(setup);
  const files = [
    ['room', `rooms/${room}`],
    ['rig', `rigs/${rig}`],
    ...(soloist ? [['works', `works/${soloist}`]] : []),
    ...foes.map((foe, index) => [`foe${index}`, `foes/${foe}`]),
  ];
  const entries = files.map(async ([name, file]) => [
    name,
    await decode(PICTURES[`../baked/${file}.webp`]),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

/** A foe's atlas, for a still. */
export async function loadFoePicture(foeId: string): Promise<HTMLImageElement> {
  const picture = new Image();
  picture.src = PICTURES[`../baked/foes/${foeId}.webp`];
  await picture.decode();
  return picture;
}
