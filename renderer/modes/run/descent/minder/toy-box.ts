// Her bullets, dressed as the toys that they are.

import { progress } from '../../../../../game/core/maths';
import type { BulletField } from '../../../../../game/run/bullet-field';
import { BULLET_SHAPE } from '../../../../../game/run/bullet-shapes';
import { handOver } from '../../../../../game/run/descent/content/minder/hands';
import { GOLD_MARBLE, MARBLE } from '../../../../../game/run/descent/content/minder/toys';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH, PIXELS_PER_UNIT } from '../stage/atlas';
import { type Sprites, UNTINTED } from '../stage/sprites';
import type { BulletDress, Lighting } from '../stage/stage-set';
import { LIME } from './head';
import { BALL_RADIUS, MINDER_ATLAS } from './parts';

const { parts } = MINDER_ATLAS;

const HAND = handOver(1);
/** Where the next bead of a stream would be, in units. */
const AHEAD = { far: 0.42, within: 0.24 };
/** In units. */
const HAND_WIDTH = 0.05;
/** In radians for each pixel that it moves across or down. */
const ROLL = 0.022;
/** In pixels. */
const OUTLINE = 2;
const STREAK = { drawn: 100, longest: 440, ofBall: 130 };
/** How far a marble flies before it adds nothing to the flare, and the most that it adds. */
const FLARE = { reach: 150, each: 0.16 };

/** Whether it flies straight from one of her hands. */
function isThrown({ x, y, vx, vy, scripts }: BulletField, index: number): boolean {
  if (scripts[index] || vy[index] >= 0) return false;
  const fromX = x[index] + (vx[index] * (HAND.y - y[index])) / vy[index];
  return Math.abs(Math.abs(fromX) - HAND.x) < HAND_WIDTH;
}

/** Whether there is no bead just ahead of it, going its way. */
function isLeading({ count, x, y, vx, vy }: BulletField, index: number): boolean {
  const stride = Math.hypot(vx[index], vy[index]);
  const aheadX = x[index] + (vx[index] / stride) * AHEAD.far;
  const aheadY = y[index] + (vy[index] / stride) * AHEAD.far;
  for (let other = 0; other < count; other++) {
    const isNear = (x[other] - aheadX) ** 2 + (y[other] - aheadY) ** 2 < AHEAD.within ** 2;
    if (isNear && vx[other] * vx[index] + vy[other] * vy[index] > 0) return false;
  }
  return true;
}

export class ToyBox implements BulletDress {
  /** Whether the horses are breathing streams. */
  isStreaming = false;

  /** Streaks go on the `floor`, which is cleared by whoever owns it. */
  constructor(
    readonly sprites: Sprites,
    private readonly floor: Sprites,
  ) {}

  draw(bullets: BulletField, blend: number, lighting: Lighting): void {
    const { sprites } = this;
    const ticksBehind = (1 - blend) * bullets.pace;
    sprites.frame();
    for (let index = 0; index < bullets.count; index++) {
      const isHers = bullets.shape[index] === BULLET_SHAPE.orb && !bullets.isHazard[index];
      if (!isHers || !bullets.isFlying(index)) continue;
      if (!lighting.isLit(bullets.x[index], bullets.y[index])) continue;
      const x = (bullets.x[index] - bullets.vx[index] * ticksBehind) * PIXELS_PER_UNIT;
      const y = (bullets.vy[index] * ticksBehind - bullets.y[index]) * PIXELS_PER_UNIT;
      const radius = bullets.radius[index];
      // A bullet is cut off by the walls and a toy is not, so it fades as it meets them.
      const room = Math.min(ARENA_HALF_WIDTH - Math.abs(x), ARENA_HALF_HEIGHT - Math.abs(y));
      const shown = progress(room, 0, radius * PIXELS_PER_UNIT);
      const roll = (x + y * 0.6) * ROLL;
      const heading = Math.atan2(-bullets.vy[index], bullets.vx[index]);
      sprites.paint(UNTINTED, shown);
      if (radius === GOLD_MARBLE.radius) sprites.add(parts.goldMarble, x, y);
      else if (radius > GOLD_MARBLE.radius) {
        sprites.add(parts.ball, x, y, roll, (radius * PIXELS_PER_UNIT + OUTLINE) / BALL_RADIUS);
        if (bullets.scripts[index]) this.drawBallStreak(x, y, heading, shown);
      } else if (isThrown(bullets, index)) {
        this.drawBead(isLeading(bullets, index), x, y, heading, shown);
        const flown = (y + HAND.y * PIXELS_PER_UNIT) / Math.sin(heading);
        this.floor.shine(
          LIME,
          shown * 0.26 * progress(STREAK.longest - flown, 0, STREAK.longest / 2),
        );
        this.floor.add(parts.streak, x, y, heading, flown / STREAK.drawn, 0.6);
        this.drawThrowFlare(x - Math.cos(heading) * flown, flown);
      } else if (this.isStreaming) {
        this.drawBead(isLeading(bullets, index), x, y, heading, shown);
      } else sprites.add(parts.marble, x, y, 0, radius / MARBLE.radius);
    }
  }

  private drawBead(leads: boolean, x: number, y: number, heading: number, shown: number): void {
    this.sprites.add(parts.marble, x, y);
    this.floor.shine(LIME, shown * 0.7);
    this.floor.add(parts.comet, x, y, heading, 0.56, 1);
    this.floor.shine(LIME, shown * (leads ? 1 : 0.26));
    this.floor.add(parts.glow, x, y, 0, leads ? 1.2 : 0.9);
  }

  /** Where a handful left her fingers burns on while it is near, since her arm does not wait. */
  private drawThrowFlare(x: number, flown: number): void {
    this.sprites.shine(LIME, FLARE.each * progress(FLARE.reach - flown, 0, FLARE.reach / 2));
    this.sprites.add(parts.burst, x, -HAND.y * PIXELS_PER_UNIT, 0, 0.6);
  }

  /** It stops short of the walls. */
  private drawBallStreak(x: number, y: number, heading: number, shown: number): void {
    const across =
      (ARENA_HALF_WIDTH + x * Math.sign(Math.cos(heading))) / Math.abs(Math.cos(heading));
    const down =
      (ARENA_HALF_HEIGHT + y * Math.sign(Math.sin(heading))) / Math.abs(Math.sin(heading));
    this.floor.shine(LIME, shown * 0.3);
    this.floor.add(
      parts.streak,
      x,
      y,
      heading,
      Math.min(STREAK.ofBall, across, down) / STREAK.drawn,
      4,
    );
  }
}
