import { sin } from '../../../../core/maths';
import { HALF_HEIGHT, HALF_WIDTH, UP } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import { GILT, rod } from './figures';

/** The holes wander this far from the middle, which the narrowest arena still reaches. */
const WANDER = 2.2;

/** Where a thread is eaten through. Each hole is near the last, so that together they are a way. */
export function holeOf({ angle }: Wave, thread: number): number {
  return WANDER * (0.7 * sin(angle + thread * 0.8) + 0.3 * sin(angle * 3 + thread * 1.3));
}

/** One thread of the cloth comes down, with frayed ends at its hole. */
export function weft(wave: Wave, hole: number, halfGap: number, speed: number): void {
  for (const side of [1, -1]) {
    const fray = { x: hole + side * halfGap, y: HALF_HEIGHT + 0.15 };
    const fall = { heading: -UP, speed };
    wave.fire({ ...rod(fray, { x: side * (HALF_WIDTH + 0.2), y: fray.y }, 0.07), ...fall });
    wave.fire({ ...fray, ...GILT, ...fall });
  }
}

/** A bolt of cloth comes down, thread by thread. The only way is the one that has been eaten. */
export const mothEaten: Pattern = {
  id: 'moth-eaten',
  name: 'Moth-Eaten',
  solo: true,
  volleys: [
    {
      every: [0.56, 0.49],
      fire: (wave, count) =>
        weft(wave, holeOf(wave, count), wave.by(0.85, 0.72), wave.by(2.3, 2.7)),
    },
  ],
};
