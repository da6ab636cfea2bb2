import { clamp } from '../../../core/maths';
import type { Pattern } from '../../pattern';
import { alternate, BAR, fromEnd, fromSide, HALF_WIDTH } from '../pattern-kit';

/** A blade half the arena wide is marked out overhead, and drops. */
export const guillotine: Pattern = {
  id: 'guillotine',
  name: 'Guillotine',
  volleys: [
    {
      every: [1.15, 0.78],
      fire(wave) {
        const spine = wave.by(1.7, 2.1);
        const x = clamp(
          wave.soul.x + wave.random.spread(0.9),
          spine - HALF_WIDTH,
          HALF_WIDTH - spine,
        );
        wave.fire({
          ...fromEnd(1, x),
          shape: BAR,
          facing: 0,
          spine,
          radius: 0.22,
          speed: 11,
          warning: wave.by(0.9, 0.62),
        });
      },
    },
    {
      every: [0.7, 0.4],
      fire(wave, count) {
        wave.fire({ ...fromSide(alternate(wave, count), wave.random.spread(3.2)), speed: 2.8 });
      },
    },
  ],
};
