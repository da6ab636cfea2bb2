import { toTicks } from '../../../core/time';
import type { Grade, StrikeResult } from '../../events';
import { trigger } from '../../rules/effects';
import { createBlow, landBlow } from '../../rules/strike';
import { cursorAt, gradeAt } from '../../rules/timing';
import type { Battle } from '../battle';

/** Each further cursor sets out this long after the one before. */
export const CURSOR_GAP_TICKS = toTicks(0.4);
const FOLLOW_UP_DAMAGE: Record<Grade, number> = { perfect: 6, good: 4, miss: 0 };

export function countCursors(battle: Battle): number {
  const aim = { cursors: 1 };
  trigger(battle, 'onAim', aim);
  return aim.cursors;
}

/** Where one of the cursors is, from 0 to 1. `aimTick` may be fractional. */
export function nthCursorAt(battle: Battle, index: number, aimTick: number): number {
  return cursorAt(battle, aimTick - index * CURSOR_GAP_TICKS);
}

/** The first cursor is the strike. Each of the others adds a smaller hit. */
export function strikeWith(battle: Battle, [first, ...others]: readonly number[]): StrikeResult {
  const blow = createBlow(gradeAt(battle, first));
  blow.followUps = others.map((stop) => FOLLOW_UP_DAMAGE[gradeAt(battle, stop)]).filter(Boolean);
  return landBlow(battle, blow, first);
}
