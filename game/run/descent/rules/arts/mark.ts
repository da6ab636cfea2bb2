import { magnitude, type Point, sin } from '../../../../core/maths';
import { toSeconds, toTicks } from '../../../../core/time';
import { stepFreely } from '../../../rules/dodge';
import type { ArtGame, PlayOf } from '../../art';
import { READY_TICKS } from './scoring';

/** Holding it for this long is a full score. */
export const MARK_HOLD_TICKS = toTicks(2.7);
const RADIUS = 1;

/** It sets out from the middle, where the soul is, on a figure of eight. */
export function markAt(phase: number, tick: number): Point {
  const seconds = toSeconds(Math.max(0, tick - READY_TICKS));
  return { x: Math.sign(phase) * 3.2 * sin(seconds * 1.3), y: 1.9 * sin(seconds * 2 * phase) };
}

export const mark: ArtGame<PlayOf<'mark'>> = {
  ticks: READY_TICKS + toTicks(3),
  begin({ state: { luckRandom }, tuning }) {
    const phase = luckRandom.pick([-1, 1]) * luckRandom.between(0.8, 1.1);
    const radius = RADIUS * Math.sqrt(tuning.timingWindowScale);
    return { kind: 'mark', mark: markAt(phase, 0), radius, phase, heldTicks: 0 };
  },
  step(battle, play, input) {
    const { soul, stepTick } = battle.state;
    if (stepTick >= mark.ticks) return Math.min(1, play.heldTicks / MARK_HOLD_TICKS);
    stepFreely(battle, input);
    const at = markAt(play.phase, stepTick);
    const isOn = stepTick > READY_TICKS && magnitude(soul.x - at.x, soul.y - at.y) <= play.radius;
    return { ...play, mark: at, heldTicks: play.heldTicks + Number(isOn) };
  },
};
