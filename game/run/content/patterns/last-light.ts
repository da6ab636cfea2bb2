import type { Pattern } from '../../pattern';
import { alternate, circle, fromEnd, ORB, toward } from '../pattern-kit';

/** Stars open first on one side and then the other, and each soul must thread both. */
export const lastLight: Pattern = {
  id: 'last-light',
  name: 'Both Halves',
  shift: 'twin',
  volleys: [
    {
      every: [1.2, 0.85],
      fire(wave, count) {
        const star = {
          x: alternate(wave, count) * wave.random.between(2.5, 4.2),
          y: wave.random.pick([-2.6, 2.6]),
        };
        const target = { x: Math.abs(wave.soul.x) * Math.sign(star.x), y: wave.soul.y };
        for (const heading of circle(wave.by(9, 13), toward(star, target)))
          wave.fire({ ...star, heading, speed: wave.by(2, 2.5) });
      },
    },
    {
      // A dripping seam, so that the two cannot hide as one.
      every: [0.45, 0.35],
      fire: (wave) => wave.fire({ ...fromEnd(1, 0), shape: ORB, speed: 3.5 }),
    },
  ],
};
