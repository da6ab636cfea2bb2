import type { Pattern } from '../../pattern';
import { alternate, HALF_HEIGHT, upright } from '../pattern-kit';

/** Fences march across the arena, each with one pale missing. */
export const picketLine: Pattern = {
  id: 'picket-line',
  name: 'Picket Line',
  volleys: [
    {
      every: [1.3, 0.85],
      fire(wave, count) {
        const gap = wave.by(1.7, 1.25);
        const door = alternate(wave, count) * wave.random.between(0.7, 2);
        const speed = wave.by(3.2, 4.2);
        wave.fire(upright(wave.flip, -HALF_HEIGHT - 0.2, door - gap / 2, speed));
        wave.fire(upright(wave.flip, door + gap / 2, HALF_HEIGHT + 0.2, speed));
      },
    },
  ],
};
