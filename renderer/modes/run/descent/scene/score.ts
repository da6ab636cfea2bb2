import { ARENA } from '../../../../../game/run/arena';
import type { BulletField } from '../../../../../game/run/bullet-field';
import { QUAVER_RADIUS } from '../../../../../game/run/descent/content/organist/stave';
import { QUAD, stencilOf } from '../../../../engine/graphics/flat-quads';
import { rgb } from '../../../../engine/graphics/palette';
import { PIXELS_PER_UNIT } from '../stage/atlas';
import type { Cue, Cues } from '../stage/cues';
import { GLYPH, type Glyphs, glyph } from './glyphs';
import { QUAVER } from './looks';

const column = { ...glyph(GLYPH.HALO, rgb('#ff8a30'), 0.4, 3.2), alpha: 0.3 };
const breath = { ...glyph(GLYPH.HALO, rgb('#ff6a24'), 3.4, 1.8), alpha: 0.36 };
const flare = { ...glyph(GLYPH.HALO, rgb('#ffa040'), 2.4, 1.1), alpha: 0.8 };
const stem = stencilOf({ ...glyph(GLYPH.STEM, QUAVER, 0.36, 0.33), glow: 0.02 });

/** Harmless light under a boss's bullets, which makes notes of them and ties them to what played them. */
export class Score {
  constructor(private readonly glyphs: Glyphs) {}

  drawCues(cues: Cues): void {
    const { all } = cues;
    for (let index = 0; index < all.length; index++) {
      const cue = all[index];
      // A horn that plays a quick tune glows no brighter for it.
      const isShown =
        cue.gesture === 'horn' ? cue.isAlight && cue === cues.ofHorn(cue.side, cue.y) : cue.isLive;
      if (isShown) this.drawCue(cue);
    }
  }

  drawStems(bullets: BulletField, blend: number): void {
    const { count, x, y, vx, vy, radius } = bullets;
    const ticksBehind = (1 - blend) * bullets.pace;
    for (let index = 0; index < count; index++) {
      if (radius[index] !== QUAVER_RADIUS || !bullets.isFlying(index)) continue;
      stem[QUAD.X] = x[index] - vx[index] * ticksBehind + QUAVER_RADIUS;
      stem[QUAD.Y] = y[index] - vy[index] * ticksBehind + stem[QUAD.WIDTH];
      this.glyphs.stamp(stem);
    }
  }

  private drawCue({ gesture, x, y, blaze, charge, flash }: Cue): void {
    const { glyphs } = this;
    const across = x / PIXELS_PER_UNIT;
    if (gesture === 'key') glyphs.add(column, across, ARENA.halfHeight, 1, 0, 1, charge);
    else if (gesture === 'horn') glyphs.add(breath, across, -y / PIXELS_PER_UNIT, 1, 0, 1, blaze);
    else {
      glyphs.add(flare, across, ARENA.halfHeight, 1, 0, 1, gesture === 'slam' ? flash : charge);
      if (gesture === 'slam') glyphs.add(flare, across, -ARENA.halfHeight, 1, 0, 1, flash);
    }
  }
}
