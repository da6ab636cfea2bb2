// Limbs, each built as one shape so that no joint shows a join.
import { lerp, polar, poly, range } from '../kit/paths';

export type Joint = readonly [x: number, y: number, radius: number];

const CAP_STEPS = 10;

/** Every bone is wound the same way, so that any number of them fill as one. */
function bone(from: Joint, to: Joint): string {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const cap = ([x, y, radius]: Joint, facing: number) =>
    range(CAP_STEPS + 1).map((i) => polar(x, y, radius, facing + (i / CAP_STEPS - 0.5) * Math.PI));
  return poly([...cap(to, heading), ...cap(from, heading + Math.PI)]);
}

export const jointed = (joints: readonly Joint[]) =>
  joints
    .slice(1)
    .map((joint, i) => bone(joints[i], joint))
    .join('');

export const partWay = (from: Joint, to: Joint, share: number): Joint => [
  lerp(from[0], to[0], share),
  lerp(from[1], to[1], share),
  lerp(from[2], to[2], share),
];
