// Flies a BulletML program in Run's arena.

import { atan2, type Point, RADIANS_PER_DEGREE } from '../../core/maths';
import type { Random } from '../../core/random';
import { toTicks } from '../../core/time';
import { ARENA } from '../arena';
import type { BattleState } from '../battle-state';
import { BULLET_SHAPE } from '../bullet-shapes';
import { forwardOf } from '../bulletml/census';
import { Emitter } from '../bulletml/emitter';
import type { Helms } from '../bulletml/helms';
import { Mistake, orMistake } from '../bulletml/mistake';
import { createPilot, nextWaking, type Pilot, type Sky, wake } from '../bulletml/pilot';
import type { Program, Score } from '../bulletml/program';

/** Published patterns are drawn for far smaller bullets than Run's own. */
const RADIUS_UNITS = 0.075;
/** A scripted bullet may stray this far beyond a wall, for many are meant to come back. */
const STRAY_UNITS = 3;
const REST_TICKS = toTicks(0.6);

/** The bullets that need more than steering, and their ages. Scratch space, never read across ticks. */
const due: number[] = [];
const dueAges: number[] = [];

/** Where the pattern is fired from. The soul starts opposite. */
export function originOf({ isHorizontal }: Program): Point {
  return isHorizontal ? { x: 3, y: 0 } : { x: 0, y: 2 };
}

function hasStrayed(x: number, y: number): boolean {
  return (
    Math.abs(x) > ARENA.halfWidth + STRAY_UNITS || Math.abs(y) > ARENA.halfHeight + STRAY_UNITS
  );
}

/**
 * Like the wave's runner, it keeps nothing from one tick to the next. A tick is several short
 * passes, because an engine inlines all of a short loop, and then allocates nothing in it.
 */
export class Conductor implements Sky {
  readonly rank: number;
  steps = 0;
  helms: Helms;
  index = 0;
  /** Of the bullet that is awake. */
  private readonly at = { x: 0, y: 0 };

  constructor(
    private readonly state: BattleState,
    private readonly score: Score,
  ) {
    this.rank = score.rank;
    this.helms = state.bullets.helms;
  }

  get random(): Random {
    return this.state.waveRandom;
  }

  get liveBullets(): number {
    return this.state.bullets.count;
  }

  aim(): number {
    const { soul } = this.state;
    return atan2(soul.x - this.at.x, soul.y - this.at.y) / RADIANS_PER_DEGREE;
  }

  launch(direction: number, speed: number, pilot: Pilot | null): void {
    const { bullets } = this.state;
    const { helms, count: index } = bullets;
    bullets.add({
      x: this.at.x,
      y: this.at.y,
      shape: BULLET_SHAPE.orb,
      radius: RADIUS_UNITS,
      heading: 0,
      speed: 0,
      warningTicks: 0,
      pilot,
    });
    helms.start(index, direction, speed);
    helms.drive(index, bullets);
  }

  /** One tick of the bullets' own time. A mistake clears the arena for the rest of the wave. */
  beat(): void {
    const { bullets } = this.state;
    const emitter = bullets.emitter ?? new Emitter();
    if (emitter.fault) return;
    this.steps = 0;
    const outcome = orMistake(() => {
      const isBusy = this.steerBullets();
      this.stepDue(this.listDue());
      if (emitter.pilot || (!isBusy && emitter.restTicks-- <= 0)) this.stepEmitter(emitter);
    });
    if (outcome instanceof Mistake) {
      bullets.clear();
      emitter.fault = outcome.in(this.score.fileName);
    }
    bullets.emitter = emitter;
  }

  /** Says whether any had still to finish. */
  private steerBullets(): boolean {
    const { bullets } = this.state;
    const { helms, pilots, count } = bullets;
    let isBusy = false;
    for (let index = 0; index < count; index++) {
      if (pilots[index] === null) continue;
      isBusy = true;
      if (helms.steer(index)) helms.drive(index, bullets);
    }
    return isBusy;
  }

  /** Lists in `due` those that wake, have strayed or are done, last first, and gives their number. */
  private listDue(): number {
    const { helms, pilots, count, x, y } = this.state.bullets;
    let dueCount = 0;
    for (let index = count - 1; index >= 0; index--) {
      if (pilots[index] === null) continue;
      if (helms.wakes(index) || hasStrayed(x[index], y[index]) || helms.isIdle(index))
        due[dueCount++] = index;
    }
    return dueCount;
  }

  /** Those that are fired now take their first step next time. */
  private stepDue(dueCount: number): void {
    const { bullets } = this.state;
    const { helms, pilots } = bullets;
    // In a loop of its own, the processor fetches many pilots from memory at once.
    for (let at = 0; at < dueCount; at++) dueAges[at] = nextWaking(pilots[due[at]]);
    for (let at = 0; at < dueCount; at++) {
      const index = due[at];
      const pilot = pilots[index];
      this.attendTo(helms, index, bullets.x[index], bullets.y[index]);
      const vanishes = pilot && helms.isAwake(index) && wake(pilot, this, dueAges[at]);
      if (vanishes || hasStrayed(this.at.x, this.at.y)) bullets.remove(index);
      else if (helms.isIdle(index)) pilots[index] = null;
    }
  }

  private stepEmitter(emitter: Emitter): void {
    const { program } = this.score;
    const { helms } = emitter;
    if (!emitter.pilot) {
      Object.assign(emitter, originOf(program), { restTicks: REST_TICKS });
      helms.start(0, forwardOf(program), 0);
    }
    const pilot = emitter.pilot ?? createPilot(program.tops, [], this);
    if (!pilot) return;
    helms.steer(0);
    this.attendTo(helms, 0, emitter.x, emitter.y);
    const vanishes = helms.wakes(0) && wake(pilot, this);
    helms.drive(0, emitter);
    emitter.pilot = vanishes || helms.isIdle(0) || hasStrayed(emitter.x, emitter.y) ? null : pilot;
  }

  private attendTo(helms: Helms, index: number, x: number, y: number): void {
    this.helms = helms;
    this.index = index;
    this.at.x = x;
    this.at.y = y;
  }
}
