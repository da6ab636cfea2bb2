import type { Pattern, Script } from '../../pattern';
import { falling, fromEnd, HALF_HEIGHT, ORB, spaced, UP } from '../pattern-kit';

const splash: Script = (drop, wave) => {
  drop.accelerate(0, -3.2);
  if (drop.y > 0.3 - HALF_HEIGHT) return;
  drop.vanish();
  for (const lean of spaced(4, 0.36)) {
    wave.fire({
      x: drop.x,
      y: drop.y,
      shape: ORB,
      radius: 0.11,
      heading: UP + lean,
      speed: wave.by(4.6, 5.6),
      warning: 0,
      script: falling(4),
    });
  }
};

/** Heavy drops fall, and splash back up from the floor. */
export const tears: Pattern = {
  id: 'tears',
  name: 'Tears',
  volleys: [
    {
      every: [0.75, 0.55],
      fire(wave, count) {
        const x = count % 2 === 0 ? wave.soul.x : wave.random.spread(4.6);
        wave.fire({ ...fromEnd(1, x), shape: ORB, radius: 0.3, speed: 1.5, script: splash });
      },
    },
  ],
};
