import type { Point } from '../core/maths';
import type { Random } from '../core/random';
import type { Box } from './arena';
import type { Bullet } from './bullet';
import type { BulletShape } from './bullet-shapes';
import type { CompiledPattern } from './bulletml/program';

export const SOUL_SHIFTS = ['weight', 'rails', 'guard', 'twin'] as const;
export type SoulShift = (typeof SOUL_SHIFTS)[number];

/** A value at difficulty 1 and at 13. It goes on a little further up to 20. */
export type Scaled = readonly [easy: number, hard: number];

/**
 * Steers one bullet, once a tick. The solver runs many copies of a wave side by side, so a script
 * may remember constants from when it was fired, but must never change anything that it closes over.
 */
export type Script = (bullet: Bullet, wave: Wave) => void;

export interface Shot extends Point {
  /** The enemy faction's weapon by default. */
  readonly shape?: BulletShape;
  /** In radians, anticlockwise from the right. */
  readonly heading?: number;
  /** In units a second. */
  readonly speed?: number;
  readonly facing?: number;
  /** In units: half its spine's length, and its radius round that. */
  readonly spine?: number;
  readonly radius?: number;
  /** In seconds. By default 0.3 at a wall, and longer inside the arena. */
  readonly warning?: number;
  /** In seconds. Without it, the bullet goes once it has left the arena. */
  readonly life?: number;
  readonly script?: Script;
}

/** What a pattern can see and do. */
export interface Wave {
  readonly difficulty: number;
  readonly soul: Readonly<Point>;
  readonly random: Random;
  /** 1 or −1, and any angle: drawn once for each wave, to mirror and turn the pattern. */
  readonly flip: number;
  readonly angle: number;
  /** The share of the base wave's shots that this enemy makes bursts, if it has its own. */
  readonly burstShare?: number;
  by(easy: number, hard: number): number;
  fire(shot: Shot): void;
}

export interface Volley {
  /** Seconds between firings. Without it, the volley fires once. */
  readonly every?: Scaled;
  /** Seconds before the first. */
  readonly delay?: number;
  /** The place fires it, and not the foe. That changes only how its bullets are drawn. */
  readonly isHazard?: boolean;
  /** `count` is how many times it has fired before. */
  fire(wave: Wave, count: number): void;
}

export interface Pattern {
  readonly id: string;
  readonly name: string;
  readonly shift?: SoulShift;
  /** Told to the player, where a rule cannot be guessed by looking. */
  readonly rule?: string;
  /** It is never paired with another by a champion. Nor is any pattern with a shift. */
  readonly solo?: boolean;
  readonly volleys: readonly Volley[];
  /** For a player's BulletML pattern: what it plays, and where the soul starts. */
  readonly compiled?: CompiledPattern;
  readonly home?: Point;
  /** The box that the soul is kept in, so many seconds into the wave. */
  arena?(wave: Wave, seconds: number): Box;
}
