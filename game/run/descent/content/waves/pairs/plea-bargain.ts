import {
  beam,
  circle,
  fromEnd,
  HALF_WIDTH,
  spaced,
  toward,
  UP,
} from '../../../../content/pattern-kit';
import type { Pattern } from '../../../../pattern';
import { rap } from '../order-in-court';
import { bargain } from '../two-for-one';
import { apart, type Sequel, soulSpot } from '../wave-kit';

/** Going, going: the third blow knocks the lot down, and it goes at two for one. */
export const underTheHammer: Pattern = {
  id: 'under-the-hammer',
  name: 'Under the Hammer',
  volleys: [
    {
      every: [0.6, 0.52],
      fire(wave, count) {
        const sell: Sequel = (wave, at) => {
          for (const heading of circle(6, toward(at, wave.soul))) bargain(wave, at, heading, 2);
        };
        if (count % 3 === 2) rap(wave, apart(wave, 3), 0.7, sell);
        else rap(wave, soulSpot(wave), 0.8);
      },
    },
  ],
};

const CELL_WIDTH = 2.1;

/** The price tag is a prison: a bar code shuts the soul in a cell, and the fine is dropped down it. */
export const behindBars: Pattern = {
  id: 'behind-bars',
  name: 'Behind Bars',
  volleys: [
    {
      every: [2.1, 1.9],
      fire(wave) {
        const first = wave.soul.x;
        for (const x of spaced(11, CELL_WIDTH).map((offset) => first + offset)) {
          if (Math.abs(x) > HALF_WIDTH) continue;
          const radius = wave.random.pick([0.06, 0.12, 0.22]);
          wave.fire(beam({ x, y: 0 }, UP, { radius, life: 1.1 }));
        }
      },
    },
    {
      every: [0.95, 0.8],
      delay: 0.6,
      fire(wave) {
        const gate = fromEnd(wave.soul.y > 0 ? -1 : 1, wave.soul.x);
        bargain(wave, gate, gate.heading, 2, 0.4);
      },
    },
  ],
};
