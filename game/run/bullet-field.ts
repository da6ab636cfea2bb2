import { cos, type Point, sin } from '../core/maths';
import { SECONDS_PER_TICK } from '../core/time';
import { ARENA } from './arena';
import { BULLET_RADIUS, type BulletShape, CUT_SHAPES } from './bullet-shapes';
import { MotionTable } from './bulletml/motion-table';
import type { PatternEmitter } from './bulletml/pattern-emitter';
import type { ScriptThread } from './bulletml/script-thread';
import type { Script } from './pattern';

export interface Launch extends Point {
  readonly shape: BulletShape;
  /** In radians, anticlockwise from the right. */
  readonly heading: number;
  /** In units a second. */
  readonly speed: number;
  /** For this long it is only announced: it neither moves nor hurts. */
  readonly warningTicks: number;
  /** The way it points, if that is not its heading. */
  readonly facing?: number;
  /** Half the length of its spine. Bones and knives have their own. */
  readonly spine?: number;
  readonly radius?: number;
  /** With a life it goes when that ends, wherever it is. Without, it goes once it has left. */
  readonly lifeTicks?: number;
  readonly script?: Script;
  /** Stands for the script in a hash. */
  readonly scriptKey?: number;
  readonly isHazard?: boolean;
  /** A BulletML bullet's script. While it has one, leaving the arena does not end it. */
  readonly thread?: ScriptThread | null;
}

export const COLUMNS = [
  'id',
  'shape',
  'x',
  'y',
  'vx',
  'vy',
  'facingX',
  'facingY',
  'spine',
  'radius',
  'reach',
  'warning',
  'warned',
  'age',
  'life',
  'grazed',
  'scriptKey',
  'isHazard',
] as const;
const FIRST_CAPACITY = 64;
const BANISHED_X = 1000;

/** Every bullet, one array for each property, so that a tick allocates nothing per bullet. */
export class BulletField {
  count = 0;
  /** How fast time ran for bullets in the last tick; 1 is normal. */
  pace = 1;
  /** False while every bullet simply flies straight, which spares a pass over them. */
  needsTending = false;
  nextId = 0;
  id = new Float64Array(FIRST_CAPACITY);
  shape = new Float64Array(FIRST_CAPACITY);
  x = new Float64Array(FIRST_CAPACITY);
  y = new Float64Array(FIRST_CAPACITY);
  /** Units a tick, at normal pace. */
  vx = new Float64Array(FIRST_CAPACITY);
  vy = new Float64Array(FIRST_CAPACITY);
  facingX = new Float64Array(FIRST_CAPACITY);
  facingY = new Float64Array(FIRST_CAPACITY);
  spine = new Float64Array(FIRST_CAPACITY);
  radius = new Float64Array(FIRST_CAPACITY);
  /** No part of it gets further than this from its centre within a tick. */
  reach = new Float64Array(FIRST_CAPACITY);
  /** Ticks until it flies, and how many there were at first. */
  warning = new Float64Array(FIRST_CAPACITY);
  warned = new Float64Array(FIRST_CAPACITY);
  /** Ticks since it flew. Only counted for bullets with a script or a life. */
  age = new Float64Array(FIRST_CAPACITY);
  life = new Float64Array(FIRST_CAPACITY);
  grazed = new Float64Array(FIRST_CAPACITY);
  scriptKey = new Float64Array(FIRST_CAPACITY);
  /** 1 for a hazard's, which is drawn in its own colour. */
  isHazard = new Float64Array(FIRST_CAPACITY);
  readonly scripts: (Script | undefined)[] = [];
  /** These three serve BulletML. Only a bullet with a thread has a row of motions. */
  readonly threads: (ScriptThread | null)[] = [];
  readonly motions = new MotionTable();
  emitter: PatternEmitter | null = null;

  add(launch: Launch): void {
    if (this.count === this.x.length) this.grow();
    const index = this.count++;
    const { heading, speed, facing = heading } = launch;
    this.id[index] = this.nextId++;
    this.shape[index] = launch.shape;
    this.x[index] = launch.x;
    this.y[index] = launch.y;
    this.facingX[index] = cos(facing);
    this.facingY[index] = sin(facing);
    this.spine[index] = CUT_SHAPES[launch.shape]?.spine ?? launch.spine ?? 0;
    this.radius[index] = (!CUT_SHAPES[launch.shape] && launch.radius) || BULLET_RADIUS;
    this.warning[index] = launch.warningTicks;
    this.warned[index] = launch.warningTicks;
    this.age[index] = 0;
    this.life[index] = launch.lifeTicks ?? Infinity;
    this.grazed[index] = 0;
    this.scriptKey[index] = launch.scriptKey ?? 0;
    this.scripts[index] = launch.script;
    this.isHazard[index] = Number(launch.isHazard ?? false);
    this.threads[index] = launch.thread ?? null;
    this.setVelocity(
      index,
      cos(heading) * speed * SECONDS_PER_TICK,
      sin(heading) * speed * SECONDS_PER_TICK,
    );
    this.needsTending ||= this.isTended(index);
  }

