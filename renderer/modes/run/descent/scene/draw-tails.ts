import type { BulletField } from '../../../../../game/run/bullet-field';
import { isMissile } from '../../../../../game/run/bullet-shapes';
import { rgb } from '../../../../engine/graphics/palette';
import type { Floor } from './floor';
import { GLYPH, type Glyphs, glyph } from './glyphs';

/** A tail is the way that its bullet came in so many ticks, up to a limit in units. */
const TAIL_TICKS = 9;
const LONGEST_TAIL = 0.8;

/** Redder and far fainter than the bullet, since it is harmless. */
const tail = { ...glyph(GLYPH.TAIL, rgb('#e0381c'), 0.5), alpha: 0.8 };
/** The light that an ember throws on the floor. */
const pool = { ...glyph(GLYPH.HALO, rgb('#ff4a1c'), 0.62), alpha: 0.3 };

/** `isRich` adds what a slow machine cannot spare the pixels for. */
export function drawTails(
  glyphs: Glyphs,
  bullets: BulletField,
  blend: number,
  floor: Floor,
  isRich: boolean,
): void {
  const ticksBehind = (1 - blend) * bullets.pace;
  for (let index = 0; index < bullets.count; index++) {
    if (!isMissile(bullets.shape[index]) || !bullets.isFlying(index)) continue;
    const vx = bullets.vx[index];
    const vy = bullets.vy[index];
    const stride = Math.sqrt(vx * vx + vy * vy);
    const x = bullets.x[index] - vx * ticksBehind;
    const y = bullets.y[index] - vy * ticksBehind;
    if (stride === 0 || !floor.isLit(x, y)) continue;
    if (isRich) glyphs.add(pool, x, y);
    tail.width = Math.min(bullets.radius[index], 0.2);
    tail.length =
      (Math.min(TAIL_TICKS * stride, LONGEST_TAIL) + bullets.spine[index] + bullets.radius[index]) /
      2;
    const back = tail.length / stride;
    glyphs.add(
      tail,
      x - vx * back,
      y - vy * back,
      vx / stride,
      vy / stride,
      1,
      bullets.spine[index] > 0 ? 0.5 : 1,
    );
  }
}
