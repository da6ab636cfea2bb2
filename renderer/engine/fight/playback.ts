import type { InputFrame } from '../../../game/core/input-frame';
import { TickClock } from '../loop';

/** Steps a simulation at 60 Hz from display frames. Pause and speed only touch its clock. */
export class Playback<Input = InputFrame> {
  paused = false;
  /** Frozen by the debug overlay, which can then step it by hand. */
  held = false;
  speed = 1;
  private readonly clock = new TickClock();

  constructor(
    private readonly takeInput: () => Input,
    private readonly step: (input: Input) => void,
  ) {}

  get isRunning(): boolean {
    return !this.paused && !this.held;
  }

  get blend(): number {
    return this.held ? 1 : this.clock.blend;
  }

  advance(seconds: number): void {
    if (!this.isRunning) return;
    for (let due = this.clock.ticksDue(seconds * this.speed); due > 0; due--) this.tick();
  }

  tick(): void {
    this.step(this.takeInput());
  }
}

/** A playback, whatever its simulation takes as input. */
export type Clock = Pick<Playback, keyof Playback>;
