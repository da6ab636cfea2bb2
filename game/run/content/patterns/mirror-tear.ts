import type { Pattern } from '../../pattern';
import { alternate, beam, CENTRE, fromSide, UP } from '../pattern-kit';

/** A tear down the middle throws knives outward, differently to each side. */
export const mirrorTear: Pattern = {
  id: 'mirror-tear',
  name: 'Mirror Tear',
  shift: 'twin',
  volleys: [
    {
      every: [0.5, 0.186],
      fire(wave, count) {
        const side = alternate(wave, count);
        const y = count % 3 === 0 ? wave.soul.y : wave.random.spread(3.2);
        wave.fire({
          x: 0,
          y,
          heading: fromSide(-side, y).heading,
          speed: wave.by(2.4, 4.4),
          warning: 0.4,
        });
      },
    },
    {
      fire(wave) {
        wave.fire(beam(CENTRE, UP, { radius: 0.12, life: 20 }));
      },
    },
  ],
};
