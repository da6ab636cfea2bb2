import type { Pattern } from '../../pattern';
import { beam, fromEnd, HALF_HEIGHT } from '../pattern-kit';

/** The floor flashes on the beat. Jump it, between the knives that fall. */
export const skippingRope: Pattern = {
  id: 'skipping-rope',
  name: 'Skipping Rope',
  shift: 'weight',
  volleys: [
    {
      every: [1.5, 1.29],
      fire(wave) {
        wave.fire(
          beam({ x: 0, y: 0.2 - HALF_HEIGHT }, 0, {
            radius: 0.25,
            warning: 0.9,
            life: wave.by(0.15, 0.24),
          }),
        );
      },
    },
    {
      every: [0.8, 0.47],
      fire(wave) {
        wave.fire({ ...fromEnd(1, wave.soul.x + wave.random.spread(2.2)), speed: wave.by(3, 3.9) });
      },
    },
  ],
};
