import type { Pattern } from '../../pattern';
import { fromEnd, fromSide, HALF_HEIGHT, HALT, ORB, RUSH, UP } from '../pattern-kit';

export const etiquette: Pattern = {
  id: 'etiquette',
  name: 'Etiquette',
  rule: 'Hold still for barred bands. Keep moving through arrowed ones.',
  volleys: [
    {
      every: [1.25, 0.85],
      fire(wave, count) {
        const shape = count === 0 || wave.random.chance(0.5) ? HALT : RUSH;
        wave.fire({
          ...fromSide(wave.flip, 0),
          shape,
          facing: UP,
          spine: HALF_HEIGHT,
          radius: 0.26,
          speed: wave.by(4, 5.2),
          warning: 0.5,
        });
      },
    },
    {
      every: [0.9, 0.5],
      delay: 0.4,
      fire(wave) {
        wave.fire({ ...fromEnd(1, wave.soul.x + wave.random.spread(1.2)), shape: ORB, speed: 2.4 });
      },
    },
  ],
};
