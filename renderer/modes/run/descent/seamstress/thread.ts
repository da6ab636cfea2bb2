import type { Point } from '../../../../../game/core/maths';
import { slice } from '../stage/atlas';
import type { Sprites } from '../stage/sprites';
import { SEAMSTRESS_ATLAS } from './parts';

const PIECE = 8;
/** Cut from the middle of the drawing, so that its ends do not fade when it is stretched. */
const [LENGTH] = slice(SEAMSTRESS_ATLAS.parts.thread, [[0, -4, PIECE, 8]]);
const CURVE_PIECES = 24;

/** Draws thread in the sprites' present frame and colour, from wherever it has got to. */
export class Thread {
  private x = 0;
  private y = 0;
  private weight = 1;

  constructor(private readonly sprites: Sprites) {}

  from(x: number, y: number, weight = 1): this {
    this.x = x;
    this.y = y;
    this.weight = weight;
    return this;
  }

  to(x: number, y: number): this {
    const across = x - this.x;
    const down = y - this.y;
    const stretch = Math.sqrt(across * across + down * down) / PIECE;
    this.sprites.add(LENGTH, this.x, this.y, Math.atan2(down, across), stretch, this.weight);
    return this.from(x, y, this.weight);
  }

  /** It hangs `sag` pixels low in the middle, and a wave of `ripple` pixels runs along it. */
  hangTo(end: Point, sag: number, ripple = 0, phase = 0): void {
    const { x, y } = this;
    const across = end.x - x;
    const down = end.y - y;
    const span = Math.sqrt(across * across + down * down) || 1;
    for (let piece = 1; piece <= CURVE_PIECES; piece++) {
      const share = piece / CURVE_PIECES;
      const belly = 4 * share * (1 - share);
      const aside = (Math.sin(share * 8 - phase) * ripple * belly) / span;
      this.to(x + across * share - down * aside, y + down * share + across * aside + sag * belly);
    }
  }
}
