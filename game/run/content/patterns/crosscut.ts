import type { Pattern } from '../../pattern';
import { around, beam, spaced, UP } from '../pattern-kit';

/** A lattice of cuts is marked, and lands. Stand in a diamond between them. */
export const crosscut: Pattern = {
  id: 'crosscut',
  name: 'Crosscut',
  volleys: [
    {
      every: [1.5, 0.8],
      fire(wave, count) {
        const gap = wave.by(2.6, 1.45);
        for (const lean of [1, -1]) {
          const facing = lean * 0.75 + count * 0.35;
          const through = around(wave.soul, facing + UP, wave.random.spread(0.2));
          for (const offset of spaced(7, gap)) {
            wave.fire(
              beam(around(through, facing + UP, offset), facing, {
                radius: 0.11,
                warning: wave.by(0.95, 0.56) + (lean > 0 ? 0 : 0.2),
                life: 0.15,
              }),
            );
          }
        }
      },
    },
  ],
};
