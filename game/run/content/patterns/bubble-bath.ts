import { cos } from '../../../core/maths';
import type { Pattern } from '../../pattern';
import { fromEnd, HALF_WIDTH, ORB } from '../pattern-kit';

/** Bubbles of every size wobble up from the floor. */
export const bubbleBath: Pattern = {
  id: 'bubble-bath',
  name: 'Bubble Bath',
  volleys: [
    {
      every: [0.3, 0.19],
      fire(wave, count) {
        const radius = wave.random.between(0.2, 0.7);
        const x = count % 4 === 0 ? wave.soul.x : wave.random.spread(HALF_WIDTH);
        const speed = wave.by(2.6, 3.4) - radius * 1.5;
        wave.fire({
          ...fromEnd(-1, x),
          shape: ORB,
          radius,
          speed,
          script: (bubble) => bubble.setVelocity(cos(bubble.seconds * 3.5) * 1.1, speed),
        });
      },
    },
  ],
};
