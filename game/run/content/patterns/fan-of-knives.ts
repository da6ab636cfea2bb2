import type { Pattern } from '../../pattern';
import { alternate, fromEnd, spaced, toward } from '../pattern-kit';

/** Fans open from overhead, one inside the gaps of the last. */
export const fanOfKnives: Pattern = {
  id: 'fan-of-knives',
  name: 'Fan of Knives',
  volleys: [
    {
      every: [0.8, 0.3],
      fire(wave, count) {
        const gate = fromEnd(1, alternate(wave, count) * 2.5);
        for (const spread of spaced(
          Math.round(wave.by(5, 10)) + (count % 2),
          wave.by(0.33, 0.21),
        )) {
          wave.fire({ ...gate, heading: toward(gate, wave.soul) + spread, speed: wave.by(3, 5.6) });
        }
      },
    },
  ],
};
