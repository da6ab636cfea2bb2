import { KITS } from '../../../../game/storm/content/roster';
import { MeshCache, type OnProgress } from '../../../engine/graphics/mesh-cache';
import { MAP_IDS } from '../places/pack-map';
import { BUILDERS } from './builders';

export const MESHES = new MeshCache(
  BUILDERS,
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export function preloadMeshes(onProgress: OnProgress): Promise<void> {
  const figures = KITS.map(({ id }) => ['figure', id] as const);
  return MESHES.preload([...figures, ...MAP_IDS.map((id) => ['map', id] as const)], onProgress);
}
