import type { Point } from '../../../../../game/core/maths';
import type { BulletField } from '../../../../../game/run/bullet-field';
import { COLOURS } from '../../../../engine/graphics/palette';
import { GLYPH, type Glyphs } from './glyphs';

const MOST_AT_ONCE = 3;
const SECONDS = 0.4;
/** In units from the soul's middle. */
const RIM = 0.48;
const GLINT_SIZE = 0.19;
const NUDGE = 0.01;

/** The way from a point to the nearest bullet's edge, which for a bar is not the way to its middle. */
function headingToNearest(bullets: BulletField, { x, y }: Point): number {
  let nearest = 0;
  for (let index = 1; index < bullets.count; index++)
    if (bullets.grazed[index] > bullets.grazed[nearest]) nearest = index;
    else if (bullets.grazed[index] && bullets.gap(index, x, y) < bullets.gap(nearest, x, y))
      nearest = index;
  const gap = bullets.gap(nearest, x, y);
  const across = gap - bullets.gap(nearest, x + NUDGE, y);
  return Math.atan2(gap - bullets.gap(nearest, x, y + NUDGE), across);
}

/** A graze pays for the turn, so it is shown where it scraped: a glint on the soul's rim. */
export class Grazes {
  private readonly headings = new Float32Array(MOST_AT_ONCE);
  /** Each falls from 1 to 0. */
  private readonly lives = new Float32Array(MOST_AT_ONCE);
  /** −1 where it was the twin's. */
  private readonly sides = new Int8Array(MOST_AT_ONCE);
  private latest = 0;

  constructor(private readonly glyphs: Glyphs) {}

  show(at: Point, { bullets, soul }: { bullets: BulletField; soul: Point }): void {
    this.latest = (this.latest + 1) % MOST_AT_ONCE;
    this.headings[this.latest] = headingToNearest(bullets, at);
    this.lives[this.latest] = 1;
    this.sides[this.latest] = at.x * soul.x < 0 ? -1 : 1;
  }

  draw(soul: Point, seconds: number): void {
    const { glyphs, lives } = this;
    for (let index = 0; index < MOST_AT_ONCE; index++) {
      const life = lives[index];
      if (life <= 0) continue;
      lives[index] = life - seconds / SECONDS;
      const heading = this.headings[index];
      const x = soul.x * this.sides[index] + Math.cos(heading) * RIM;
      const y = soul.y + Math.sin(heading) * RIM;
      glyphs.ink(COLOURS.white, Math.min(1, life * 2), 0.06);
      glyphs.put(GLYPH.STAR, x, y, GLINT_SIZE * Math.sqrt(life));
    }
  }
}
