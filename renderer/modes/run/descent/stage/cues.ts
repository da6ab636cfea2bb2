import { progress } from '../../../../../game/core/maths';
import { TICKS_PER_SECOND } from '../../../../../game/core/time';
import type { BattleEvent, BattleState } from '../../../../../game/run/descent/battle';
import type { Gesture } from '../../../../../game/run/descent/boss';
import { PIXELS_PER_UNIT } from './atlas';

const MOST_CUES = 96;
const FADE_TICKS: Partial<Record<Gesture, number>> = { key: 28, slam: 24, horn: 64, shout: 44 };
const USUAL_FADE_TICKS = 32;
/** What fired stays alight while its bullets are in the air, and outlasts every gesture. */
const BLAZE_TICKS = { held: 70, out: 105 };

/** A gesture under way. */
export class Cue {
  gesture: Gesture = 'key';
  /** In stage pixels. */
  x = 0;
  y = 0;
  /** The ticks that it was given, and those until its bullets leave, which run on below 0. */
  lead = 1;
  ticksLeft = -Infinity;

  private get fadeTicks(): number {
    return FADE_TICKS[this.gesture] ?? USUAL_FADE_TICKS;
  }

  get isLive(): boolean {
    return this.ticksLeft > -this.fadeTicks;
  }

  get isAlight(): boolean {
    return this.ticksLeft > -BLAZE_TICKS.out;
  }

  /** Kindles at the warning, and holds at 1 for a while after its bullets leave. */
  get blaze(): number {
    if (this.ticksLeft > 0) return 0.8 - (0.5 * this.ticksLeft) / this.lead;
    return progress(this.ticksLeft, -BLAZE_TICKS.out, -BLAZE_TICKS.held);
  }

  get side(): number {
    return this.x < 0 ? -1 : 1;
  }

  /** Rises to 1 as its bullets leave, and then fades. */
  get charge(): number {
    return this.ticksLeft > 0 ? 1 - this.ticksLeft / this.lead : this.flash;
  }

  /** 0 until its bullets leave, and then fades from 1. */
  get flash(): number {
    return this.ticksLeft > 0 ? 0 : progress(this.ticksLeft, -this.fadeTicks, 0);
  }
}

/** The boss's gestures, timed by the bullets' own clock so that slowed time slows them too. */
export class Cues {
  readonly all = Array.from({ length: MOST_CUES }, () => new Cue());
  private latest = 0;
  private flight = 0;

  react(event: BattleEvent, state: BattleState): void {
    if (event.kind !== 'gestured') return;
    const { gesture, at, ticks } = event;
    this.advance(state, 0);
    this.add(gesture, at.x * PIXELS_PER_UNIT, -at.y * PIXELS_PER_UNIT, ticks);
  }

  add(gesture: Gesture, x: number, y: number, ticks: number): void {
    this.latest = (this.latest + 1) % MOST_CUES;
    const cue = this.all[this.latest];
    cue.gesture = gesture;
    cue.x = x;
    cue.y = y;
    cue.lead = Math.max(1, ticks);
    cue.ticksLeft = ticks;
  }

  /** Catches up with the battle. `seconds` is used only between waves, when its clock is still. */
  advance({ step, wave }: BattleState, seconds: number): void {
    const isDodging = step.kind === 'dodge';
    const ticks = isDodging ? Math.max(0, wave.flight - this.flight) : seconds * TICKS_PER_SECOND;
    this.flight = wave.flight;
    for (let index = 0; index < MOST_CUES; index++) {
      const cue = this.all[index];
      if (!isDodging && cue.ticksLeft > 0) cue.ticksLeft = -Infinity;
      else if (cue.isAlight) cue.ticksLeft -= ticks;
    }
  }

  /** The brightest of a horn's cues, if any is alight. */
  ofHorn(side: number, height: number): Cue | null {
    let best: Cue | null = null;
    for (let index = 0; index < MOST_CUES; index++) {
      const cue = this.all[index];
      if (!cue.isAlight || cue.gesture !== 'horn') continue;
      if (cue.side === side && cue.y * height > 0 && (!best || cue.blaze > best.blaze)) best = cue;
    }
    return best;
  }

  /** The greatest charge or flash of a gesture. A `side` or `height` of 0 stands for either. */
  greatest(measure: 'charge' | 'flash', gesture: Gesture, side = 0, height = 0): number {
    let most = 0;
    for (let index = 0; index < MOST_CUES; index++) {
      const cue = this.all[index];
      if (!cue.isLive || cue.gesture !== gesture) continue;
      if (cue.side * side < 0 || cue.y * height < 0) continue;
      most = Math.max(most, measure === 'charge' ? cue.charge : cue.flash);
    }
    return most;
  }
}
