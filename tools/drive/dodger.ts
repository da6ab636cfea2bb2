import { clamp, type Point } from '../../game/core/maths';
import { SECONDS_PER_TICK } from '../../game/core/time';
import { ARENA, WALL_MARGIN } from '../../game/run/arena';
import type { BattleState } from '../../game/run/battle-state';

const LOOK_AHEAD_TICKS = 36;
const SAMPLE_TICKS = 3;
/** A move is judged as if it were held this long, and the soul then stood still. */
const HOLD_TICKS = 12;
const COMFORT_UNITS = 1.1;
const MOVES = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));

function dangerOf(move: Point, { soul, bullets }: BattleState, speed: number): number {
  const stride = (speed * SECONDS_PER_TICK) / (Math.hypot(move.x, move.y) || 1);
  const [limitX, limitY] = [ARENA.halfWidth - WALL_MARGIN, ARENA.halfHeight - WALL_MARGIN];
  let danger = 0;
  for (let tick = SAMPLE_TICKS; tick <= LOOK_AHEAD_TICKS; tick += SAMPLE_TICKS) {
    const travel = stride * Math.min(tick, HOLD_TICKS);
    const x = clamp(soul.x + move.x * travel, -limitX, limitX);
    const y = clamp(soul.y + move.y * travel, -limitY, limitY);
    danger += (x * x + y * y) * 0.0004;
    for (let index = 0; index < bullets.count; index++) {
      const flight =
        bullets.stride[index] * Math.max(0, tick - Math.max(0, bullets.warning[index]));
      const gap = Math.hypot(
        bullets.x[index] + bullets.facingX[index] * flight - x,
        bullets.y[index] + bullets.facingY[index] * flight - y,
      );
      danger += (Math.max(0, COMFORT_UNITS - gap) ** 3 * 20) / (tick + 10);
    }
  }
  return danger;
}

/** Of the nine ways to hold a stick, the one that stays furthest from bullets and walls. */
export function safestMove(state: BattleState, speed: number): Point {
  const dangers = MOVES.map((move) => dangerOf(move, state, speed));
  return MOVES[dangers.indexOf(Math.min(...dangers))];
}
