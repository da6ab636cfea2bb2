// What hits and what can be hit, from the very poses that are drawn. Depth does not count.

import type { Segment } from '../../body/blade-path';
import { SCRATCH } from '../../body/frame-allocator';
import { sample, travelAt } from '../../body/move';
import { NAMES, SIDES, type Skeleton } from '../../body/skeleton';
import { solve } from '../../body/solve';
import type { Blade } from '../../body/stance';
import { point, yawed } from '../../body/transform';
import type { V3 } from '../../body/vector';
import { sweepTouches } from '../../core/geometry';
import { lerp, magnitude, type Point } from '../../core/maths';
import type { Attack, Fighter, Projectile } from '../fight';
import type { Limb, Technique } from '../technique';
import { styleOf } from './fighter';

export interface Capsule {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
}

export interface Hurtbox extends Capsule {
  readonly isHead: boolean;
}

/** In metres. */
const RADII = { head: 0.13, trunk: 0.18, thigh: 0.12, shin: 0.08, weapon: 0.05, limb: 0.09 };
const CONTACT_SAMPLES = 8;

export function isActive({ move, tick }: Attack): boolean {
  return tick > move.startUp && tick <= move.startUp + move.active;
}

/** In the fighter's own space, from the root to the tip. */
export function limbAt(bones: Skeleton, limb: Limb, blade: Blade): Segment {
  const { weapon, elbow, knee, toe } = NAMES[limb.endsWith('L') ? 'L' : 'R'];
  if (limb.startsWith('leg')) return [bones[knee].at, bones[toe].at];
  if (limb.startsWith('fist')) return [bones[elbow].at, bones[weapon].at];
  return [point(bones[weapon], [0, blade.from, 0]), point(bones[weapon], [0, blade.to, 0])];
}

/** Where a fighter stands, which way it faces, and how far its move has spun it, in degrees. */
type Footing = readonly [x: number, facing: number, spin: number];

function capsule([x, facing, spin]: Footing, [from, to]: Segment, radius: number): Capsule {
  const flat = (at: V3) => ({ x: x + yawed(at, spin)[2] * facing, y: at[1] });
  return { from: flat(from), to: flat(to), radius };
}

/** For a technique that was begun at `x`. */
export function sweptBy(
  { move, limbs, blade }: Technique,
  tick: number,
  x: number,
  facing: number,
): Capsule[] {
  return SCRATCH.run(() => {
    const pose = sample(move, tick);
    const bones = solve(pose);
    return limbs.map((limb) =>
      capsule(
        [x + pose.travel[2] * facing, facing, pose.spin],
        limbAt(bones, limb, blade),
        limb.startsWith('weapon') ? RADII.weapon : RADII.limb,
      ),
    );
  });
}

/** The limbs of the present attack, at any moment of it. They only hit while it `isActive`. */
export function hitboxesOf({ action, x, facing }: Fighter, tick = action.tick): Capsule[] {
  if (action.kind !== 'attack') return [];
  return sweptBy(
    action.technique,
    tick,
    x - travelAt(action.move, action.tick)[2] * facing,
    facing,
  );
}

/** The head comes first, so that a blow which reaches both it and the body is a head hit. */
export function hurtboxesOf(fighter: Fighter): Hurtbox[] {
  return SCRATCH.run(() => bodyParts(fighter));
}

function bodyParts(fighter: Fighter): Hurtbox[] {
  const { action, x, facing } = fighter;
  const pose = action.move ? sample(action.move, action.tick) : styleOf(fighter).stance.ready;
  const bones = solve(pose);
  const part = (from: V3, to: V3, radius: number, isHead = false) =>
    Object.assign(capsule([x, facing, pose.spin], [from, to], radius), { isHead });
  const skull = point(bones.head, [0, 0.09, 0.01]);
  return [
    part(skull, skull, RADII.head, true),
    part(bones.pelvis.at, point(bones.chest, [0, 0.1, 0]), RADII.trunk),
    ...SIDES.flatMap((side) => {
      const { thigh, knee, foot } = NAMES[side];
      return [
        part(bones[thigh].at, bones[knee].at, RADII.thigh),
        part(bones[knee].at, bones[foot].at, RADII.shin),
      ];
    }),
  ];
}

export function projectileCapsule({ x, y, radius, missile: { stretch = 0 } }: Projectile): Capsule {
  return { from: { x, y: y - stretch }, to: { x, y: y + stretch }, radius };
}

export interface Contact {
  readonly at: Point;
  readonly isHead: boolean;
}

function along({ from, to }: Capsule, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** The point of a hurtbox that is nearest to a hitbox, near enough for sparks. */
function meeting(hitbox: Capsule, hurtbox: Hurtbox): Point {
  const points = (of: Capsule) =>
    Array.from({ length: CONTACT_SAMPLES + 1 }, (_, index) => along(of, index / CONTACT_SAMPLES));
  const marks = points(hitbox);
  const gap = ({ x, y }: Point) =>
    Math.min(...marks.map((mark) => magnitude(mark.x - x, mark.y - y)));
  return points(hurtbox).reduce((best, next) => (gap(next) < gap(best) ? next : best));
}

export function contactOf(
  hitboxes: readonly Capsule[],
  hurtboxes: readonly Hurtbox[],
): Contact | null {
  for (const hurtbox of hurtboxes) {
    const solid = { corners: [hurtbox.from, hurtbox.to], radius: hurtbox.radius };
    const hitbox = hitboxes.find(({ from, to, radius }) => sweepTouches(solid, from, to, radius));
    if (hitbox) return { at: meeting(hitbox, hurtbox), isHead: hurtbox.isHead };
  }
  return null;
}
