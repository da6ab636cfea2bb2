import { magnitude } from '../../../../../game/core/maths';
import type { BulletField } from '../../../../../game/run/bullet-field';
import { isMissile } from '../../../../../game/run/bullet-shapes';
import { rgb } from '../../../../engine/graphics/palette';
import type { Floor } from './floor';
import { GLYPH, type Glyphs, glyph } from './glyphs';

/** A tail is the way that its bullet came in so many ticks, up to a limit in units. */
const TAIL_TICKS = 9;
const LONGEST_TAIL = 0.8;

/** Redder and far fainter than the bullet, since it is harmless. */
const tail = { ...glyph(GLYPH.TAIL, rgb('#e0381c'), 0.5), alpha: 0.75 };

export function drawTails(glyphs: Glyphs, bullets: BulletField, blend: number, floor: Floor): void {
  const ticksBehind = (1 - blend) * bullets.pace;
  for (let index = 0; index < bullets.count; index++) {
    if (!isMissile(bullets.shape[index]) || !bullets.isFlying(index)) continue;
    const vx = bullets.vx[index];
    const vy = bullets.vy[index];
    const stride = magnitude(vx, vy);
    const x = bullets.x[index] - vx * ticksBehind;
    const y = bullets.y[index] - vy * ticksBehind;
    if (stride === 0 || !floor.lightAt(x, y)) continue;
    const flown = Math.min(TAIL_TICKS, bullets.age[index]) * stride;
    tail.width = Math.min(bullets.radius[index], 0.2);
    tail.length = (Math.min(flown, LONGEST_TAIL) + bullets.spine[index] + tail.width) / 2;
    const back = tail.length / stride;
    glyphs.add(tail, x - vx * back, y - vy * back, vx / stride, vy / stride);
  }
}
