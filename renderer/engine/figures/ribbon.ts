import type { Bone } from '../../../game/body/skeleton';
import { ORIGIN, shift, type Transform } from '../../../game/body/transform';
import type { V3 } from '../../../game/body/vector';
import { clamp, smoothstep } from '../../../game/core/maths';
import { loft, type Ring } from '../graphics/shapes/loft';
import { surface } from '../graphics/shapes/surface';
import { type Part, wear } from './skin';

/** A scarf's tail, a sash's end or a lock of hair. */
export interface RibbonSpec {
  readonly bone: Bone;
  readonly at: V3;
  readonly length: number;
  readonly width: number;
  readonly paint: number;
  readonly isHair?: boolean;
  /** How far it rides up in the wind. Different values fan a pair apart. */
  readonly lift?: number;
}

export const RIBBON_NODES = 9;

/** Two tails from one knot. */
export function tails(
  bone: Bone,
  [y, z]: readonly [number, number],
  metres: number,
  width: number,
  paint: number,
): RibbonSpec[] {
  return [
    { bone, at: [0.03, y, z], length: metres, width, paint, lift: 0.2 },
    {
      bone,
      at: [-0.03, y - 0.015, z],
      length: metres * 0.72,
      width: width * 0.85,
      paint,
      lift: -0.3,
    },
  ];
}

export function ribbonBindPose(spec: RibbonSpec): Transform[] {
  return Array.from({ length: RIBBON_NODES }, (_, node) =>
    shift(ORIGIN, [0, (-node * spec.length) / (RIBBON_NODES - 1), 0]),
  );
}

/** Its nodes are extra bones, from `firstBone` on, so it shares the fighter's draw call. */
export function ribbonParts(
  { length: metres, width, paint, isHair }: RibbonSpec,
  firstBone: number,
): Part[] {
  const lock = [0.4, 1, 0.9, 0.55, 0.03].map(
    (girth, ring): Ring => [(-ring / 4) * metres, (girth * width) / 2, (girth * width) / 2.6],
  );
  const strip = (u: number, v: number): V3 => [
    (u - 0.5) * width * (0.5 + 0.5 * smoothstep(v, 0, 0.5)),
    -v * (metres - u * width * 1.3),
    u === 0.5 ? width * 0.1 : 0,
  ];
  const weigh = ([, y]: V3) => {
    const place = clamp((-y / metres) * (RIBBON_NODES - 1), 0, RIBBON_NODES - 1.001);
    const bone = firstBone + Math.floor(place);
    return [[bone, 1 - (place % 1)] as const, [bone + 1, place % 1] as const];
  };
  return wear(
    { weigh },
    isHair ? loft(lock, { paint, sides: 5, steps: 4 }) : surface(strip, 2, 16, { paint }),
  );
}
