import type { Battle } from '../../../game/run/descent/battle';

/** The Minder's ball has left the hand that her words do not cover, and the soul is in the clear. */
export function isThrowing({ state: { bullets, soul, stepTick } }: Battle): boolean {
  const all = Array.from({ length: bullets.count }, (_, index) => index);
  const isBall = (index: number) => bullets.radius[index] > 0.4 && bullets.vy[index] < 0;
  return (
    stepTick < 200 &&
    all.some((at) => isBall(at) && bullets.vx[at] > 0 && Math.abs(bullets.y[at] - 1.25) < 0.2) &&
    all.every((at) => bullets.gap(at, soul.x, soul.y) > 0.7)
  );
}
