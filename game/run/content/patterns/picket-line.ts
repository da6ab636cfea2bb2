import type { Pattern } from '../../pattern';
import { alternate, fromSide, spaced } from '../pattern-kit';

/** Fences march across the arena, each with one gate in it. */
export const picketLine: Pattern = {
  id: 'picket-line',
  name: 'Picket Line',
  solo: true,
  volleys: [
    {
      every: [1.3, 0.68],
      fire(wave, count) {
        const gap = wave.by(2.2, 1.75);
        const door = alternate(wave, count) * wave.random.between(0.7, 2);
        const speed = wave.by(3.2, 4.2);
        for (const y of spaced(16, 0.44).filter((pale) => Math.abs(pale - door) > gap / 2)) {
          wave.fire({ ...fromSide(wave.flip, y), speed });
        }
      },
    },
  ],
};
