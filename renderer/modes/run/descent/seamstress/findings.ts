// Her bullets, dressed as the needles and beads that they are.

import { magnitude, progress } from '../../../../../game/core/maths';
import type { BulletField } from '../../../../../game/run/bullet-field';
import { BULLET_SHAPE } from '../../../../../game/run/bullet-shapes';
import { BEAD } from '../../../../../game/run/descent/content/seamstress/workbox';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH, PIXELS_PER_UNIT as UNIT } from '../stage/atlas';
import type { Cues } from '../stage/cues';
import { type Sprites, UNTINTED } from '../stage/sprites';
import type { BulletDress, Lighting } from '../stage/stage-set';
import { GOLD_THREAD } from './looks';
import { PEARL_RADIUS, SEAMSTRESS_ATLAS } from './parts';
import { drawClosingShears } from './shears';
import { Thread } from './thread';

const { parts } = SEAMSTRESS_ATLAS;

/** A stitch that is slower than this, in units a tick, is a pearl, sewn to the cloth. */
const SEWN_SPEED = 0.01;
/** In pixels: where a needle's eye is, each piece of its thread, and how far that waves. */
const TRAIL = { eye: 14, pieces: 6, piece: 8, wave: 6 };

const roomAt = (x: number, y: number) =>
  Math.min(ARENA_HALF_WIDTH - Math.abs(x), ARENA_HALF_HEIGHT - Math.abs(y));

export class Findings implements BulletDress {
  /** Her cues, while she is cutting with her shears. */
  cuts: Cues | null = null;
  private readonly thread: Thread;

  /** Threads go on the `floor`, which is cleared by whoever owns it. */
  constructor(
    readonly sprites: Sprites,
    private readonly floor: Sprites,
  ) {
    this.thread = new Thread(floor);
  }

  draw(bullets: BulletField, blend: number, lighting: Lighting): void {
    const { sprites } = this;
    const { vx, vy, shape, radius } = bullets;
    const ticksBehind = (1 - blend) * bullets.pace;
    sprites.frame();
    this.floor.frame();
    if (this.cuts) drawClosingShears(sprites, this.cuts);
    for (let index = 0; index < bullets.count; index++) {
      if (bullets.isHazard[index] || !bullets.isFlying(index)) continue;
      if (!lighting.isLit(bullets.x[index], bullets.y[index])) continue;
      const x = (bullets.x[index] - vx[index] * ticksBehind) * UNIT;
      const y = (vy[index] * ticksBehind - bullets.y[index]) * UNIT;
      const size = (radius[index] * UNIT) / PEARL_RADIUS;
      // A bullet is cut off by the walls and its dress is not, so that fades as it meets them.
      sprites.paint(UNTINTED, progress(roomAt(x, y), -4, 4));
      if (shape[index] === BULLET_SHAPE.knife) {
        const heading = Math.atan2(-vy[index], vx[index]);
        sprites.add(parts.dart, x, y, heading);
        this.drawTrail(x, y, heading, bullets.id[index]);
      } else if (shape[index] !== BULLET_SHAPE.orb) continue;
      else if (radius[index] === BEAD.radius) sprites.add(parts.goldBead, x, y, 0, size);
      else if (magnitude(vx[index], vy[index]) < SEWN_SPEED)
        sprites.add(parts.pearl, x, y, 0, size * 1.1);
    }
  }

  /** It waves more, and fades, towards its loose end. */
  private drawTrail(x: number, y: number, heading: number, seed: number): void {
    const { floor, thread } = this;
    const cos = Math.cos(heading);
    const sin = Math.sin(heading);
    const flown = x * cos + y * sin;
    thread.from(x - cos * TRAIL.eye, y - sin * TRAIL.eye, 0.75);
    for (let piece = 1; piece <= TRAIL.pieces; piece++) {
      const share = piece / TRAIL.pieces;
      const back = TRAIL.eye + piece * TRAIL.piece;
      const aside = Math.sin((flown - back) * 0.05 + seed * 2.4) * TRAIL.wave * Math.sqrt(share);
      const toX = x - cos * back - sin * aside;
      const toY = y - sin * back + cos * aside;
      floor.shine(GOLD_THREAD, roomAt(toX, toY) > 0 ? 0.8 * (1 - share) : 0);
      thread.to(toX, toY);
    }
  }
}
