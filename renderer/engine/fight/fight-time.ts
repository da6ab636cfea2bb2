import type { Tier } from '../graphics/quality';
import type { Clock } from './playback';

const SLOW_MOTION_SPEED = 0.2;

/** One display frame of a fight. */
export interface FightFrame {
  /** How far the picture is from the last tick but one to the last. */
  readonly blend: number;
  /** The fight's seconds, which stop for a pause and stretch in slow motion, and the real ones. */
  readonly seconds: number;
  readonly realSeconds: number;
  readonly tier: Tier;
}

export function fightFrameOf(clock: Clock, realSeconds: number, tier: Tier): FightFrame {
  const seconds = clock.isRunning ? realSeconds * clock.speed : 0;
  return { blend: clock.blend, seconds, realSeconds, tier };
}

/** Stretches a great moment. It only scales the clock, and is counted in real seconds. */
export class SlowMotion {
  private secondsLeft = 0;

  get isOn(): boolean {
    return this.secondsLeft > 0;
  }

  get speed(): number {
    return this.isOn ? SLOW_MOTION_SPEED : 1;
  }

  begin(seconds: number): void {
    this.secondsLeft = seconds;
  }

  age(seconds: number): void {
    this.secondsLeft = Math.max(0, this.secondsLeft - seconds);
  }
}
