import type { Pose } from './pose';
import { BONES, type Skeleton } from './skeleton';
import { direction, movedTo, ORIGIN, point, type Transform, turn } from './transform';
import { add, subtract, type V3 } from './vector';

/** The middle of a tucked body, from its pelvis. */
const PIVOT: V3 = [0, 0.1, 0.2];

/** Turns a solved body head over heels, as far as its pose says. */
export function tumbled(bones: Skeleton, { tumble, pelvis }: Pose): Skeleton {
  if (tumble % 360 === 0) return bones;
  const pivot = turn(movedTo(ORIGIN, add(pelvis, PIVOT)), [0, tumble, 0]);
  const turned = ({ at, x, y, z }: Transform): Transform => ({
    at: point(pivot, subtract(at, pivot.at)),
    x: direction(pivot, x),
    y: direction(pivot, y),
    z: direction(pivot, z),
  });
  return Object.fromEntries(BONES.map((name) => [name, turned(bones[name])])) as Skeleton;
}
