import type { Pattern } from '../../pattern';
import { alternate, BAR, fromSide } from '../pattern-kit';

/** Great blades spin out across the arena, hang, and come back. */
export const reaping: Pattern = {
  id: 'reaping',
  name: 'Reaping',
  volleys: [
    {
      every: [2, 2.12],
      fire(wave, count) {
        const side = alternate(wave, count);
        const speed = wave.by(5.2, 5.8);
        wave.fire({
          ...fromSide(side, wave.soul.y + wave.random.spread(0.8)),
          shape: BAR,
          spine: 0.75,
          radius: 0.12,
          speed,
          warning: 0.5,
          script(blade) {
            blade.accelerate((side * speed) / 3.4, 0);
            blade.face(blade.seconds * 4 * side);
          },
        });
      },
    },
  ],
};
