import type { Point } from '../../../../../game/core/maths';
import { QUAD, type Stencil, stencilOf } from '../../../../engine/graphics/flat-quads';
import type { Rgb } from '../../../../engine/graphics/palette';
import { GLYPH, type Glyphs, glyph } from './glyphs';

const LINKS = 20;
/** How fast each link makes for the one before it, per second. */
const CHASE_RATE = 34;
/** From the outside in: each coat's half width at the soul, its brightness, and how many links it runs for. */
const COATS = [
  { halfWidth: 0.15, brightness: 0.62, links: LINKS },
  { halfWidth: 0.065, brightness: 1.5, links: 17 },
];

function linksOf(colour: Rgb, { halfWidth, brightness, links }: (typeof COATS)[number]): Stencil[] {
  return Array.from({ length: links }, (_, link) => {
    const left = 1 - link / links;
    const light = brightness * (0.4 + 0.6 * left);
    const shade: Rgb = [colour[0] * light, colour[1] * light, colour[2] * light];
    const taper = 1 - 1 / (links - link);
    // Its glow only makes room for its round ends.
    return stencilOf({ ...glyph(GLYPH.LINK, shade, 0, halfWidth * left, taper), glow: halfWidth });
  });
}

/** A ribbon of light behind the soul: a chain, in which each link chases the one before. */
export class Wake {
  private readonly xs = new Float32Array(LINKS + 1);
  private readonly ys = new Float32Array(LINKS + 1);
  private readonly coats: readonly Stencil[][];
  private hasBegun = false;

  constructor(colour: Rgb) {
    this.coats = COATS.map((coat) => linksOf(colour, coat));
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
    for (let coat = 0; coat < COATS.length; coat++) this.drawCoat(glyphs, this.coats[coat]);
  }

  private drawCoat(glyphs: Glyphs, links: readonly Stencil[]): void {
    const { xs, ys } = this;
    for (let link = links.length - 1; link >= 0; link--) {
      const x = xs[link] - xs[link + 1];
      const y = ys[link] - ys[link + 1];
      const span = Math.sqrt(x * x + y * y);
      if (span < 0.002) continue;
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
