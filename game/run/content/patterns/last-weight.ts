import { clamp } from '../../../core/maths';
import type { Pattern } from '../../pattern';
import { alternate, fromSide, HALF_HEIGHT, HALF_WIDTH, ORB } from '../pattern-kit';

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
        // Its pace is trimmed so that one of its bounds comes down where the soul stands.
        const way = Math.abs(wave.soul.x - side * HALF_WIDTH);
        const boundSeconds = (2 * bounce) / GRAVITY;
        const pace = wave.by(2.6, 3.3);
        const bounds = Math.floor(way / (pace * boundSeconds)) + 0.5;
        wave.fire({
          ...fromSide(side, (bounce * bounce) / (2 * GRAVITY) - HALF_HEIGHT + 0.4),
          shape: ORB,
          radius: 0.4,
          speed: clamp(way / (bounds * boundSeconds), pace * 0.6, pace * 1.6),
          script(boulder) {
            boulder.accelerate(0, -GRAVITY);
            if (boulder.y < 0.4 - HALF_HEIGHT) boulder.setVelocity(boulder.vx, bounce);
          },
        });
      },
    },
  ],
};
