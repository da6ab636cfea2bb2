import { lerp } from '../../../../../game/core/maths';
import type { Part } from '../stage/atlas';
import type { Sprites } from '../stage/sprites';
import { COIL_SPAN } from './parts';

/** In pixels: its radius at each end, and how much more in the middle. */
const GIRTH = { first: 32, last: 26, swell: 17 };
/** A ripple runs down it: how far that bunches the coils, as a share of one, and how fast, in radians a second. */
const RIPPLE = { depth: 0.45, rate: 5, turns: 9 };
/** How much closer the coils lie at each end than on average, as a share. */
const SEATING = 0.42;
const LENGTH_SAMPLES = 8;

/** A coil of wire, wound along a cubic and stretched in the middle. */
export class Spring {
  /** The cubic's four points. */
  readonly xs = new Float32Array(4);
  readonly ys = new Float32Array(4);
  /** Where the wire turns, on each side by turns, as x and y. */
  private readonly wire: Float32Array;

  constructor(readonly halfTurns: number) {
    this.wire = new Float32Array((halfTurns + 1) * 2);
  }

  wind(time: number): void {
    const { xs, ys, wire, halfTurns } = this;
    let length = 0;
    for (let sample = 0.5; sample < LENGTH_SAMPLES; sample++)
      length += this.speedAt(sample / LENGTH_SAMPLES) / LENGTH_SAMPLES;
    const step = length / halfTurns;
    for (let turn = 0, t = 0; turn <= halfTurns; turn++) {
      const share = turn / halfTurns;
      const belly = Math.sin(share * Math.PI);
      const speed = this.speedAt(t);
      const alongX = slope(xs, t) / speed;
      const alongY = slope(ys, t) / speed;
      const out =
        (lerp(GIRTH.first, GIRTH.last, share) + belly * GIRTH.swell) * (turn % 2 ? -1 : 1);
      const slip =
        Math.sin(share * RIPPLE.turns - time * RIPPLE.rate) * belly * step * RIPPLE.depth;
      wire[turn * 2] = place(xs, t) + alongY * out + alongX * slip;
      wire[turn * 2 + 1] = place(ys, t) - alongX * out + alongY * slip;
      const stride = step * (1 - SEATING * Math.cos(((turn + 0.5) / halfTurns) * Math.PI * 2));
      t += stride / this.speedAt(t + stride / speed / 2);
    }
  }

  /** Even half turns are on the near side. */
  draw(sprites: Sprites, part: Part, turn: number): void {
    const { wire } = this;
    const x = wire[turn * 2];
    const y = wire[turn * 2 + 1];
    const across = wire[turn * 2 + 2] - x;
    const down = wire[turn * 2 + 3] - y;
    const size = Math.sqrt(across * across + down * down) / COIL_SPAN;
    sprites.add(part, x, y, Math.atan2(down, across), size, -Math.sqrt(size));
  }

  private speedAt(t: number): number {
    return Math.sqrt(slope(this.xs, t) ** 2 + slope(this.ys, t) ** 2);
  }
}

function place(p: Float32Array, t: number): number {
  return (1 - t) ** 3 * p[0] + 3 * t * (1 - t) * lerp(p[1], p[2], t) + t ** 3 * p[3];
}

function slope(p: Float32Array, t: number): number {
  return 3 * lerp(lerp(p[1] - p[0], p[2] - p[1], t), lerp(p[2] - p[1], p[3] - p[2], t), t);
}
