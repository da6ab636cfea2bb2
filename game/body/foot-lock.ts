import { smoothstep } from '../core/maths';
import { add, kept, length, scale, subtract, type V3, vector, ZERO } from './vector';

const AIRBORNE_METRES = 0.004;
/** A foot steps once it is this far from where the pose wants it, if the other is down. */
const STEP_METRES = 0.13;
/** At this, it cannot wait for the other. */
const STUMBLE_METRES = 0.26;
const STEP_SECONDS = 0.14;
const STEP_HEIGHT = 0.07;
const CATCH_UP_PER_SECOND = 14;

/**
 * Keeps one foot where it was put down, whatever the body does. When turning, blending or a shove
 * leaves it too far behind, it takes a step. Its y is the height above the ground.
 */
export class FootLock {
  private anchor: V3 | null = null;
  private lag: V3 = ZERO;
  /** From 0 to 1 through a step of its own. */
  private step = 1;

  get isDown(): boolean {
    return this.anchor !== null;
  }

  follow(wanted: V3, seconds: number, isOtherDown: boolean): V3 {
    const onGround = vector(wanted[0], 0, wanted[2]);
    if (this.anchor) {
      const lag = subtract(this.anchor, onGround);
      const mustStep = length(lag) > (isOtherDown ? STEP_METRES : STUMBLE_METRES);
      if (!mustStep && wanted[1] <= AIRBORNE_METRES) {
        this.lag = lag;
        return this.anchor;
      }
      if (mustStep) this.step = 0;
      this.anchor = null;
    }

    const left = 1 - smoothstep(this.step, 0, 1);
    this.step = Math.min(1, this.step + seconds / STEP_SECONDS);
    const remaining =
      left > 0 ? (1 - smoothstep(this.step, 0, 1)) / left : 1 / (1 + seconds * CATCH_UP_PER_SECOND);
    this.lag = scale(this.lag, remaining);
    const height = Math.max(wanted[1], STEP_HEIGHT * 4 * this.step * (1 - this.step));
    const spot = add(onGround, this.lag);
    if (height > AIRBORNE_METRES) return vector(spot[0], height, spot[2]);
    if (this.step === 1) this.anchor = kept(spot);
    return spot;
  }
}
