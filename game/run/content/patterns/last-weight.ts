import type { Pattern } from '../../pattern';
import { alternate, fromSide, HALF_HEIGHT, ORB } from '../pattern-kit';

const GRAVITY = 9;

/** Boulders bound across the floor. Run under the high ones, and leap the low. */
export const lastWeight: Pattern = {
  id: 'last-weight',
  name: 'The Weight of Years',
  shift: 'weight',
  volleys: [
    {
      every: [1.1, 0.75],
      fire(wave, count) {
        const bounce = wave.random.pick([3.5, 8, 9.5]);
        const side = alternate(wave, count);
        wave.fire({
          ...fromSide(side, (bounce * bounce) / (2 * GRAVITY) - HALF_HEIGHT + 0.4),
          shape: ORB,
          radius: 0.4,
          speed: wave.by(2.6, 3.3),
          script(boulder) {
            boulder.accelerate(0, -GRAVITY);
            if (boulder.y < 0.4 - HALF_HEIGHT) boulder.setVelocity(boulder.vx, bounce);
          },
        });
      },
    },
  ],
};
