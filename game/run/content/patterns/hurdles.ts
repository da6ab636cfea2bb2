import type { Pattern } from '../../pattern';
import { HALF_HEIGHT, upright } from '../pattern-kit';

/** Low fences need a hop, tall ones a leap, and a hanging gate a soul that stays down. */
export const hurdles: Pattern = {
  id: 'hurdles',
  name: 'Hurdles',
  shift: 'weight',
  volleys: [
    {
      every: [1.15, 0.77],
      fire(wave, count) {
        const speed = wave.by(4, 5.2);
        const height = count === 0 ? 1 : wave.random.pick([0, 1, 1, wave.by(1.7, 2.1)]);
        if (height > 0)
          wave.fire(upright(wave.flip, -HALF_HEIGHT - 0.2, height - HALF_HEIGHT, speed));
        const headroom = height > 0 ? height + wave.by(2.6, 1.8) : 1;
        wave.fire(upright(wave.flip, headroom - HALF_HEIGHT, HALF_HEIGHT + 0.2, speed));
      },
    },
  ],
};
