import { atan2, magnitude } from '../../../core/maths';
import type { Pattern } from '../../pattern';
import { alternate, falling, fromEnd, ORB, spaced } from '../pattern-kit';

/** Handfuls of coins arc up from the corners and rain back down. */
export const coinToss: Pattern = {
  id: 'coin-toss',
  name: 'Coin Toss',
  volleys: [
    {
      every: [0.85, 0.35],
      fire(wave, count) {
        const side = alternate(wave, count);
        const reach = Math.abs(wave.soul.x - side * 4.4) + wave.random.spread(0.8);
        for (const scatter of spaced(wave.by(4, 6), 0.62)) {
          const [vx, vy] = [-side * (reach / 2.5 + scatter), wave.random.between(6.4, 7.4)];
          wave.fire({
            ...fromEnd(-1, side * 4.4),
            shape: ORB,
            heading: atan2(vy, vx),
            speed: magnitude(vx, vy),
            script: falling(4),
          });
        }
      },
    },
  ],
};
