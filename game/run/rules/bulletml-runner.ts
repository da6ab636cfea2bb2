// Flies a BulletML program in Run's arena.

import { atan2, type Point, RADIANS_PER_DEGREE } from '../../core/maths';
import type { Random } from '../../core/random';
import { toTicks } from '../../core/time';
import { ARENA } from '../arena';
import { BULLET_SHAPE } from '../bullet-shapes';
import { forwardOf } from '../bulletml/dry-run';
import { createThreads, type ScriptContext, wake } from '../bulletml/interpreter';
import type { MotionTable } from '../bulletml/motion-table';
import { PatternEmitter } from '../bulletml/pattern-emitter';
import { orPatternError, PatternError } from '../bulletml/pattern-error';
import type { CompiledPattern, Program } from '../bulletml/program';
import type { ScriptThread } from '../bulletml/script-thread';
import type { CombatState } from '../fight';

/** Published patterns are drawn for far smaller bullets than Run's own. */
const RADIUS_UNITS = 0.075;
/** A scripted bullet may stray this far beyond a wall, for many are meant to come back. */
const STRAY_UNITS = 3;
const REST_TICKS = toTicks(0.6);

/** Where the pattern is fired from. The soul starts opposite. */
export function originOf({ isHorizontal }: Program): Point {
  return isHorizontal ? { x: 3, y: 0 } : { x: 0, y: 2 };
}

function hasStrayed(x: number, y: number): boolean {
  return (
    Math.abs(x) > ARENA.halfWidth + STRAY_UNITS || Math.abs(y) > ARENA.halfHeight + STRAY_UNITS
  );
}

/** Like the wave's runner, it keeps nothing from one tick to the next. */
export class BulletMlRunner implements ScriptContext {
  readonly rank: number;
  steps = 0;
  motions: MotionTable;
  index = 0;
  /** Of the bullet that is awake. */
  private readonly at = { x: 0, y: 0 };

  constructor(
    private readonly state: CombatState,
    private readonly pattern: CompiledPattern,
  ) {
    this.rank = pattern.rank;
    this.motions = state.bullets.motions;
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

  launch(direction: number, speed: number, thread: ScriptThread | null): void {
    const { bullets } = this.state;
    const { motions, count: index } = bullets;
    bullets.add({
      x: this.at.x,
      y: this.at.y,
      shape: BULLET_SHAPE.orb,
      radius: RADIUS_UNITS,
      heading: 0,
      speed: 0,
      warningTicks: 0,
      thread,
    });
    motions.start(index, direction, speed);
    motions.drive(index, bullets);
  }

  /** One tick of the bullets' own time. A mistake clears the arena for the rest of the wave. */
  step(): void {
    const { bullets } = this.state;
    const emitter = bullets.emitter ?? new PatternEmitter();
    if (emitter.fault) return;
    this.steps = 0;
    const outcome = orPatternError(() => {
      const isBusy = this.stepBullets();
      if (emitter.thread || (!isBusy && emitter.restTicks-- <= 0)) this.stepEmitter(emitter);
    });
    if (outcome instanceof PatternError) {
      bullets.clear();
      emitter.fault = outcome.in(this.pattern.fileName);
    }
    bullets.emitter = emitter;
  }

  /** Says whether any had still to finish. Those that are fired now take their first step next time. */
  private stepBullets(): boolean {
    const { bullets } = this.state;
    const { motions, threads } = bullets;
    let isBusy = false;
    for (let index = bullets.count - 1; index >= 0; index--) {
      const thread = threads[index];
      if (!thread) continue;
      isBusy = true;
      if (motions.steer(index)) motions.drive(index, bullets);
      this.attendTo(motions, index, bullets.x[index], bullets.y[index]);
      const vanishes = motions.wakes(index) && wake(thread, this);
      if (vanishes || hasStrayed(this.at.x, this.at.y)) bullets.remove(index);
      else if (motions.isIdle(index)) threads[index] = null;
    }
    return isBusy;
  }

  private stepEmitter(emitter: PatternEmitter): void {
    const { program } = this.pattern;
    const { motions } = emitter;
    if (!emitter.thread) {
      Object.assign(emitter, originOf(program), { restTicks: REST_TICKS });
      motions.start(0, forwardOf(program), 0);
    }
    const thread = emitter.thread ?? createThreads(program.tops, [], this);
    if (!thread) return;
    motions.steer(0);
    this.attendTo(motions, 0, emitter.x, emitter.y);
    const vanishes = motions.wakes(0) && wake(thread, this);
    motions.drive(0, emitter);
    emitter.thread =
      vanishes || motions.isIdle(0) || hasStrayed(emitter.x, emitter.y) ? null : thread;
  }

  private attendTo(motions: MotionTable, index: number, x: number, y: number): void {
    this.motions = motions;
    this.index = index;
    this.at.x = x;
    this.at.y = y;
  }
}
