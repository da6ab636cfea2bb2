import { progress } from '../../../../../game/core/maths';
import { toSeconds } from '../../../../../game/core/time';
import type { Battle } from '../../../../../game/run/descent/battle';
import { HEART } from '../../../../../game/run/descent/content/seamstress/sampler';
import { HEART_SECONDS } from '../../../../../game/run/descent/content/seamstress/sewing';
import { fireRateOf } from '../../../../../game/run/rules/wave-runner';
import { PIXELS_PER_UNIT as UNIT } from '../stage/atlas';
import { type Sprites, UNTINTED } from '../stage/sprites';
import type { Arm } from './arm';
import { GOLD_THREAD } from './looks';
import { SEAMSTRESS_ATLAS } from './parts';
import { Thread } from './thread';

const { parts } = SEAMSTRESS_ATLAS;

/** In seconds after it breaks. It goes quickly, so that the gaps between its stitches show. */
const FADE = { from: 0.15, to: 0.5 };
/** Where she holds each half, in pixels from the middle. */
const LOBE = { x: 108, y: -119 };
const [NEAR, FAR] = [1, 2].map((place) => HEART.drift({ x: place, y: place }));
/** Its stitches' drift, as a stretch and a slide in each second. */
const DRIFT = { wider: FAR.x - NEAR.x, taller: NEAR.y, apart: (2 * NEAR.x - FAR.x) * UNIT };

/** The satin under the sampler's heart, and the two threads by which she pulls it apart. */
export class Heart {
  private readonly thread: Thread;
  private readonly end = { x: 0, y: 0 };

  constructor(private readonly sprites: Sprites) {
    this.thread = new Thread(sprites);
  }

  draw(battle: Battle, arms: readonly Arm[]): void {
    const { sprites, thread, end } = this;
    const { begun, broken } = HEART_SECONDS;
    const seconds = toSeconds(battle.state.wave.clock);
    // A fury hurries the wave's clock, but not its stitches.
    const since = Math.max(0, seconds - broken) / fireRateOf(battle);
    const shown = progress(seconds, begun, broken) ** 2 * (1 - progress(since, FADE.from, FADE.to));
    const wide = 1 + DRIFT.wider * since;
    const tall = 1 + DRIFT.taller * since;
    sprites.frame();
    for (let index = 0; index < arms.length; index++) {
      const { station, nails } = arms[index];
      if (station.works !== 'roller') continue;
      const x = station.side * DRIFT.apart * since;
      sprites.paint(UNTINTED, shown);
      sprites.add(station.side < 0 ? parts.leftHeart : parts.rightHeart, x, 0, 0, wide, tall);
      end.x = x + station.side * LOBE.x * wide;
      end.y = LOBE.y * tall;
      sprites.shine(GOLD_THREAD, shown);
      thread.from(nails[2].x, nails[2].y, 1.3).hangTo(end, 4);
      sprites.shine(GOLD_THREAD, shown * 0.2);
      thread.from(nails[2].x, nails[2].y, 5).hangTo(end, 4);
    }
  }
}
