// Her bullets, dressed as the needles and beads that they are.

import { magnitude, progress } from '../../../../../game/core/maths';
import type { BulletField } from '../../../../../game/run/bullet-field';
import { BULLET_SHAPE } from '../../../../../game/run/bullet-shapes';
import { BEAD } from '../../../../../game/run/descent/content/seamstress/workbox';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH, PIXELS_PER_UNIT as UNIT } from '../stage/atlas';
import type { Cues } from '../stage/cues';
import { type Sprites, UNTINTED } from '../stage/sprites';
import type { BulletDress, Lighting } from '../stage/stage-set';
import { LENGTHS, PEARL_RADIUS, SEAMSTRESS_ATLAS } from './parts';
import { drawClosingShears } from './shears';

const { parts } = SEAMSTRESS_ATLAS;

/** A stitch that is slower than this, in units a tick, is a pearl, sewn to the cloth. */
const SEWN_SPEED = 0.01;
/** A streak is as long as so many ticks of flight, up to so many pixels. */
const STREAK = { ticks: 60, longest: 100, needle: 0.8, bead: 0.26 };

const roomAt = (x: number, y: number) =>
  Math.min(ARENA_HALF_WIDTH - Math.abs(x), ARENA_HALF_HEIGHT - Math.abs(y));

export class Findings implements BulletDress {
  /** Her cues, while she is cutting with her shears. */
  cuts: Cues | null = null;

  /** Streaks go on the `floor`, which is cleared by whoever owns it. */
  constructor(
    readonly sprites: Sprites,
    private readonly floor: Sprites,
  ) {}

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
      const speed = magnitude(vx[index], vy[index]);
      const heading = Math.atan2(-vy[index], vx[index]);
      const isNeedle = shape[index] === BULLET_SHAPE.knife;
      if (!isNeedle && shape[index] !== BULLET_SHAPE.orb) continue;
      if (speed >= SEWN_SPEED)
        this.drawStreak(x, y, heading, speed, isNeedle ? STREAK.needle : STREAK.bead);
      if (isNeedle) sprites.add(parts.dart, x, y, heading);
      else if (radius[index] === BEAD.radius) sprites.add(parts.goldBead, x, y, 0, size);
      else if (speed < SEWN_SPEED) sprites.add(parts.pearl, x, y, 0, size * 1.1);
    }
  }

  /** It stops at the wall that its bullet came in by. */
  private drawStreak(x: number, y: number, heading: number, speed: number, strength: number): void {
    if (roomAt(x, y) <= 0) return;
    const cos = Math.cos(heading);
    const sin = Math.sin(heading);
    const toSide = (ARENA_HALF_WIDTH + x * Math.sign(cos)) / Math.abs(cos);
    const toEnd = (ARENA_HALF_HEIGHT + y * Math.sign(sin)) / Math.abs(sin);
    const length = Math.min(speed * UNIT * STREAK.ticks, STREAK.longest, toSide, toEnd);
    this.floor.shine(UNTINTED, strength);
    this.floor.add(parts.streak, x, y, heading, length / LENGTHS.streak, 1);
  }
}
