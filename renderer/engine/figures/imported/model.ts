import {
  type AnimationClip,
  Camera,
  Light,
  Line,
  type Material,
  type Mesh,
  type Object3D,
  Points,
  SkinnedMesh,
  Texture,
} from 'three';
import { anchorOf, descendants, meshesIn, trianglesOf } from './anatomy';
import { matchClip } from './clip-match';
import { keepMotion, pinRoot } from './clips';
import { fit, groundClips } from './fit';
import { checkLimit, sumOf } from './limits';
import { readScene } from './read-scene';

/** A player's character, in metres, standing on the origin. Figures are copies of it. */
export interface Model {
  readonly root: Object3D;
  /** By a name that is its own. */
  readonly clips: ReadonlyMap<string, AnimationClip>;
  readonly triangles: number;
  /** What the player should know, though it does not stop the model from being used. */
  readonly notes: readonly string[];
}

export function materialsOf({ material }: Mesh): Material[] {
  return [material].flat();
}

/** Base colours are all that is drawn. */
function mapsOf(meshes: readonly Mesh[]): Texture[] {
  return meshes
    .flatMap(materialsOf)
    .flatMap((material) =>
      'map' in material && material.map instanceof Texture ? material.map : [],
    );
}

function keepMeshes(scene: Object3D): Mesh[] {
  const isClutter = (each: Object3D) =>
    [Light, Camera, Line, Points].some((kind) => each instanceof kind);
  const empty = meshesIn(scene).filter((mesh) => trianglesOf(mesh) === 0);
  for (const each of [...descendants(scene).filter(isClutter), ...empty]) each.removeFromParent();
  for (const { geometry } of meshesIn(scene)) {
    geometry.morphAttributes = {};
    if (!geometry.attributes.normal) geometry.computeVertexNormals();
  }
  return meshesIn(scene);
}

function byName(clips: readonly AnimationClip[]): Map<string, AnimationClip> {
  const named = new Map<string, AnimationClip>();
  for (const [index, clip] of clips.entries()) {
    const isFree = clip.name !== '' && !named.has(clip.name);
    named.set(isFree ? clip.name : `${clip.name || 'Clip'} ${index + 1}`, clip);
  }
  return named;
}

/** Gives how many there were. */
function dropEmptyTextures(meshes: readonly Mesh[]): number {
  const lacking = [...new Set(meshes.flatMap(materialsOf))].filter(
    (material) => 'map' in material && material.map instanceof Texture && !material.map.image,
  );
  for (const material of lacking) Object.assign(material, { map: null });
  return lacking.length;
}

/** Throws an error whose message says what is wrong with the file. */
export async function loadModel(bytes: Uint8Array): Promise<Model> {
  const { scene, clips: found, textures } = await readScene(bytes);
  const parts = scene ? descendants(scene).length : 0;
  checkLimit('parts', parts);
  checkLimit('clips', found.length);
  checkLimit('partsTimesClips', parts * found.length, 'Export fewer clips');
  const meshes = scene ? keepMeshes(scene) : [];
  if (meshes.length === 0)
    throw new Error('it has no mesh. Export the character with its skin, and not its clips alone');
  const triangles = sumOf(meshes, trianglesOf);
  checkLimit('triangles', triangles);
  checkLimit(
    'vertices',
    sumOf(meshes, ({ geometry }) => geometry.attributes.position.count),
  );

  // Tracks find a part without a name by its id, which a copy would not share.
  for (const each of descendants(scene)) each.name ||= each.uuid;
  const anchor = anchorOf(scene) ?? scene.children[0] ?? scene;
  for (const clip of found) keepMotion(clip, scene, anchor);
  const clips = byName(found.filter(({ tracks }) => tracks.length > 0));
  const idle = matchClip('idle', [...clips.keys()]);
  const root = fit(scene, clips.get(idle?.clip ?? ''), idle?.of !== null);
  for (const clip of clips.values()) pinRoot(clip, root, anchor);
  groundClips(root, clips.values());
  await textures.decode(mapsOf(meshes));
  const notes = [
    dropEmptyTextures(meshes) > 0 &&
      'A texture is missing or unreadable, so that part is plain. Embed it as PNG or JPEG.',
    !meshes.some((mesh) => mesh instanceof SkinnedMesh) && 'It has no skeleton.',
    clips.size === 0 && 'It has no clips, so it will not move its limbs.',
  ].filter((note) => note !== false);
  return { root, clips, triangles, notes };
}

export function disposeModel({ root }: Model): void {
  const meshes = meshesIn(root);
  for (const { geometry } of meshes) geometry.dispose();
  for (const map of mapsOf(meshes)) {
    map.dispose();
    // The collector is in no hurry over a bitmap's pixels.
    (map.image as ImageBitmap).close();
  }
}
