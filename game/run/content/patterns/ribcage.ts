import { clamp } from '../../../core/maths';
import type { Pattern } from '../../pattern';
import { BAR, fromEnd, spaced } from '../pattern-kit';

/** Ribs reach in from floor and ceiling, and meet. One pair is missing. */
export const ribcage: Pattern = {
  id: 'ribcage',
  name: 'Ribcage',
  volleys: [
    {
      every: [1.9, 1.35],
      fire(wave) {
        const ribs = spaced(13, 0.78);
        const missing = clamp(
          Math.round(
            (wave.soul.x + wave.random.pick([-1, 1]) * wave.random.between(1.2, 2.8)) / 0.78,
          ) + 6,
          1,
          11,
        );
        for (const x of ribs.filter((_, rib) => rib !== missing && rib !== missing - 1)) {
          for (const end of [1, -1]) {
            wave.fire({
              ...fromEnd(end, x),
              shape: BAR,
              spine: 1.8,
              radius: 0.2,
              speed: 7.6,
              warning: wave.by(0.85, 0.72),
              life: 1.9,
              script: (rib) => rib.accelerate(0, end * 8),
            });
          }
        }
      },
    },
  ],
};
