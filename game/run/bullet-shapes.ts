import type { Solid } from '../core/geometry';

export const BULLET_SHAPE = { orb: 0, bone: 1, knife: 2 } as const;
export type BulletShape = (typeof BULLET_SHAPE)[keyof typeof BULLET_SHAPE];

// Sizes are in units, along and across the way a bullet faces. The shader draws from these too.
export const ORB = { radius: 0.16 } as const;
export const BONE = {
  knuckleAlong: 0.3,
  knuckleAcross: 0.07,
  knuckleRadius: 0.09,
  shaftHalfWidth: 0.075,
} as const;
export const KNIFE = { halfLength: 0.42, shoulderAlong: -0.18, halfWidth: 0.16 } as const;

export interface Outline {
  readonly solids: readonly Solid[];
  readonly halfLength: number;
  readonly halfWidth: number;
}

function boneSolids(): Solid[] {
  const ends = [-BONE.knuckleAlong, BONE.knuckleAlong];
  const shaft = { corners: ends.map((x) => ({ x, y: 0 })), radius: BONE.shaftHalfWidth };
  const knuckles = ends.flatMap((x) =>
    [-BONE.knuckleAcross, BONE.knuckleAcross].map((y) => ({
      corners: [{ x, y }],
      radius: BONE.knuckleRadius,
    })),
  );
  return [shaft, ...knuckles];
}

const KNIFE_CORNERS = [
  { x: KNIFE.halfLength, y: 0 },
  { x: KNIFE.shoulderAlong, y: KNIFE.halfWidth },
  { x: -KNIFE.halfLength, y: 0 },
  { x: KNIFE.shoulderAlong, y: -KNIFE.halfWidth },
];

/** Indexed by shape. */
export const OUTLINES: readonly Outline[] = [
  {
    solids: [{ corners: [{ x: 0, y: 0 }], radius: ORB.radius }],
    halfLength: ORB.radius,
    halfWidth: ORB.radius,
  },
  {
    solids: boneSolids(),
    halfLength: BONE.knuckleAlong + BONE.knuckleRadius,
    halfWidth: BONE.knuckleAcross + BONE.knuckleRadius,
  },
  {
    solids: [{ corners: KNIFE_CORNERS, radius: 0 }],
    halfLength: KNIFE.halfLength,
    halfWidth: KNIFE.halfWidth,
  },
];

/** No part of any bullet is further than this from its centre. */
export const BULLET_REACH = 0.42;
