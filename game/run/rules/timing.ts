import { pingPong } from '../../core/maths';
import { toSeconds, toTicks } from '../../core/time';
import { cursorPassSeconds } from '../difficulty';
import type { Grade } from '../events';
import type { Combat } from '../fight';

/** The cursor waits this long and presses are ignored, so a late dodge cannot waste the turn. */
const READY_TICKS = toTicks(0.25);
const PERFECT_WINDOW = 0.05;
const GOOD_WINDOW = 0.17;
/** A cursor exactly on a window's edge is inside it, whichever way the sums were rounded. */
const EDGE_TOLERANCE = 1e-9;

export function acceptsStrike(aimTick: number): boolean {
  return aimTick > READY_TICKS;
}

/** How far each grade reaches from the bar's centre, as a share of its length. */
export function timingWindows({ tuning }: Combat): { perfect: number; good: number } {
  return {
    perfect: PERFECT_WINDOW * tuning.timingWindowScale,
    good: GOOD_WINDOW * tuning.timingWindowScale,
  };
}

/** From 0 to 1 along the bar. `aimTick` may be fractional, for drawing between ticks. */
export function cursorAt({ setup, tuning }: Combat, aimTick: number): number {
  const speed = tuning.cursorSpeedScale / cursorPassSeconds(setup.difficulty);
  const travel = toSeconds(Math.max(0, aimTick - READY_TICKS)) * speed;
  const firstPassTravel = (1 - tuning.cursorStart) / tuning.firstPassSpeedScale;
  if (travel < firstPassTravel) return tuning.cursorStart + travel * tuning.firstPassSpeedScale;
  return pingPong(1 + travel - firstPassTravel);
}

export function gradeAt(fight: Combat, cursor: number): Grade {
  const windows = timingWindows(fight);
  const error = Math.abs(cursor - 0.5) - EDGE_TOLERANCE;
  if (error <= windows.perfect) return 'perfect';
  return error <= windows.good ? 'good' : 'miss';
}
