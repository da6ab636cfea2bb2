import type { Pattern } from '../../pattern';
import { alternate, fromSide, ORB, spaced, toward } from '../pattern-kit';

/** Two speakers take turns, and their ripples cross. */
export const reverb: Pattern = {
  id: 'reverb',
  name: 'Reverb',
  volleys: [
    {
      every: [1.05, 0.75],
      fire(wave, count) {
        const gate = fromSide(alternate(wave, count), 0);
        const gap = wave.by(0.27, 0.2);
        for (const spread of spaced(2 * Math.round(1.25 / gap) + 1, gap)) {
          wave.fire({
            ...gate,
            shape: ORB,
            radius: 0.14,
            heading: toward(gate, wave.soul) + spread,
            speed: wave.by(2.3, 2.9),
          });
        }
      },
    },
  ],
};
