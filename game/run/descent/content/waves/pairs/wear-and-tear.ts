import { alternate, HALF_HEIGHT, UP } from '../../../../content/pattern-kit';
import type { Pattern } from '../../../../pattern';
import { holeOf, weft } from '../moth-eaten';
import { pin, spit } from '../pincushion';
import { lamp } from '../to-the-flame';
import { soulSpot } from '../wave-kit';

/** The moth eats the holes, and the dummy runs a pin up through every other one. */
export const darning: Pattern = {
  id: 'darning',
  name: 'Darning',
  solo: true,
  volleys: [
    {
      every: [0.63, 0.56],
      fire(wave, count) {
        const hole = holeOf(wave, count);
        weft(wave, hole, wave.by(1, 0.9), wave.by(2.2, 2.6));
        if (count % 2 === 1)
          pin(wave, { x: holeOf(wave, count - 1), y: -HALF_HEIGHT - 0.4 }, UP, 3.4, 0.6);
      },
    },
  ],
};

/** The lamp is a pincushion in disguise. The moths go in, and pins come out. */
export const falseLamp: Pattern = {
  id: 'false-lamp',
  name: 'False Lamp',
  volleys: [
    {
      every: [1.55, 1.3],
      fire(wave, count) {
        lamp(wave, soulSpot(wave), 6, alternate(wave, count), (wave, at) => spit(wave, at, 7));
      },
    },
  ],
};
