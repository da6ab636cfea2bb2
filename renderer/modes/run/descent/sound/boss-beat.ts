import { TICKS_PER_SECOND } from '../../../../../game/core/time';
import type { Battle } from '../../../../../game/run/descent/battle';
import { scoreTickOf, ticksPerBeat } from '../../../../../game/run/descent/rules/perform';
import { cueTicksOf } from '../../../../../game/run/rules/pacing';
import { fireRateOf } from '../../../../../game/run/rules/wave-runner';
import type { Pulse } from '../../../../engine/audio/music/follower';
import type { Clock } from '../../../../engine/fight/playback';

/** Reads a boss's beat off the wave's own clock, which hits stop, relics slow and fury quickens. */
export class BossBeat {
  /** How far that clock goes in a tick. */
  private pace = 1;
  private lastClock = 0;

  /** After every tick. */
  follow(battle: Battle): void {
    const { step, wave } = battle.state;
    if (step.kind !== 'dodge' || wave.clock === 0) this.pace = fireRateOf(battle);
    else if (wave.clock > this.lastClock && this.lastClock > 0)
      this.pace = wave.clock - this.lastClock;
    this.lastClock = wave.clock;
  }

  /** Null between waves. */
  pulseOf(battle: Battle, clock: Pick<Clock, 'blend' | 'scaled'>): Pulse | null {
    const { boss, state } = battle;
    if (!boss || !isInWave(battle)) return null;
    const { pace } = this;
    const untilWave = state.step.kind === 'cue' ? cueTicksOf(state.wave) - state.stepTick : 0;
    const ticksAhead = state.hitStop > 0 ? 0 : clock.blend - untilWave;
    const ticksPerSecond = clock.scaled(TICKS_PER_SECOND);
    return {
      beat: (scoreTickOf(battle) + ticksAhead * pace) / ticksPerBeat(boss),
      beatsPerSecond: (ticksPerSecond * pace) / ticksPerBeat(boss),
      heldSeconds: Math.max(0, state.hitStop - clock.blend) / (ticksPerSecond || 1),
    };
  }
}

export function isInWave({ state }: Battle): boolean {
  return state.step.kind === 'cue' || state.step.kind === 'dodge';
}
