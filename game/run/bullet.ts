import { atan2, cos, magnitude, sin } from '../core/maths';
import { SECONDS_PER_TICK, TICKS_PER_SECOND, toTicks } from '../core/time';
import type { BulletField } from './bullet-field';

/** A script's handle on one bullet. One handle serves them all in turn, so a script must not keep it. */
export class Bullet {
  index = 0;

  constructor(private readonly field: BulletField) {}

  get x(): number {
    return this.field.x[this.index];
  }

  get y(): number {
    return this.field.y[this.index];
  }

  /** In units a second. */
  get vx(): number {
    return this.field.vx[this.index] * TICKS_PER_SECOND;
  }

  get vy(): number {
    return this.field.vy[this.index] * TICKS_PER_SECOND;
  }

  get heading(): number {
    return atan2(this.vy, this.vx);
  }

  /** Since it began to fly. */
  get seconds(): number {
    return this.field.age[this.index] * SECONDS_PER_TICK;
  }

  /** From 1, in its first tick of flight. */
  get ticks(): number {
    return this.field.age[this.index] | 0;
  }

  /** True for the one tick in which it is this old. */
  turns(seconds: number): boolean {
    return this.field.age[this.index] === toTicks(seconds);
  }

  every(seconds: number): boolean {
    return this.field.age[this.index] % toTicks(seconds) === 0;
  }

  /** It turns to point the way it now flies. */
  setVelocity(vx: number, vy: number): void {
    const speed = magnitude(vx, vy);
    this.field.setVelocity(this.index, vx * SECONDS_PER_TICK, vy * SECONDS_PER_TICK);
    if (speed === 0) return;
    this.field.facingX[this.index] = vx / speed;
    this.field.facingY[this.index] = vy / speed;
  }

  fly(heading: number, speed: number): void {
    this.setVelocity(cos(heading) * speed, sin(heading) * speed);
  }

  /** In units a second, per second. */
  accelerate(ax: number, ay: number): void {
    this.setVelocity(this.vx + ax * SECONDS_PER_TICK, this.vy + ay * SECONDS_PER_TICK);
  }

  /** Flies straight for a point, to arrive in so many ticks. */
  follow(x: number, y: number, ticks = 1): void {
    const rate = TICKS_PER_SECOND / ticks;
    this.setVelocity((x - this.x) * rate, (y - this.y) * rate);
  }

  face(radians: number): void {
    this.field.facingX[this.index] = cos(radians);
    this.field.facingY[this.index] = sin(radians);
  }

  /** Stops it where it is, harmless, and announces it again. */
  announce(seconds: number): void {
    this.field.warning[this.index] = toTicks(seconds);
    this.field.warned[this.index] = toTicks(seconds);
  }

  /** Ends its script. It flies straight on. */
  coast(): void {
    this.field.scripts[this.index] = undefined;
  }

  vanish(): void {
    this.field.life[this.index] = 0;
  }
}
