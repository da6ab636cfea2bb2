import { type InputFrame, NO_INPUT } from '../../core/input-frame';
import { magnitude } from '../../core/maths';
import { SECONDS_PER_TICK } from '../../core/time';
import { FIRM_GROUND } from '../arena';
import type { BulletField } from '../bullet-field';
import { isMissile } from '../bullet-shapes';
import type { Soul } from '../fight';
import { BUTTON } from '../fight';
import { canHurt, GUARD_RADIUS } from '../rules/contact';
import { createSoul, type Footing, moveSoul } from '../rules/soul';
import { movesUnder } from './moves';

const LOOK_AHEAD_TICKS = 42;
const SAMPLE_TICKS = 3;
/** A move is weighed as a tap and as a run, each followed by standing still. */
const HOLD_TICKS = [6, 15, 30];
const LONGEST_HOLD_TICKS = Math.max(...HOLD_TICKS);
/** Bullets nearer than this feel dangerous. */
const COMFORT_UNITS = 0.65;
const WALL_SHYNESS = 0.0006;
const HABIT = 0.93;
/** Nobody times a warning to the tick, so a thing is feared this long before it goes off. */
const DREAD_TICKS = 9;

/** What is on the screen: where things are, which way they are going, and what is announced. */
export type Sight = Pick<
  BulletField,
  | 'count'
  | 'pace'
  | 'x'
  | 'y'
  | 'vx'
  | 'vy'
  | 'facingX'
  | 'facingY'
  | 'spine'
  | 'radius'
  | 'shape'
  | 'warning'
>;

/** What it costs to be somewhere so many ticks on, apart from the bullets. */
export type Lure = (soul: Soul, ticksAhead: number, isMoving: boolean) => number;

export interface Situation {
  readonly sight: Sight;
  /** How many ticks old the sight is. Bullets are assumed to have flown straight on. */
  readonly staleness: number;
  readonly soul: Soul;
  readonly footing: Footing;
  readonly current: InputFrame;
  readonly usesFocus: boolean;
  readonly lure?: Lure;
}

/** A bullet where it is expected to be at some tick. */
interface Threat {
  readonly index: number;
  readonly x: number;
  readonly y: number;
  /** No part of it is further than this from its middle. */
  readonly extent: number;
}

function expected(sight: Sight, index: number, tick: number): Threat {
  const flown = Math.max(0, tick - sight.warning[index]) * (sight.pace || 1);
  return {
    index,
    x: sight.x[index] + sight.vx[index] * flown,
    y: sight.y[index] + sight.vy[index] * flown,
    extent: sight.spine[index] + sight.radius[index],
  };
}

function gapTo(sight: Sight, { index, x, y }: Threat, soulX: number, soulY: number): number {
  const offX = soulX - x;
  const offY = soulY - y;
  const along = Math.abs(offX * sight.facingX[index] + offY * sight.facingY[index]);
  const across = offY * sight.facingX[index] - offX * sight.facingY[index];
  return magnitude(Math.max(0, along - sight.spine[index]), across) - sight.radius[index];
}

/** The gap, or `Infinity` where a glance shows that it is over `range`. */
function nearGap(sight: Sight, threat: Threat, x: number, y: number, range: number): number {
  const reach = threat.extent + range;
  const isFar = Math.abs(x - threat.x) > reach || Math.abs(y - threat.y) > reach;
  return isFar ? Infinity : gapTo(sight, threat, x, y);
}

/** For each sampled tick, the bullets that the soul could be near by then. */
function forecast({ sight, staleness, soul, footing }: Situation): Threat[][] {
  const samples: Threat[][] = [];
  for (let tick = SAMPLE_TICKS; tick <= LOOK_AHEAD_TICKS; tick += SAMPLE_TICKS) {
    const travel = Math.min(tick, LONGEST_HOLD_TICKS) * footing.speed * SECONDS_PER_TICK;
    const range = footing.shift ? Infinity : travel + COMFORT_UNITS;
    const threats: Threat[] = [];
    for (let index = 0; index < sight.count; index++) {
      if (sight.warning[index] > staleness + tick + DREAD_TICKS) continue;
      const threat = expected(sight, index, staleness + tick);
      if (nearGap(sight, threat, soul.x, soul.y, range) < range) threats.push(threat);
    }
    samples.push(threats);
  }
  return samples;
}

interface Outlook {
  readonly situation: Situation;
  readonly samples: Threat[][];
}

/** An imagined soul, so many ticks on, and the danger that it has been through. */
class Walk {
  readonly soul = createSoul();
  tick = 0;
  danger = 0;

