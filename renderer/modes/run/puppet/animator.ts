import { lerp, progress } from '../../../../game/core/maths';
import type { Expression } from '../art/faces';
import { CLIPS, type ClipName, type Key, type Pose, REST } from './clips';

const CHANNELS = Object.keys(REST) as (keyof Pose)[];
const BLINK_SECONDS = 0.11;
const BLINK_GAP_SECONDS = [1.8, 4.6] as const;

/** Plays clips into one pose, and blinks in between. */
export class Animator {
  readonly pose: Pose = { ...REST };
  expression: Expression = 'calm';
  private keys: readonly Key[] = CLIPS.idle;
  private start: Pose = REST;
  private time = 0;
  private untilBlink = lerp(...BLINK_GAP_SECONDS, Math.random());

  get isAtRest(): boolean {
    return this.time >= this.keys[this.keys.length - 1].at;
  }

  play(clip: ClipName): void {
    this.keys = CLIPS[clip];
    this.start = { ...this.pose };
    this.time = 0;
  }

  finish(): void {
    this.time = this.keys[this.keys.length - 1].at;
  }

  update(seconds: number): void {
    this.time += seconds;
    const upcoming = this.keys.findIndex(({ at }) => at > this.time);
    const index = upcoming < 0 ? this.keys.length - 1 : upcoming;
    const from: Key = this.keys[index - 1] ?? { at: 0, pose: this.start };
    const to = this.keys[index];
    const linear = progress(this.time, from.at, to.at);
    const eased = linear * linear * (3 - 2 * linear);
    for (const channel of CHANNELS) {
      const rest = REST[channel];
      this.pose[channel] = lerp(from.pose[channel] ?? rest, to.pose[channel] ?? rest, eased);
    }

    this.untilBlink -= seconds;
    if (this.untilBlink < -BLINK_SECONDS)
      this.untilBlink = lerp(...BLINK_GAP_SECONDS, Math.random());
    this.expression = to.face ?? (this.untilBlink < 0 ? 'blink' : 'calm');
  }
}
