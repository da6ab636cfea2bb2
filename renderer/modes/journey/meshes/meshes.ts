import { MeshCache, type OnProgress } from '../../../engine/graphics/mesh-cache';
import { COSTUMES } from '../costumes/costumes';
import { LAND_IDS } from '../lands/pack-land';
import { BUILDERS } from './builders';

export const MESHES = new MeshCache(
  BUILDERS,
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export function preloadMeshes(onProgress: OnProgress): Promise<void> {
  const figures = Object.keys(COSTUMES).map((id) => ['figure', id] as const);
  return MESHES.preload([...figures, ...LAND_IDS.map((id) => ['land', id] as const)], onProgress);
}
