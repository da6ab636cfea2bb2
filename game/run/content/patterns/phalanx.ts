import { lerp, progress } from '../../../core/maths';
import type { Pattern } from '../../pattern';
import { alternate, BAR, CENTRE, fromSide, HALF_HEIGHT, HALF_WIDTH, spaced } from '../pattern-kit';

/** The walls close in, and ranks of pikes stab through what is left. */
export const phalanx: Pattern = {
  id: 'phalanx',
  name: 'Phalanx',
  arena(wave, seconds) {
    const closed = progress(seconds, 0.2, 2.2);
    return {
      ...CENTRE,
      halfWidth: lerp(HALF_WIDTH, wave.by(2.4, 2), closed),
      halfHeight: lerp(HALF_HEIGHT, 2.1, closed),
    };
  },
  volleys: [
    {
      every: [1.15, 0.6],
      delay: 0.6,
      fire(wave, count) {
        const rank = spaced(5, 0.84);
        const gap = wave.random.index(rank.length - 1);
        for (const y of rank.filter(
          (_, file) => file !== gap && (wave.difficulty > 6 || file !== gap + 1),
        )) {
          wave.fire({
            ...fromSide(alternate(wave, count), y),
            shape: BAR,
            spine: 0.7,
            radius: 0.11,
            speed: wave.by(4.4, 6.6),
            warning: wave.by(0.5, 0.35),
          });
        }
      },
    },
  ],
};
