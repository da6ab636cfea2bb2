import type { Pattern } from '../../pattern';
import { alternate, around, circle, fromSide, HALF_WIDTH, ORB } from '../pattern-kit';

const RADIUS = 0.8;
/** In radians a second. */
const SPIN = 1.7;

/** Trios whirl round one another as they cross the floor. */
export const waltz: Pattern = {
  id: 'waltz',
  name: 'Waltz',
  volleys: [
    {
      every: [1.1, 0.6],
      fire(wave, count) {
        const side = alternate(wave, count);
        const y = count % 3 === 0 ? wave.soul.y : wave.random.spread(2.6);
        const speed = wave.by(2.3, 3);
        const arms = circle(3, wave.random.spread(1));
        for (const [start, reach] of arms.flatMap((arm) => [
          [arm, RADIUS / 2],
          [arm, RADIUS],
        ])) {
          const placeAt = (seconds: number) =>
            around(
              { x: side * (HALF_WIDTH + RADIUS + 0.4 - speed * seconds), y },
              start + side * SPIN * seconds,
              reach,
            );
          wave.fire({
            ...placeAt(0),
            shape: ORB,
            heading: fromSide(side, y).heading,
            life: 13 / speed,
            script: (bullet) => {
              const { x, y } = placeAt(bullet.seconds);
              bullet.follow(x, y);
            },
          });
        }
      },
    },
  ],
};
