import type { BulletField } from '../../../../../game/run/bullet-field';
import { isMissile } from '../../../../../game/run/bullet-shapes';
import { QUAD, stencilOf } from '../../../../engine/graphics/flat-quads';
import type { ActLook } from './act-looks';
import type { Floor } from './floor';
import { GLYPH, type Glyphs, glyph } from './glyphs';

/** A tail is the way that its bullet came in so many ticks, up to a limit in units. */
const TAIL_TICKS = 11;
const LONGEST_TAIL = 0.5;

const TAIL_ALPHA = { orb: 0.95, long: 0.6 };
const POOL_ALPHA = 0.17;

export const tailsOf = ({ tail, hazard, pool }: ActLook, taillessRadius = 0) => ({
  taillessRadius,
  foeTail: stencilOf(glyph(GLYPH.TAIL, tail, 0.5)),
  hazardTail: stencilOf(glyph(GLYPH.TAIL, hazard.edge, 0.5)),
  pool: stencilOf({ ...glyph(GLYPH.HALO, pool, 0.5), alpha: POOL_ALPHA }),
});

export type Tails = ReturnType<typeof tailsOf>;

/** `isRich` adds what a slow machine cannot spare the pixels for. */
export function drawTails(
  glyphs: Glyphs,
  { foeTail, hazardTail, pool, taillessRadius }: Tails,
  bullets: BulletField,
  blend: number,
  floor: Floor,
  isRich: boolean,
): void {
  const ticksBehind = (1 - blend) * bullets.pace;
  for (let index = 0; index < bullets.count; index++) {
    if (!isMissile(bullets.shape[index]) || !bullets.isFlying(index)) continue;
    if (bullets.radius[index] === taillessRadius && !bullets.isHazard[index]) continue;
    const vx = bullets.vx[index];
    const vy = bullets.vy[index];
    const stride = Math.sqrt(vx * vx + vy * vy);
    const x = bullets.x[index] - vx * ticksBehind;
    const y = bullets.y[index] - vy * ticksBehind;
    if (stride === 0 || !floor.isLit(x, y)) continue;
    pool[QUAD.X] = x;
    pool[QUAD.Y] = y;
    if (isRich) glyphs.stamp(pool);
    const size = bullets.spine[index] + bullets.radius[index];
    const length = (Math.min(TAIL_TICKS * stride, LONGEST_TAIL) + size) / 2;
    const tail = bullets.isHazard[index] ? hazardTail : foeTail;
    tail[QUAD.X] = x - (vx / stride) * length;
    tail[QUAD.Y] = y - (vy / stride) * length;
    tail[QUAD.FACING_X] = vx / stride;
    tail[QUAD.FACING_Y] = vy / stride;
    tail[QUAD.LENGTH] = length;
    tail[QUAD.WIDTH] = Math.min(bullets.radius[index], 0.2) * 0.85;
    tail[QUAD.ALPHA] = bullets.spine[index] > 0 ? TAIL_ALPHA.long : TAIL_ALPHA.orb;
    glyphs.stamp(tail);
  }
}
