import { quickSine } from '../../core/maths';

/** What a script can set. `accel` sets the drift, which is added to the velocity. */
export const QUANTITY = { direction: 0, speed: 1, driftX: 2, driftY: 3 } as const;
export type Quantity = (typeof QUANTITY)[keyof typeof QUANTITY];

// A row holds each quantity, then its change a tick, then the ticks left of that.
// Last come the ticks until its script goes on.
const QUANTITIES = 4;
const RATE = QUANTITIES;
const TICKS_LEFT = 2 * QUANTITIES;
const SLEEP = 3 * QUANTITIES;
const ROW = SLEEP + 1;

/** So the arena is 400 by 280 of BulletML's pixels. */
const UNITS_PER_PIXEL = 1 / 40;
const FASTEST_UNITS_PER_TICK = 1;

interface Driven {
  /** In units a tick. */
  setVelocity(index: number, vx: number, vy: number): void;
}

/** Sums of huge numbers can be NaN, which stands still. */
function toUnits(pixels: number): number {
  const units = pixels * UNITS_PER_PIXEL;
  if (Math.abs(units) <= FASTEST_UNITS_PER_TICK) return units + 0;
  return Math.sign(units) * FASTEST_UNITS_PER_TICK || 0;
}

/**
 * How each scripted bullet is moving, by its index. Most ticks need nothing else of it, and reading
 * one array in order is several times faster than visiting thousands of objects.
 */
export class MotionTable {
  private rows = new Float64Array(0);

  get(index: number, quantity: Quantity): number {
    return this.rows[index * ROW + quantity];
  }

  start(index: number, direction: number, speed: number): void {
    const row = index * ROW;
    this.makeRoom(index + 1);
    this.rows.fill(0, row, row + ROW);
    this.rows[row + QUANTITY.direction] = direction;
    this.rows[row + QUANTITY.speed] = speed;
  }

  /** Changes a quantity evenly, from the next tick on. It replaces any such change under way. */
  ramp(index: number, quantity: Quantity, total: number, ticks: number): void {
    this.rows[index * ROW + RATE + quantity] = total / ticks;
    this.rows[index * ROW + TICKS_LEFT + quantity] = ticks;
  }

  /** Takes the changes on by a tick, and says whether there were any. */
  steer(index: number): boolean {
    const { rows } = this;
    let hasSteered = false;
    for (let at = index * ROW; at < index * ROW + QUANTITIES; at++) {
      if (rows[at + TICKS_LEFT] === 0) continue;
      rows[at + TICKS_LEFT]--;
      rows[at] += rows[at + RATE];
      hasSteered = true;
    }
    return hasSteered;
  }

  /** Hands on the velocity that its quantities add up to. */
  drive(index: number, driven: Driven): void {
    const { rows } = this;
    const row = index * ROW;
    const turns = rows[row + QUANTITY.direction] / 360;
    const speed = rows[row + QUANTITY.speed];
    const rightward = quickSine(turns) * speed + rows[row + QUANTITY.driftX];
    const upward = quickSine(turns + 0.25) * speed - rows[row + QUANTITY.driftY];
    driven.setVelocity(index, toUnits(rightward), toUnits(upward));
  }

  /** Infinity is for a script that has ended. */
  sleep(index: number, ticks: number): void {
    this.rows[index * ROW + SLEEP] = ticks;
  }

  /** Counts a tick of sleep, and says whether the script must now go on. */
  wakes(index: number): boolean {
    return --this.rows[index * ROW + SLEEP] <= 0;
  }

  /** Whether its script has ended, and so has every change. */
  isIdle(index: number): boolean {
    if (this.rows[index * ROW + SLEEP] < Infinity) return false;
    const row = index * ROW;
    for (let at = row + TICKS_LEFT; at < row + SLEEP; at++) if (this.rows[at] > 0) return false;
    return true;
  }

  move(from: number, to: number): void {
    this.rows.copyWithin(to * ROW, from * ROW, (from + 1) * ROW);
  }

  /** All that is known of one bullet. */
  row(index: number): Float64Array {
    return this.rows.subarray(index * ROW, (index + 1) * ROW);
  }

  copyFrom({ rows }: MotionTable, count: number): void {
    if (rows.length === 0) return;
    this.makeRoom(count);
    this.rows.set(rows.subarray(0, count * ROW));
  }

  private makeRoom(count: number): void {
    const { rows } = this;
    if (count * ROW <= rows.length) return;
    this.rows = new Float64Array(2 * count * ROW);
    this.rows.set(rows);
  }
}
