import { clamp } from '../core/maths';
import { gap, type Spot } from './ground';

/** A raised floor, with steps on every side. */
export interface Platform extends Spot {
  readonly halfWidth: number;
  readonly halfDepth: number;
  readonly steps: number;
}

export interface Obstacle extends Spot {
  readonly kind: 'pillar' | 'lantern' | 'rock' | 'memorial';
  readonly radius: number;
}

/** The ground that is fought on. It is centred on the origin. */
export interface Arena {
  readonly halfWidth: number;
  readonly halfDepth: number;
  readonly platforms: readonly Platform[];
  readonly obstacles: readonly Obstacle[];
  /** Where waves come in. A boss takes the first. */
  readonly gates: readonly Spot[];
}

export const STEP = { rise: 0.15, tread: 0.45 } as const;

function stepsUp({ platforms }: Arena, x: number, z: number): number {
  let highest = 0;
  for (const platform of platforms) {
    const outside = Math.max(
      0,
      Math.abs(x - platform.x) - platform.halfWidth,
      Math.abs(z - platform.z) - platform.halfDepth,
    );
    highest = Math.max(highest, platform.steps - outside / STEP.tread);
  }
  return highest;
}

/** The height that a body is carried at, which climbs steps as if they were a ramp. */
export function rampHeight(arena: Arena, x: number, z: number): number {
  return stepsUp(arena, x, z) * STEP.rise;
}

/** The height that a foot stands at. */
export function floorHeight(arena: Arena, x: number, z: number): number {
  return Math.floor(stepsUp(arena, x, z) + 0.5) * STEP.rise;
}

/** The nearest place to `spot` at which a body of this radius fits. */
export function confine(arena: Arena, spot: Spot, radius: number): Spot {
  let { x, z } = spot;
  for (const obstacle of arena.obstacles) {
    const apart = gap(obstacle, { x, z });
    const needed = obstacle.radius + radius;
    if (apart >= needed) continue;
    x = obstacle.x + (apart > 0 ? ((x - obstacle.x) * needed) / apart : needed);
    z = obstacle.z + (apart > 0 ? ((z - obstacle.z) * needed) / apart : 0);
  }
  return {
    x: clamp(x, radius - arena.halfWidth, arena.halfWidth - radius),
    z: clamp(z, radius - arena.halfDepth, arena.halfDepth - radius),
  };
}
