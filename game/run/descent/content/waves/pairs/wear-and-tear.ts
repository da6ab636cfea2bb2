import {
  alternate,
  around,
  circle,
  HALF_HEIGHT,
  toward,
  UP,
} from '../../../../content/pattern-kit';
import type { Pattern } from '../../../../pattern';
import { holeOf, weft } from '../moth-eaten';
import { pin } from '../pincushion';
import { lamp } from '../to-the-flame';
import { soulSpot } from '../wave-kit';

/** The moth eats the holes, and the dummy runs a pin up through every other one. */
export const darning: Pattern = {
  id: 'darning',
  name: 'Darning',
  solo: true,
  volleys: [
    {
      every: [0.85, 0.75],
      fire(wave, count) {
        const hole = holeOf(wave, count);
        weft(wave, hole, wave.by(1.15, 1.05), wave.by(2.2, 2.6));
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
        lamp(wave, soulSpot(wave), 6, alternate(wave, count), (wave, at) => {
          for (const heading of circle(8, toward(at, wave.soul)))
            pin(wave, around(at, heading, 0.5), heading, wave.by(3.2, 3.8), 0.3);
        });
      },
    },
  ],
};
