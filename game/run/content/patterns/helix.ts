import { sin } from '../../../core/maths';
import type { Pattern } from '../../pattern';
import { BAR, fromSide, ORB, UP } from '../pattern-kit';

/** Two strands twist across the arena. Ride between them, or slip through where they thin. */
export const helix: Pattern = {
  id: 'helix',
  name: 'Double Helix',
  volleys: [
    {
      every: [0.13, 0.1],
      fire(wave, count) {
        if (count % 12 > 7) return;
        for (const strand of [1, -1]) {
          const y = strand * 3.2 * sin(count * 0.2 + wave.angle);
          wave.fire({ ...fromSide(wave.flip, y), shape: ORB, speed: wave.by(3, 3.7) });
        }
      },
    },
    {
      every: [1.5, 1.1],
      fire(wave) {
        wave.fire({
          ...fromSide(wave.flip, wave.soul.y),
          shape: BAR,
          facing: UP,
          spine: 0.55,
          radius: 0.11,
          speed: wave.by(3, 3.7),
        });
      },
    },
  ],
};
