import { sweepTouches } from '../core/geometry';
import { cos, type Point, sin } from '../core/maths';
import { SECONDS_PER_TICK } from '../core/time';
import { ARENA } from './arena';
import { BULLET_REACH, type BulletShape, OUTLINES } from './bullet-shapes';

export interface Shot extends Point {
  readonly shape: BulletShape;
  /** In radians, anticlockwise from the right. */
  readonly heading: number;
  /** In units a second. */
  readonly speed: number;
  /** For this long it is only announced: it neither moves nor hurts. */
  readonly warningTicks: number;
}

/** A disc's path over one tick. */
export interface Sweep {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
}

const COLUMNS = ['x', 'y', 'facingX', 'facingY', 'stride', 'warning', 'shape'] as const;
const FIRST_CAPACITY = 64;
const EXIT_X = ARENA.halfWidth + BULLET_REACH;
const EXIT_Y = ARENA.halfHeight + BULLET_REACH;

/** Every bullet, one array for each property, so that a tick allocates nothing. */
export class BulletField {
  count = 0;
  /** How fast time ran for bullets in the last tick; 1 is normal. */
  pace = 1;
  x = new Float64Array(FIRST_CAPACITY);
  y = new Float64Array(FIRST_CAPACITY);
  facingX = new Float64Array(FIRST_CAPACITY);
  facingY = new Float64Array(FIRST_CAPACITY);
  /** Units a tick, at normal pace. */
  stride = new Float64Array(FIRST_CAPACITY);
  /** Ticks until it flies; below zero once it has moved. */
  warning = new Float64Array(FIRST_CAPACITY);
  shape = new Float64Array(FIRST_CAPACITY);

  add(shot: Shot): void {
    if (this.count === this.x.length) this.grow();
    const index = this.count++;
    this.x[index] = shot.x;
    this.y[index] = shot.y;
    this.facingX[index] = cos(shot.heading);
    this.facingY[index] = sin(shot.heading);
    this.stride[index] = shot.speed * SECONDS_PER_TICK;
    this.warning[index] = shot.warningTicks;
    this.shape[index] = shot.shape;
  }

  /** The last bullet takes the gap, so walk backward when removing in a loop. */
  remove(index: number): void {
    const last = --this.count;
    for (const column of COLUMNS) this[column][index] = this[column][last];
  }

  clear(): void {
    this.count = 0;
  }

  isFlying(index: number): boolean {
    return this.warning[index] < 0;
  }

  /** Drops the bullets that have left the arena, and moves the rest. */
  advance(pace: number): void {
    this.pace = pace;
    for (let index = this.count - 1; index >= 0; index--) {
      if (this.hasLeft(index)) {
        this.remove(index);
        continue;
      }
      this.warning[index] -= pace;
      if (!this.isFlying(index)) continue;
      this.x[index] += this.facingX[index] * this.stride[index] * pace;
      this.y[index] += this.facingY[index] * this.stride[index] * pace;
    }
  }

  /** The index of a bullet that touched the disc during the last tick, or −1. */
  findTouching(sweep: Sweep): number {
    const { from, to, radius } = sweep;
    const slack = BULLET_REACH + radius + Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    for (let index = 0; index < this.count; index++) {
      const near = slack + this.stride[index] * this.pace;
      if (Math.abs(this.x[index] - to.x) > near || Math.abs(this.y[index] - to.y) > near) continue;
      if (this.isFlying(index) && this.touches(index, sweep)) return index;
    }
    return -1;
  }

  /** Seen from the bullet, only the disc moves, so one sweep covers the motion of both. */
  private touches(index: number, { from, to, radius }: Sweep): boolean {
    const start = this.toLocal(index, from);
    start.x += this.stride[index] * this.pace;
    const end = this.toLocal(index, to);
    const { solids } = OUTLINES[this.shape[index]];
    return solids.some((solid) => sweepTouches(solid, start, end, radius));
  }

  private toLocal(index: number, point: Point): Point {
    const x = point.x - this.x[index];
    const y = point.y - this.y[index];
    return {
      x: x * this.facingX[index] + y * this.facingY[index],
      y: y * this.facingX[index] - x * this.facingY[index],
    };
  }

  /** Beyond a wall and still heading away from it. */
  private hasLeft(index: number): boolean {
    const x = this.x[index];
    const y = this.y[index];
    return (
      (Math.abs(x) > EXIT_X && x * this.facingX[index] >= 0) ||
      (Math.abs(y) > EXIT_Y && y * this.facingY[index] >= 0)
    );
  }

  private grow(): void {
    for (const column of COLUMNS) {
      const larger = new Float64Array(this.count * 2);
      larger.set(this[column]);
      this[column] = larger;
    }
  }
}
