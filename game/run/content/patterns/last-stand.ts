import type { Pattern } from '../../pattern';
import { fromCompass, ORB } from '../pattern-kit';

/** Orbs come round the compass in order, and the wheel turns back every seventh. */
export const lastStand: Pattern = {
  id: 'last-stand',
  name: 'The Turning Wheel',
  shift: 'guard',
  volleys: [
    {
      every: [0.42, 0.29],
      fire(wave, count) {
        const step = count % 14;
        const quarter = wave.flip * (step < 7 ? step : 14 - step);
        wave.fire({ ...fromCompass(quarter), shape: ORB, radius: 0.22, speed: wave.by(2.6, 3.2) });
      },
    },
  ],
};
