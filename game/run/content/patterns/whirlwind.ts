import type { Pattern } from '../../pattern';
import { alternate, around, CENTRE, circle } from '../pattern-kit';

const RADIUS = 6.4;

/** Rings of knives spiral in from beyond the walls to the eye of the storm. */
export const whirlwind: Pattern = {
  id: 'whirlwind',
  name: 'Whirlwind',
  volleys: [
    {
      every: [1.6, 1.35],
      fire(wave, count) {
        const spin = alternate(wave, count) * 0.22;
        const inward = wave.by(1.7, 1.9);
        for (const start of circle(wave.by(8, 9), wave.random.spread(1))) {
          const placeAt = (seconds: number) =>
            around(CENTRE, start + spin * seconds, RADIUS - inward * seconds);
          wave.fire({
            ...placeAt(0),
            heading: start + Math.PI,
            life: RADIUS / inward,
            script: (knife) => {
              const { x, y } = placeAt(knife.seconds);
              knife.follow(x, y);
            },
          });
        }
      },
    },
  ],
};
