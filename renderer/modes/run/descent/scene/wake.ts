import type { Point } from '../../../../../game/core/maths';
import { QUAD, type Stencil, stencilOf } from '../../../../engine/graphics/flat-quads';
import type { Rgb } from '../../../../engine/graphics/palette';
import { GLYPH, type Glyphs, glyph } from './glyphs';

const LINKS = 12;
/** How fast each link makes for the one before it, per second. */
const CHASE_RATE = 15;
const HALF_WIDTH = 0.2;

/** A ribbon of light behind the soul: a chain, in which each link chases the one before. */
export class Wake {
  private readonly xs = new Float32Array(LINKS + 1);
  private readonly ys = new Float32Array(LINKS + 1);
  private readonly links: readonly Stencil[];
  private hasBegun = false;

  constructor(colour: Rgb) {
    this.links = Array.from({ length: LINKS }, (_, link) => {
      const left = 1 - link / LINKS;
      const taper = 1 - 1 / (LINKS - link);
      return stencilOf({
        ...glyph(GLYPH.TAIL, colour, 0, HALF_WIDTH * left, taper),
        alpha: 0.8 * left,
      });
    });
  }

  follow(soul: Point, seconds: number): void {
    const { xs, ys } = this;
    const share = this.hasBegun ? 1 - Math.exp(-CHASE_RATE * seconds) : 1;
    this.hasBegun = true;
    xs[0] = soul.x;
    ys[0] = soul.y;
    for (let link = 1; link <= LINKS; link++) {
      xs[link] += (xs[link - 1] - xs[link]) * share;
      ys[link] += (ys[link - 1] - ys[link]) * share;
    }
  }

  draw(glyphs: Glyphs): void {
    const { xs, ys, links } = this;
    for (let link = 0; link < LINKS; link++) {
      const x = xs[link] - xs[link + 1];
      const y = ys[link] - ys[link + 1];
      const span = Math.sqrt(x * x + y * y);
      if (span < 0.01) continue;
      const stencil = links[link];
      stencil[QUAD.X] = xs[link] - x / 2;
      stencil[QUAD.Y] = ys[link] - y / 2;
      stencil[QUAD.FACING_X] = x / span;
      stencil[QUAD.FACING_Y] = y / span;
      stencil[QUAD.LENGTH] = span / 2;
      glyphs.stamp(stencil);
    }
  }
}
