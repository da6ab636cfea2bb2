// Standing somebody else's model on our floor: upright, facing +z and 1.8 m tall.

import {
  type AnimationClip,
  AnimationMixer,
  Box3,
  Group,
  type Object3D,
  Vector3,
  VectorKeyframeTrack,
} from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { QUARTER_TURN } from '../../../../game/core/maths';
import { anchorOf, handOf, headOf, meshesIn, propsOf } from './anatomy';

const MODEL_METRES = 1.8;
/** The group that places the model. No exporter would choose its name. */
const PLINTH = 'SoulShiftPlinth';
/** A clip whose lowest point stays this far from the floor, and as steady, was made on another. */
const HOVER_METRES = 0.06;
const GLANCE_VERTICES = 1500;

/** Without what it holds, for a raised sword is no part of its height. It reads about `most` vertices. */
export function bodyBox(root: Object3D, most = Infinity): Box3 {
  const held = new Set(propsOf(root).flatMap(({ object }) => meshesIn(object)));
  const meshes = meshesIn(root).filter((each) => !held.has(each));
  const total = meshes.reduce((sum, { geometry }) => sum + geometry.attributes.position.count, 0);
  const stride = Math.max(1, Math.floor(total / most));
  const box = new Box3();
  const point = new Vector3();
  root.updateMatrixWorld(true);
  for (const mesh of meshes) {
    for (let vertex = 0; vertex < mesh.geometry.attributes.position.count; vertex += stride)
      box.expandByPoint(mesh.getVertexPosition(vertex, point).applyMatrix4(mesh.matrixWorld));
  }
  return box;
}

/** The model is left in that pose. */
function pose(root: Object3D, clip: AnimationClip, share: number): void {
  const mixer = new AnimationMixer(root);
  mixer.clipAction(clip).play();
  mixer.update(clip.duration * share);
}

function between(from: Object3D | undefined, to: Object3D | undefined): Vector3 | null {
  return from && to
    ? to.getWorldPosition(new Vector3()).sub(from.getWorldPosition(new Vector3()))
    : null;
}

/** Says whether it had to be stood up. Exporters only ever err by quarter turns. */
function turnUpright(plinth: Object3D, isSureOfPose: boolean): boolean {
  const spine = between(anchorOf(plinth), headOf(plinth));
  const isLying = isSureOfPose && spine !== null && Math.abs(spine.z) > Math.abs(spine.y) * 4;
  if (isLying) plinth.rotateX(-Math.sign(spine.z) * QUARTER_TURN);
  return isLying;
}

/** Its left hand belongs at +x. `across` is from its right hand to its left, at rest. */
function turnForward(plinth: Object3D, across: Vector3 | null): void {
  if (!across) return;
  const { x, z } = across.applyQuaternion(plinth.quaternion);
  const quarters = Math.round(Math.atan2(z, x) / QUARTER_TURN);
  plinth.rotateOnWorldAxis(new Vector3(0, 1, 0), quarters * QUARTER_TURN);
}

/** It is left in the first pose of `idle`, which may be what stands it up. */
export function fit(scene: Object3D, idle: AnimationClip | undefined, isTrueIdle: boolean): Group {
  const plinth = Object.assign(new Group().add(scene), { name: PLINTH });
  const root = new Group().add(plinth);
  const across = between(handOf(root, 'R'), handOf(root, 'L'));
  const atRest = bodyBox(root).getSize(new Vector3());
  if (idle) pose(root, idle, 0);
  const wasLying = turnUpright(plinth, isTrueIdle || !idle);
  turnForward(plinth, across);

  const box = bodyBox(root);
  // An idle may crouch, and a rest pose may lie down, so the taller of the two is its height.
  const scale = MODEL_METRES / Math.max(box.max.y - box.min.y, wasLying ? atRest.z : atRest.y);
  if (!Number.isFinite(scale) || scale <= 0) throw new Error('its mesh has no height');
  const middle = anchorOf(root)?.getWorldPosition(new Vector3()) ?? box.getCenter(new Vector3());
  plinth.scale.setScalar(scale);
  plinth.position.set(middle.x, box.min.y, middle.z).multiplyScalar(-scale);
  root.updateMatrixWorld(true);
  return root;
}

/** Brings down, or up, each clip that was made on another floor than the idle. */
export function groundClips(root: Object3D, clips: Iterable<AnimationClip>): void {
  const floor = bodyBox(root, GLANCE_VERTICES).min.y;
  const { x, y, z } = root.children[0].position;
  for (const clip of clips) {
    const copy = clone(root);
    const gaps = [0, 0.3, 0.6, 0.99].map((share) => {
      pose(copy, clip, share);
      return bodyBox(copy, GLANCE_VERTICES).min.y - floor;
    });
    const [lowest, highest] = [Math.min(...gaps), Math.max(...gaps)];
    const isOff = lowest > HOVER_METRES || highest < -HOVER_METRES;
    if (isOff && highest - lowest < 2 * HOVER_METRES)
      clip.tracks.push(new VectorKeyframeTrack(`${PLINTH}.position`, [0], [x, y - lowest, z]));
  }
}
