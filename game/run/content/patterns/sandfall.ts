import { sin } from '../../../core/maths';
import type { Pattern } from '../../pattern';
import { fromEnd, HALF_WIDTH, ORB } from '../pattern-kit';

const GRAIN_SECONDS = [0.085, 0.036] as const;

/** Fine grains sift down, and the wind swings them all together. */
export const sandfall: Pattern = {
  id: 'sandfall',
  name: 'Sandfall',
  volleys: [
    {
      every: GRAIN_SECONDS,
      fire(wave, count) {
        const x = count % 9 === 0 ? wave.soul.x : wave.random.spread(HALF_WIDTH + 1);
        const speed = wave.random.between(0.8, 1.2) * wave.by(2, 2.7);
        const firedAt = count * wave.by(...GRAIN_SECONDS);
        wave.fire({
          ...fromEnd(1, x),
          shape: ORB,
          radius: 0.09,
          speed,
          script: (grain) => grain.setVelocity(1.3 * sin((firedAt + grain.seconds) * 1.4), -speed),
        });
      },
    },
  ],
};
