import { magnitude, progress } from '../../../../../game/core/maths';
import { toSeconds } from '../../../../../game/core/time';
import type { BulletField } from '../../../../../game/run/bullet-field';
import { BULLET_SHAPE } from '../../../../../game/run/bullet-shapes';
import type { Battle } from '../../../../../game/run/descent/battle';
import { HEART } from '../../../../../game/run/descent/content/seamstress/heartbreak';
import { fireRateOf } from '../../../../../game/run/rules/wave-runner';
import { PIXELS_PER_UNIT as UNIT } from '../stage/atlas';
import { type Sprites, UNTINTED } from '../stage/sprites';
import type { Arm } from './arm';
import { GOLD_THREAD, PINK_THREAD } from './looks';
import { SEAMSTRESS_ATLAS } from './parts';
import { Thread } from './thread';

const { parts } = SEAMSTRESS_ATLAS;

const FADE_SECONDS = 0.2;
/** Where she holds each half, in pixels from the middle. */
const LOBE = { x: 56, y: -64 };
/** A needle is the heart's if its course passes so near the middle, in units. */
const FROM_MIDDLE = 0.05;

/** The satin under the sampler's heart, the threads by which she pulls it apart, and its needles' own. */
export class Heart {
  private readonly thread: Thread;
  private readonly end = { x: 0, y: 0 };

  constructor(private readonly sprites: Sprites) {
    this.thread = new Thread(sprites);
  }

  draw(battle: Battle, arms: readonly Arm[]): void {
    const { sprites, thread, end } = this;
    const { begun, broken, speed, life } = HEART;
    const seconds = toSeconds(battle.state.wave.clock);
    // A fury hurries the wave's clock, but not its stitches.
    const since = Math.max(0, seconds - broken) / fireRateOf(battle);
    const shown =
      progress(seconds, begun, broken) ** 2 * (1 - progress(since, life - FADE_SECONDS, life));
    if (shown === 0) return;
    sprites.frame();
    this.drawRays(battle.state.bullets, shown);
    for (let index = 0; index < arms.length; index++) {
      const { station, point } = arms[index];
      if (station.works !== 'roller') continue;
      const x = station.side * speed * since * UNIT;
      sprites.paint(UNTINTED, shown);
      sprites.add(station.side < 0 ? parts.leftHeart : parts.rightHeart, x, 0);
      end.x = x + station.side * LOBE.x;
      end.y = LOBE.y;
      sprites.shine(GOLD_THREAD, shown);
      thread.from(point.x, point.y, 0.8).hangTo(end, 0);
      sprites.shine(GOLD_THREAD, shown * 0.18);
      thread.from(point.x, point.y, 4).hangTo(end, 0);
    }
    const burst = shown * progress(since, 0, FADE_SECONDS);
    sprites.shine(PINK_THREAD, burst * 0.6);
    sprites.add(parts.glow, 0, 0, 0, 2.2, 5);
    sprites.shine(UNTINTED, burst);
    sprites.add(parts.glint, 0, 0, 0, 0.6, 2.8);
  }

  private drawRays({ count, x, y, vx, vy, shape }: BulletField, shown: number): void {
    const { sprites } = this;
    sprites.shine(PINK_THREAD, shown * 0.4);
    for (let index = 0; index < count; index++) {
      if (shape[index] !== BULLET_SHAPE.knife) continue;
      const miss = Math.abs(x[index] * vy[index] - y[index] * vx[index]);
      if (miss >= FROM_MIDDLE * magnitude(vx[index], vy[index])) continue;
      const heading = Math.atan2(-y[index], x[index]);
      sprites.add(parts.streak, x[index] * UNIT, -y[index] * UNIT, heading);
    }
  }
}
