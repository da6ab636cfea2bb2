import { type Point, progress } from '../../../../core/maths';
import { toTicks } from '../../../../core/time';
import type { Grade } from '../../../events';
import type { Battle } from '../../battle';

/** An Art is shown for this long before anything in it counts. */
export const READY_TICKS = toTicks(0.6);

const PERFECT_QUALITY = 0.85;
const GOOD_QUALITY = 0.4;

export function gradeOf(quality: number): Grade {
  if (quality >= PERFECT_QUALITY) return 'perfect';
  return quality >= GOOD_QUALITY ? 'good' : 'miss';
}

/** 1 within `perfect` of the aim, falling to 0 at `miss`. Wider timing windows widen both. */
export function scoreFor({ tuning }: Battle, error: number, perfect: number, miss: number): number {
  return 1 - progress(Math.abs(error) / tuning.timingWindowScale, perfect, miss);
}

export function meanOf(scores: readonly number[], count: number): number {
  return scores.reduce((sum, score) => sum + score, 0) / count;
}

export function announce({ events }: Battle, score: number, { x, y }: Point): void {
  events.push({ kind: 'artStep', grade: gradeOf(score), at: { x, y } });
}
