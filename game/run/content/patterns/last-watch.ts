import type { Pattern } from '../../pattern';
import { fromCompass } from '../pattern-kit';

/** Volleys of two come from one side after another. */
export const lastWatch: Pattern = {
  id: 'last-watch',
  name: 'Last Watch',
  shift: 'guard',
  volleys: [
    {
      every: [0.95, 0.46],
      fire(wave) {
        const gate = fromCompass(wave.random.index(4));
        for (const lag of [0, 0.16])
          wave.fire({ ...gate, speed: wave.by(3.4, 4.6), warning: gate.warning + lag });
      },
    },
  ],
};