  setVelocity(index: number, vx: number, vy: number): void {
    this.vx[index] = vx;
    this.vy[index] = vy;
    // The sum is well over the speed, which leaves room for a pace above 1.
    this.reach[index] =
      this.spine[index] + this.radius[index] + (Math.abs(vx) + Math.abs(vy)) * 1.5;
  }

  /** The last bullet takes the gap, so walk backward when removing in a loop. */
  remove(index: number): void {
    const last = --this.count;
    for (const column of COLUMNS) this[column][index] = this[column][last];
    this.scripts[index] = this.scripts[last];
    this.threads[index] = this.threads[last];
    if (this.threads[last]) this.motions.move(last, index);
  }

  /** Puts it out of reach and ends its life. Unlike `remove`, it leaves every index as it was. */
  banish(index: number): void {
    this.x[index] = BANISHED_X;
    this.setVelocity(index, 0, 0);
    this.life[index] = -1;
    this.needsTending = true;
  }

  clear(): void {
    this.count = 0;
    this.emitter = null;
  }

  isFlying(index: number): boolean {
    return this.warning[index] <= 0;
  }

  isTended(index: number): boolean {
    return (
      !this.isFlying(index) || this.life[index] < Infinity || this.scripts[index] !== undefined
    );
  }

  /**
   * Moves every flying bullet and drops those that have left. In the same pass, it lists in `near`
   * those that come within `range` of `watched`, and gives their number. This is the hot loop.
   */
  advance(pace: number, watched: Point, range: number, near: number[]): number {
    const { x, y, vx, vy, reach, warning } = this;
    const { x: watchedX, y: watchedY } = watched;
    const { halfWidth, halfHeight } = ARENA;
    let nearCount = 0;
    this.pace = pace;
    for (let index = 0; index < this.count; index++) {
      if (warning[index] > 0) continue;
      const nextX = x[index] + vx[index] * pace;
      const nextY = y[index] + vy[index] * pace;
      const within = reach[index] + range;
      x[index] = nextX;
      y[index] = nextY;
      if (Math.abs(nextX - watchedX) < within && Math.abs(nextY - watchedY) < within) {
        near[nearCount++] = index;
      } else if (
        (Math.abs(nextX) > halfWidth || Math.abs(nextY) > halfHeight) &&
        this.hasLeft(index)
      ) {
        this.remove(index--);
      }
    }
    return nearCount;
  }

  /** How far a point is from a bullet's capsule; negative inside it. */
  gap(index: number, pointX: number, pointY: number): number {
    const x = pointX - this.x[index];
    const y = pointY - this.y[index];
    const along = Math.max(
      0,
      Math.abs(x * this.facingX[index] + y * this.facingY[index]) - this.spine[index],
    );
    const across = y * this.facingX[index] - x * this.facingY[index];
    return Math.sqrt(along * along + across * across) - this.radius[index];
  }

  copyFrom(other: BulletField): void {
    while (this.x.length < other.count) this.grow();
    const { count } = other;
    for (const column of COLUMNS) {
      const [from, to] = [other[column], this[column]];
      for (let index = 0; index < count; index++) to[index] = from[index];
    }
    for (let index = 0; index < count; index++) {
      this.scripts[index] = other.scripts[index];
      this.threads[index] = other.threads[index]?.copy() ?? null;
    }
    this.motions.copyFrom(other.motions, count);
    this.emitter = other.emitter?.copy() ?? null;
    this.count = count;
    this.pace = other.pace;
    this.needsTending = other.needsTending;
    this.nextId = other.nextId;
  }

  /** The live bullets' values, and nothing of the spare room behind them. */
  column(name: (typeof COLUMNS)[number]): Float64Array {
    return this[name].subarray(0, this.count);
  }

  /** Wholly beyond a wall, and still heading away from it. */
  private hasLeft(index: number): boolean {
    const x = this.x[index];
    const y = this.y[index];
    const reach = this.reach[index];
    const isPastSide = Math.abs(x) > ARENA.halfWidth + reach && x * this.vx[index] > 0;
    const isPastEnd = Math.abs(y) > ARENA.halfHeight + reach && y * this.vy[index] > 0;
    return (isPastSide || isPastEnd) && this.life[index] === Infinity && !this.threads[index];
  }

  private grow(): void {
    for (const column of COLUMNS) {
      const larger = new Float64Array(this[column].length * 2);
      larger.set(this[column]);
      this[column] = larger;
    }
  }
}
