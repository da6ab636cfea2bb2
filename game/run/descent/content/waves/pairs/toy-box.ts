import { around, circle } from '../../../../content/pattern-kit';
import type { Pattern } from '../../../../pattern';
import { hug } from '../big-hug';
import { fluff } from '../coming-unstuffed';
import { jackInTheBox } from '../pop-goes';
import { apart, keptIn, potshots } from '../wave-kit';

/** It is the bear in the box, and it bursts at the end of the spring. */
export const bearInTheBox: Pattern = {
  id: 'bear-in-the-box',
  name: 'Bear in the Box',
  volleys: [
    {
      every: [1.25, 1.05],
      fire: (wave) =>
        jackInTheBox(wave, apart(wave, 3), (wave, at) => {
          for (const heading of circle(8)) fluff(wave, at, heading);
        }),
    },
  ],
};

/** The bear hugs, and Jack waits at one of the two ways out. */
export const holdStill: Pattern = {
  id: 'hold-still',
  name: 'Hold Still',
  volleys: [
    {
      every: [2.75, 2.35],
      fire(wave) {
        const turn = wave.random.spread(0.7);
        const wayOut = turn + (wave.soul.y > 0 ? -1 : 1);
        hug(wave, turn);
        jackInTheBox(wave, keptIn(around(wave.soul, wayOut, 3.6), 0.5));
      },
    },
    potshots([3.1, 2.4]),
  ],
};
