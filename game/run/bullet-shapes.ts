import type { Solid } from '../core/geometry';

/** Replays store these numbers, so they never change. */
export const BULLET_SHAPE = {
  orb: 0,
  bone: 1,
  knife: 2,
  bar: 3,
  beam: 4,
  /** Only hurts a soul that is moving. */
  halt: 5,
  /** Only hurts a soul that is still. */
  rush: 6,
} as const;
export type BulletShape = (typeof BULLET_SHAPE)[keyof typeof BULLET_SHAPE];

/** Orbs, bones and knives are used up by a hit, and can be blocked or reflected. The rest cannot. */
export function isMissile(shape: number): boolean {
  return shape <= BULLET_SHAPE.knife;
}

// Sizes are in units, along and across the way a bullet faces. The shader draws from these too.
export const BULLET_RADIUS = 0.16;
export const BONE = {
  knuckleAlong: 0.3,
  knuckleAcross: 0.07,
  knuckleRadius: 0.09,
  shaftHalfWidth: 0.075,
} as const;
export const KNIFE = { halfLength: 0.42, shoulderAlong: -0.18, halfWidth: BULLET_RADIUS } as const;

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

/**
 * Every bullet fits a capsule: a spine, and a radius round it. Most shapes are exactly that. These
 * are cut finer, and come in one size.
 */
export const CUT_SHAPES: Partial<Record<number, { spine: number; solids: readonly Solid[] }>> = {
  [BULLET_SHAPE.bone]: { spine: BONE.knuckleAlong, solids: boneSolids() },
  [BULLET_SHAPE.knife]: {
    spine: KNIFE.halfLength - BULLET_RADIUS,
    solids: [{ corners: KNIFE_CORNERS, radius: 0 }],
  },
};
