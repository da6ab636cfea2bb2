// Fitting somebody else's clips to our fights.

import {
  type AnimationClip,
  type KeyframeTrack,
  Matrix4,
  type Object3D,
  PropertyBinding,
  Quaternion,
  Vector3,
} from 'three';
import type { Timing } from '../../../../game/body/move';
import { clamp, lerp, progress } from '../../../../game/core/maths';

/** A body may sway this far from where it stands. A clip that goes further is travelling. */
const SWAY_METRES = 0.2;
const SAMPLES = 40;

function targetOf(track: KeyframeTrack, root: Object3D): [Object3D | null, string] {
  const { nodeName, propertyName } = PropertyBinding.parseTrackName(track.name);
  return [PropertyBinding.findNode(root, nodeName) as Object3D | null, propertyName];
}

/** The anchor and all that it hangs from. Moving any of them moves the whole body. */
function carriersOf(anchor: Object3D): Set<Object3D> {
  const carriers = new Set([anchor]);
  anchor.traverseAncestors((ancestor) => carriers.add(ancestor));
  return carriers;
}

/** Leaves only the tracks that move a part which is there, and none that resizes the whole body. */
export function keepMotion(clip: AnimationClip, root: Object3D, anchor: Object3D): void {
  const carriers = carriersOf(anchor);
  clip.tracks = clip.tracks.filter((track) => {
    const [node, property] = targetOf(track, root);
    if (!node) return false;
    return property === 'scale'
      ? !carriers.has(node)
      : ['position', 'quaternion'].includes(property);
  });
}

function pinTrack({ values, times }: KeyframeTrack, node: Object3D): void {
  const toWorld = new Matrix4()
    .copy(node.parent?.matrixWorld ?? new Matrix4())
    .setPosition(0, 0, 0);
  const toLocal = toWorld.clone().invert();
  // A cubic track has a slope before and after each value.
  const perKey = values.length / times.length / 3;
  const points = Array.from({ length: values.length / 3 }, (_, index) => {
    const base = index % perKey === Math.floor(perKey / 2) ? node.position : new Vector3();
    const offset = new Vector3()
      .fromArray(values, index * 3)
      .sub(base)
      .applyMatrix4(toWorld);
    return { base, offset };
  });
  const strays = points.some(
    ({ base, offset }) => base === node.position && Math.hypot(offset.x, offset.z) > SWAY_METRES,
  );
  if (!strays) return;
  for (const [index, { base, offset }] of points.entries())
    offset
      .setX(0)
      .setZ(0)
      .applyMatrix4(toLocal)
      .add(base)
      .toArray(values, index * 3);
}

/** The rules move the fighter, so a clip may only rise and fall. The model must have been fitted. */
export function pinRoot(clip: AnimationClip, root: Object3D, anchor: Object3D): void {
  const carriers = carriersOf(anchor);
  for (const track of clip.tracks) {
    const [node, property] = targetOf(track, root);
    if (!node || property !== 'position' || !carriers.has(node)) continue;
    // Loaders share arrays between clips.
    track.values = track.values.slice();
    pinTrack(track, node);
  }
}

/** The share of a clip at which its joints turn fastest, which in an attack is the blow. */
export function peakOf({ tracks, duration }: AnimationClip): number {
  const turning = new Array<number>(SAMPLES).fill(0);
  const [last, next] = [new Quaternion(), new Quaternion()];
  for (const track of tracks.filter(({ name }) => name.endsWith('.quaternion'))) {
    const curve = (
      track as KeyframeTrack & {
        createInterpolant: KeyframeTrack['InterpolantFactoryMethodLinear'];
      }
    ).createInterpolant();
    last.fromArray(curve.evaluate(0));
    for (let sample = 0; sample < SAMPLES; sample++) {
      next.fromArray(curve.evaluate(((sample + 1) / SAMPLES) * duration));
      turning[sample] += next.angleTo(last);
      last.copy(next);
    }
  }
  return clamp((turning.indexOf(Math.max(...turning)) + 0.5) / SAMPLES, 0.15, 0.8);
}

/** How far through a clip a move is, so that the clip's peak falls in the move's active ticks. */
export function shareAt({ startUp, active, recovery }: Timing, tick: number, peak: number): number {
  const [blow, end] = [startUp + active / 3, startUp + active + recovery];
  if (active === 0) return progress(tick, 0, end);
  return tick < blow ? peak * progress(tick, 0, blow) : lerp(peak, 1, progress(tick, blow, end));
}
