import { clamp } from '../../../core/maths';
import type { Pattern, Wave } from '../../pattern';
import { BAR, fromEnd, spaced } from '../pattern-kit';

const SPACING = 0.58;

/**
 * The missing pair is to the left of the soul, or to its right, as `way` is −1 or 1. `stagger`
 * moves every rib to the right, by that share of the gap from one to the next.
 */
export function closeRibs(wave: Wave, way: number, stagger = 0): void {
  const ribs = spaced(17, SPACING);
  const missing = clamp(
    Math.round((wave.soul.x + way * wave.random.between(1.2, 2.8)) / SPACING) + 8,
    1,
    15,
  );
  for (const x of ribs.filter((_, rib) => rib !== missing && rib !== missing - 1)) {
    for (const end of [1, -1]) {
      wave.fire({
        ...fromEnd(end, x + stagger * SPACING),
        shape: BAR,
        spine: 1.8,
        radius: 0.11,
        speed: 14.4,
        warning: wave.by(0.95, 0.6),
        life: 1.05,
        script: (rib) => rib.accelerate(0, end * 28),
      });
    }
  }
}

/** Ribs reach in from floor and ceiling, and meet. One pair is missing. */
export const ribcage: Pattern = {
  id: 'ribcage',
  name: 'Ribcage',
  volleys: [{ every: [2.1, 1.81], fire: (wave) => closeRibs(wave, wave.random.pick([-1, 1])) }],
};
