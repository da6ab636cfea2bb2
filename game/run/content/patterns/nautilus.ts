import type { Pattern } from '../../pattern';
import { CENTRE, circle, UP } from '../pattern-kit';

/** Spines of bones wind out from the centre like a shell, with a door in each. */
export const nautilus: Pattern = {
  id: 'nautilus',
  name: 'Nautilus',
  volleys: [
    {
      every: [0.17, 0.13],
      fire(wave, count) {
        if (count % 10 > 6) return;
        for (const heading of circle(wave.by(3, 5), wave.angle + wave.flip * count * 0.17)) {
          wave.fire({
            ...CENTRE,
            heading,
            facing: heading + UP,
            speed: wave.by(1.9, 2.4),
            warning: 0.8,
          });
        }
      },
    },
  ],
};
