import type { Equipped } from '../../../../game/duel/outfit';
import { MeshCache, type OnProgress } from '../../../engine/graphics/mesh-cache';
import { POSTER_FIGHTERS } from '../wardrobe/posters';
import { figureIdOf } from '../wardrobe/recipe';
import { BUILDERS } from './builders';

export const MESHES = new MeshCache(
  BUILDERS,
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export function preloadFighters(player: Equipped, foes: readonly Equipped[]): Promise<void> {
  const ids = [figureIdOf(player, 'player'), ...foes.map((foe) => figureIdOf(foe, 'foe'))];
  return MESHES.preload(ids.map((id) => ['figure', id] as const));
}

/** Gear can be combined without end, so the rest are built as pages ask for them. */
export function preloadMeshes(onProgress: OnProgress): Promise<void> {
  return MESHES.preload([['figure', figureIdOf(POSTER_FIGHTERS.landing, 'player')]], onProgress);
}