  from({ soul, tick, danger }: Pick<Walk, 'soul' | 'tick' | 'danger'>): this {
    Object.assign(this.soul, soul);
    this.tick = tick;
    this.danger = danger;
    return this;
  }

  /** Holds `move`, or nothing, up to the tick `until`. It stops once the danger has passed `limit`. */
  go(outlook: Outlook, move: InputFrame | null, until: number, limit: number): void {
    const { sight, footing, lure } = outlook.situation;
    const { soul } = this;
    const isCarried = footing.shift || (footing.ground ?? FIRM_GROUND) !== FIRM_GROUND;
    let { tick, danger } = this;
    while (tick < until && danger < limit) {
      tick++;
      const { x, y } = soul;
      if (move || isCarried) moveSoul(soul, move ?? NO_INPUT, footing);
      if (tick % SAMPLE_TICKS !== 0) continue;
      const isMoving = soul.x !== x || soul.y !== y;
      const offX = soul.x - footing.arena.x;
      const offY = footing.shift === 'weight' ? 0 : soul.y;
      danger += (offX * offX + offY * offY) * WALL_SHYNESS;
      if (lure) danger += lure(soul, tick, isMoving);
      for (const threat of outlook.samples[tick / SAMPLE_TICKS - 1]) {
        let gap = nearGap(sight, threat, soul.x, soul.y, COMFORT_UNITS);
        if (footing.shift === 'twin')
          gap = Math.min(gap, nearGap(sight, threat, -soul.x, soul.y, COMFORT_UNITS));
        if (gap >= COMFORT_UNITS || !canHurt(sight.shape[threat.index], isMoving)) continue;
        const closeness = Math.min(1.3, 1 - gap / COMFORT_UNITS);
        danger += (closeness * closeness * closeness * 20) / (tick + 8);
      }
    }
    this.tick = tick;
    this.danger = danger;
  }
}

/** A move's longer holds go on from its shorter ones. Both are reused, which is much faster. */
const [holding, resting] = [new Walk(), new Walk()];

/** Under Guard: face whatever will arrive first, once the one before it has been stopped. */
function bestGuard({ sight, staleness, soul, current }: Situation): InputFrame {
  let [soonest, best] = [Infinity, current];
  for (let index = 0; index < sight.count; index++) {
    const threat = expected(sight, index, staleness);
    const { x, y } = threat;
    const gap = gapTo(sight, threat, 0, 0);
    const isStopped =
      gap < GUARD_RADIUS && x * soul.headingX + y * soul.headingY > magnitude(x, y) * 0.7;
    const isPast = x * sight.vx[index] + y * sight.vy[index] > 0;
    if (!isMissile(sight.shape[index]) || isStopped || isPast || gap >= soonest) continue;
    soonest = gap;
    best = movesUnder('guard').reduce((a, b) => (a.x * x + a.y * y >= b.x * x + b.y * y ? a : b));
  }
  return best;
}

function withFocus(move: InputFrame): InputFrame[] {
  return move.x === 0 && move.y === 0 ? [move] : [{ ...move, held: BUTTON.focus }, move];
}

/** A short step is taken with Focus, since a mistimed one then strays half as far. */
function holdsFor({ x, y, held }: InputFrame, usesFocus: boolean): readonly number[] {
  if (x === 0 && y === 0) return [0];
  return held || !usesFocus ? HOLD_TICKS : HOLD_TICKS.slice(1);
}

/** The way to hold the keys that looks safest, and how dangerous even that one is. */
export function safestMove(situation: Situation): { move: InputFrame; danger: number } {
  if (situation.footing.shift === 'guard') return { move: bestGuard(situation), danger: 0 };
  const outlook = { situation, samples: forecast(situation) };
  let best = { move: situation.current, danger: Infinity };
  const moves = movesUnder(situation.footing.shift);
  for (const move of situation.usesFocus ? moves.flatMap(withFocus) : moves) {
    const isHeld = move.x === situation.current.x && move.y === situation.current.y;
    const bias = isHeld ? HABIT : 1;
    holding.from({ soul: situation.soul, tick: 0, danger: 0 });
    for (const holdTicks of holdsFor(move, situation.usesFocus)) {
      const limit = best.danger / bias;
      holding.go(outlook, move, holdTicks, limit);
      if (holding.danger >= limit) break;
      resting.from(holding).go(outlook, null, LOOK_AHEAD_TICKS, limit);
      const danger = resting.danger * bias;
      if (danger < best.danger) best = { move, danger };
    }
  }
  return best;
}
