import { lerp, progress, sin } from '../../../core/maths';
import type { Pattern } from '../../pattern';
import { HALF_HEIGHT, HALF_WIDTH, ORB } from '../pattern-kit';

/** The arena shrinks to a raft and slides to and fro through a field of mines. */
export const slipstream: Pattern = {
  id: 'slipstream',
  name: 'Slipstream',
  solo: true,
  arena(wave, seconds) {
    const closed = progress(seconds, 0, 1);
    const x = wave.flip * 3 * sin(seconds * wave.by(0.7, 0.85));
    return {
      x: x * closed,
      y: 0,
      halfWidth: lerp(HALF_WIDTH, 1.6, closed),
      halfHeight: lerp(HALF_HEIGHT, 2.2, closed),
    };
  },
  volleys: [
    {
      every: [0.3, 0.23],
      fire(wave, count) {
        const place = {
          x: wave.random.spread(4.4),
          y: count % 4 === 0 ? wave.soul.y : wave.random.spread(2),
        };
        wave.fire({ ...place, shape: ORB, radius: 0.28, warning: 0.7, life: 3.4 });
      },
    },
  ],
};
