import { SECONDS_PER_TICK } from '../../game/core/time';
import { Emitter, type Unsubscribe } from '../platform/emitter';

/** After a stall the loop catches up this far; beyond that, the game slows down instead. */
const MAX_CATCH_UP_TICKS = 5;
/** Keeps sums of frame times that should be whole ticks from falling just short. */
const ROUNDING_SLACK = 1e-6;

export interface DisplayFrame {
  /** Real seconds since the last frame. */
  readonly elapsed: number;
  /** The same, but never longer than the loop would catch up. Animate with this. */
  readonly seconds: number;
}

export type RequestFrame = (callback: (now: number) => void) => unknown;

/** Turns frames of any length into whole ticks. */
export class TickClock {
  /** How far the present is past the last tick, from 0 to 1. Drawing interpolates by it. */
  blend = 0;

  ticksDue(seconds: number): number {
    const owed = Math.min(this.blend + seconds / SECONDS_PER_TICK, MAX_CATCH_UP_TICKS);
    const ticks = Math.floor(owed + ROUNDING_SLACK);
    this.blend = Math.max(0, owed - ticks);
    return ticks;
  }
}

const PHASES = ['input', 'simulate', 'animate', 'draw'] as const;
export type Phase = (typeof PHASES)[number];

/** The one frame loop. Each frame runs its phases in order. */
export class Loop {
  /** Milliseconds that the last frame spent before drawing. */
  scriptTime = 0;
  private readonly phases = PHASES.map(() => new Emitter<DisplayFrame>());
  private last: number | null = null;

  constructor(private readonly requestFrame: RequestFrame) {
    requestFrame((now) => this.run(now));
  }

  on(phase: Phase, listener: (frame: DisplayFrame) => void): Unsubscribe {
    return this.phases[PHASES.indexOf(phase)].on(listener);
  }

  private run(now: number): void {
    // Asked for first, so that an error in one frame does not end the game.
    this.requestFrame((next) => this.run(next));
    const elapsed = Math.max(0, now - (this.last ?? now)) / 1000;
    const frame = {
      elapsed,
      seconds: Math.min(elapsed, MAX_CATCH_UP_TICKS * SECONDS_PER_TICK),
    };
    const startedAt = performance.now();
    this.last = now;
    for (let index = 0; index < PHASES.length; index++) {
      if (PHASES[index] === 'draw') this.scriptTime = performance.now() - startedAt;
      this.phases[index].emit(frame);
    }
  }
}
