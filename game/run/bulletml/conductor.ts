// Flies a BulletML program in Run's arena.

import { atan2, clamp, type Point, quickSine, RADIANS_PER_DEGREE } from '../../core/maths';
import type { Random } from '../../core/random';
import { toTicks } from '../../core/time';
import { ARENA } from '../arena';
import type { BattleState } from '../battle-state';
import { BULLET_SHAPE } from '../bullet-shapes';
import { forwardOf } from './census';
import { Emitter } from './emitter';
import { type Helms, QUANTITY } from './helms';
import { Mistake, orMistake } from './mistake';
import { createPilot, type Pilot, type Sky, wake } from './pilot';
import type { Program } from './program';

/** So the arena is 400 by 280 of BulletML's pixels. */
const UNITS_PER_PIXEL = 1 / 40;
/** Published patterns are drawn for far smaller bullets than Run's own. */
const RADIUS_UNITS = 0.075;
/** A scripted bullet may stray this far beyond a wall, for many are meant to come back. */
const STRAY_UNITS = 3;
const FASTEST_UNITS_PER_TICK = 1;
const REST_TICKS = toTicks(0.6);

/** Where the pattern is fired from. The soul starts opposite. */
export function originOf({ isHorizontal }: Program): Point {
  return isHorizontal ? { x: 3, y: 0 } : { x: 0, y: 2 };
}

export interface Score {
  readonly fileName: string;
  readonly program: Program;
  readonly rank: number;
}

/** One part of a velocity, in units a tick. Sums of huge numbers can be NaN, which stands still. */
function component(helms: Helms, index: number, turns: number, drift: number): number {
  const along = quickSine(helms.get(index, QUANTITY.direction) / 360 + turns);
  const units = (along * helms.get(index, QUANTITY.speed) + drift) * UNITS_PER_PIXEL;
  return clamp(units, -FASTEST_UNITS_PER_TICK, FASTEST_UNITS_PER_TICK) || 0;
}

function rightward(helms: Helms, index: number): number {
  return component(helms, index, 0, helms.get(index, QUANTITY.driftX));
}

function upward(helms: Helms, index: number): number {
  return component(helms, index, 0.25, -helms.get(index, QUANTITY.driftY));
}

function hasStrayed(x: number, y: number): boolean {
  return (
    Math.abs(x) > ARENA.halfWidth + STRAY_UNITS || Math.abs(y) > ARENA.halfHeight + STRAY_UNITS
  );
}

/** Like the wave's runner, it keeps nothing from one tick to the next. */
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
    bullets.setVelocity(index, rightward(helms, index), upward(helms, index));
  }

  /** One tick of the bullets' own time. A mistake clears the arena for the rest of the wave. */
  beat(): void {
    const { bullets } = this.state;
    const emitter = bullets.emitter ?? new Emitter();
    if (emitter.fault) return;
    this.steps = 0;
    const outcome = orMistake(() => {
      const isBusy = this.stepBullets();
      if (emitter.pilot || (!isBusy && emitter.restTicks-- <= 0)) this.stepEmitter(emitter);
    });
    if (outcome instanceof Mistake) {
      bullets.clear();
      emitter.fault = outcome.in(this.score.fileName);
    }
    bullets.emitter = emitter;
  }

  /** Says whether any had still to finish. Those that are fired now take their first step next time. */
  private stepBullets(): boolean {
    const { bullets } = this.state;
    const { helms, pilots } = bullets;
    let isBusy = false;
    for (let index = bullets.count - 1; index >= 0; index--) {
      const pilot = pilots[index];
      if (pilot === null) continue;
      isBusy = true;
      const x = bullets.x[index];
      const y = bullets.y[index];
      if (helms.steer(index))
        bullets.setVelocity(index, rightward(helms, index), upward(helms, index));
      const vanishes = helms.wakes(index) && this.wake(pilot, helms, index, x, y);
      if (vanishes || hasStrayed(x, y)) bullets.remove(index);
      else if (helms.isIdle(index)) pilots[index] = null;
    }
    return isBusy;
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
    const vanishes = helms.wakes(0) && this.wake(pilot, helms, 0, emitter.x, emitter.y);
    emitter.x += rightward(helms, 0);
    emitter.y += upward(helms, 0);
    emitter.pilot = vanishes || helms.isIdle(0) || hasStrayed(emitter.x, emitter.y) ? null : pilot;
  }

  private wake(pilot: Pilot, helms: Helms, index: number, x: number, y: number): boolean {
    this.helms = helms;
    this.index = index;
    this.at.x = x;
    this.at.y = y;
    return wake(pilot, this);
  }
}
