// Her toys: figures of beads, which unfold from her hand and keep their shape along a path.

import { cos, lerp, magnitude, type Point, sin } from '../../../../core/maths';
import { toSeconds } from '../../../../core/time';
import { around, CENTRE, circle, ORB, UP } from '../../../content/pattern-kit';
import type { Script, Shot } from '../../../pattern';
import { BOSS_GILDED_RADIUS, type Member, STEERING_TICKS, unfolded } from '../../formation';
import type { Path } from '../waves/figures';

export const MARBLE = { shape: ORB, radius: 0.14 } as const;
export const GOLD_MARBLE = { shape: ORB, radius: BOSS_GILDED_RADIUS } as const;

const BEAD_GAP = 0.34;
const UNFOLDING_SECONDS = 0.7;

/** Beads along a line through some corners, short of the last. */
function threaded(...corners: (readonly [x: number, y: number])[]): Member[] {
  return corners.slice(1).flatMap(([endX, endY], index) => {
    const [x, y] = corners[index];
    const beads = Math.max(1, Math.round(magnitude(endX - x, endY - y) / BEAD_GAP));
    return Array.from({ length: beads }, (_, bead) => ({
      ...MARBLE,
      x: lerp(x, endX, bead / beads),
      y: lerp(y, endY, bead / beads),
    }));
  });
}

export function ringOfMarbles(beads: number, radius: number, middle = CENTRE): Member[] {
  return circle(beads, UP).map((angle) => ({ ...MARBLE, ...around(middle, angle, radius) }));
}

export const STAR: readonly Member[] = [
  { ...GOLD_MARBLE, ...CENTRE },
  ...ringOfMarbles(5, 0.36),
  ...ringOfMarbles(5, 0.66).map((bead) => ({ ...bead, radius: 0.11 })),
];

export const ZED: readonly Member[] = threaded(
  [-0.68, 0.72],
  [0.68, 0.72],
  [-0.68, -0.72],
  [1.02, -0.72],
);

/** A child cut from paper, with a heart of gold. */
export const DOLL: readonly Member[] = [
  ...ringOfMarbles(6, 0.3, { x: 0, y: 1.05 }),
  { ...GOLD_MARBLE, x: 0, y: 0.38 },
  { ...MARBLE, x: 0, y: -0.62 },
  ...[-1, 1].flatMap((side) => [
    ...threaded([side * 0.36, 0.36], [side * 1.3, 0.7]),
    ...threaded([side * 0.2, 0.02], [side * 0.86, -0.94]),
    ...threaded([side * 0.3, -0.66], [side * 0.36, -1.64]),
  ]),
];

/** Keeps a bead at its place in a figure. */
function riding(path: Path, member: Point): Script {
  return (bullet) => {
    const ticks = bullet.ticks - 1;
    if (ticks % STEERING_TICKS !== 0) return;
    const seconds = toSeconds(ticks + STEERING_TICKS);
    const size = unfolded(seconds / UNFOLDING_SECONDS);
    const { x, y, turn = 0 } = path(seconds);
    bullet.follow(
      x + (member.x * cos(turn) - member.y * sin(turn)) * size,
      y + (member.x * sin(turn) + member.y * cos(turn)) * size,
      STEERING_TICKS,
    );
  };
}

interface Scattering {
  /** After it is let go. A multiple of `STEERING_TICKS`. */
  readonly ticks: number;
  readonly speed: number;
  heading(member: Member, index: number): number;
}

/** A figure that lasts for so many seconds, by when its path should have left the arena. */
export function figure(members: readonly Member[], path: Path, life: number): Shot[] {
  const { x, y } = path(0);
  return members.map((member) => ({ ...member, x, y, life, script: riding(path, member) }));
}

/** A figure that comes apart on its way. */
export function scattering(members: readonly Member[], path: Path, burst: Scattering): Shot[] {
  const { x, y } = path(0);
  return members.map((member, index) => {
    const ride = riding(path, member);
    const script: Script = (bullet, wave) => {
      if (bullet.ticks <= burst.ticks) return ride(bullet, wave);
      bullet.fly(burst.heading(member, index), burst.speed);
      bullet.coast();
    };
    return { ...member, x, y, script };
  });
}
