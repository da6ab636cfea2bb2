/** What a script can set. `accel` sets the drift, which is added to the velocity. */
export const QUANTITY = { direction: 0, speed: 1, driftX: 2, driftY: 3 } as const;
export type Quantity = (typeof QUANTITY)[keyof typeof QUANTITY];

// A row holds each quantity, then its change a tick, then the ticks left of that, then the sleep.
const QUANTITIES = 4;
const RATE = QUANTITIES;
const TICKS_LEFT = 2 * QUANTITIES;
const SLEEP = 3 * QUANTITIES;
const ROW = SLEEP + 1;

/**
 * How each scripted bullet is moving, by its index. Most ticks need nothing else of it, and reading
 * one array in order is several times faster than visiting thousands of objects.
 */
export class Helms {
  private rows = new Float64Array(0);

  get(index: number, quantity: Quantity): number {
    return this.rows[index * ROW + quantity];
  }

  start(index: number, direction: number, speed: number): void {
    const row = index * ROW;
    this.makeRoom(row + ROW);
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
    const row = index * ROW;
    if (this.rows[row + SLEEP] < Infinity) return false;
    for (let at = row + TICKS_LEFT; at < row + SLEEP; at++) if (this.rows[at] > 0) return false;
    return true;
  }

  move(from: number, to: number): void {
    this.rows.copyWithin(to * ROW, from * ROW, (from + 1) * ROW);
  }

  copyFrom({ rows }: Helms, count: number): void {
    const length = Math.min(rows.length, count * ROW);
    if (length === 0) return;
    this.makeRoom(length);
    this.rows.set(rows.subarray(0, length));
  }

  private makeRoom(length: number): void {
    if (length <= this.rows.length) return;
    const larger = new Float64Array(length * 2);
    larger.set(this.rows);
    this.rows = larger;
  }
}
