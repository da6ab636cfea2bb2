import { isInsideArena } from '../../../game/run/arena';
import type { Battle } from '../../../game/run/descent/battle';
import { FAN } from '../../../game/run/descent/content/minder/hands';
import { patternOf } from '../../../game/run/descent/rules/waves';

/** In units. At this height the ball has unfolded, and her other hand has reared. */
const BALL = { leastRadius: 0.4, y: 1.15, slack: 0.2 };
const SOUL_ROOM = 0.45;

/** A whole fan and a ball have left the hand that her words do not cover, and miss the soul. */
export function isThrowing(battle: Battle): boolean {
  const { bullets, soul } = battle.state;
  const { x, y, vx, vy, radius, scripts } = bullets;
  const all = Array.from({ length: bullets.count }, (_, index) => index);
  const falling = all.filter((at) => vy[at] < 0 && isInsideArena({ x: x[at], y: y[at] }));
  const isBall = (at: number) =>
    radius[at] > BALL.leastRadius && vx[at] > 0 && Math.abs(y[at] - BALL.y) < BALL.slack;
  return (
    patternOf(battle).id === 'minder-catch' &&
    falling.some(isBall) &&
    falling.filter((at) => !scripts[at] && bullets.isFlying(at)).length >= FAN.marbles * FAN.deep &&
    all.every((at) => bullets.gap(at, soul.x, soul.y) > SOUL_ROOM)
  );
}
