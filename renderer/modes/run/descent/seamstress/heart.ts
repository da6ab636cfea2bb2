import { progress } from '../../../../../game/core/maths';
import { toSeconds } from '../../../../../game/core/time';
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
/** In pixels: where the tacks across its crack lie, and the gap at which each gives way. */
const TACKS = { count: 6, top: -30, pitch: 17, weakest: 6, stronger: 6 };

/** The satin under the sampler's heart, and the threads by which she pulls it apart. */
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
    for (let index = 0; index < arms.length; index++) {
      const { side, point } = arms[index];
      const x = side * speed * since * UNIT;
      sprites.paint(UNTINTED, shown);
      sprites.add(side < 0 ? parts.leftHeart : parts.rightHeart, x, 0);
      end.x = x + side * LOBE.x;
      end.y = LOBE.y;
      sprites.shine(GOLD_THREAD, shown);
      thread.from(point.x, point.y, 0.8).hangTo(end, 0);
      sprites.shine(GOLD_THREAD, shown * 0.18);
      thread.from(point.x, point.y, 4).hangTo(end, 0);
    }
    const burst = shown * progress(since, 0, FADE_SECONDS);
    sprites.shine(PINK_THREAD, burst * 0.6);
    sprites.add(parts.glow, 0, 0, 0, 2.2, 5);
    this.drawTacks(speed * since * UNIT, shown);
  }

  /** The last threads between its halves, which are `gap` pixels from the middle, snap one by one. */
  private drawTacks(gap: number, shown: number): void {
    const { sprites, thread, end } = this;
    sprites.paint(GOLD_THREAD, shown);
    for (let tack = 0; tack < TACKS.count; tack++) {
      const y = TACKS.top + tack * TACKS.pitch;
      const hasSnapped = gap > TACKS.weakest + tack * TACKS.stronger;
      for (let side = -1; side <= 1; side += 2) {
        end.x = hasSnapped ? side * 5 : 0;
        end.y = y - (hasSnapped ? 12 + side * 5 : 0);
        thread.from(side * (gap + 14), y + side * 4, 0.9).hangTo(end, hasSnapped ? 6 : 0);
      }
    }
  }
}
