// What patterns are built from.

import { atan2, cos, type Point, QUARTER_TURN, sin, TAU } from '../../core/maths';
import { ARENA } from '../arena';
import { BULLET_SHAPE } from '../bullet-shapes';
import type { Script, Shot, Wave } from '../pattern';

export const { orb: ORB, bar: BAR, halt: HALT, rush: RUSH } = BULLET_SHAPE;
export const { halfWidth: HALF_WIDTH, halfHeight: HALF_HEIGHT } = ARENA;
export const UP = QUARTER_TURN;
const DOWN = -QUARTER_TURN;
export const CENTRE: Point = { x: 0, y: 0 };

/** Long enough to cross the arena from anywhere in it. */
const BEAM_SPINE = 12;

/** A place on a wall, and the heading that leads straight in from it. */
export interface Gate extends Point {
  readonly heading: number;
}

/** `side` is −1 for the left wall and 1 for the right. */
export function fromSide(side: number, y: number): Gate {
  return { x: side * HALF_WIDTH, y, heading: side > 0 ? Math.PI : 0 };
}

/** `end` is −1 for the floor and 1 for the ceiling. */
export function fromEnd(end: number, x: number): Gate {
  return { x, y: end * HALF_HEIGHT, heading: end > 0 ? DOWN : UP };
}

export function anyGate({ random }: Wave): Gate {
  const side = random.pick([-1, 1]);
  if (random.chance(0.5)) return fromEnd(side, random.spread(HALF_WIDTH - 0.15));
  return fromSide(side, random.spread(HALF_HEIGHT - 0.15));
}

/** For Guard: straight at the centre from one of four sides, all of them equally far. */
export function fromCompass(quarter: number): Gate & { warning: number } {
  const angle = quarter * QUARTER_TURN;
  return { ...around(CENTRE, angle, HALF_WIDTH - 0.4), heading: angle + Math.PI, warning: 0.3 };
}

/** 1, −1, 1, −1… or the other way round, as the wave has it. */
export function alternate({ flip }: Wave, count: number): number {
  return count % 2 === 0 ? flip : -flip;
}

export function toward(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

export function around(centre: Point, angle: number, distance: number): Point {
  return { x: centre.x + cos(angle) * distance, y: centre.y + sin(angle) * distance };
}

/** `count` numbers, `gap` apart, centred on zero. */
export function spaced(count: number, gap: number): number[] {
  const whole = Math.round(count);
  return Array.from({ length: whole }, (_, index) => (index - (whole - 1) / 2) * gap);
}

/** `count` angles, evenly round a circle. */
export function circle(count: number, first = 0): number[] {
  const whole = Math.round(count);
  return Array.from({ length: whole }, (_, index) => first + (index * TAU) / whole);
}

/** A warned line of light through a point. */
export function beam(through: Point, facing: number, more: Partial<Shot> = {}): Shot {
  return {
    x: through.x,
    y: through.y,
    shape: BULLET_SHAPE.beam,
    facing,
    spine: BEAM_SPINE,
    radius: 0.3,
    warning: 0.8,
    life: 0.3,
    ...more,
  };
}

/** A bar that stands from `low` to `high` and slides in from a side. */
export function upright(side: number, low: number, high: number, speed: number): Shot {
  const radius = 0.14;
  return {
    ...fromSide(side, (low + high) / 2),
    shape: BAR,
    facing: UP,
    spine: Math.max(0, (high - low) / 2 - radius),
    radius,
    speed,
  };
}

export function falling(gravity: number): Script {
  return (bullet) => bullet.accelerate(0, -gravity);
}
