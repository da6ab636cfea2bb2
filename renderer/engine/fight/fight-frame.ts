import type { Tier } from '../graphics/quality';
import type { Clock } from './playback';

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
  return { blend: clock.blend, seconds: clock.scaled(realSeconds), realSeconds, tier };
}
