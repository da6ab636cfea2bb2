import type { Pattern } from '../../pattern';
import { beam } from '../pattern-kit';

/** Wide beams lock on to the soul from all round. Keep moving, and mind the ones still to fire. */
export const cannonade: Pattern = {
  id: 'cannonade',
  name: 'Cannonade',
  volleys: [
    {
      every: [0.75, 0.42],
      fire(wave, count) {
        wave.fire(
          beam(wave.soul, wave.angle + count * 1.15, {
            radius: wave.by(0.38, 0.5),
            warning: wave.by(0.9, 0.6),
            life: 0.35,
          }),
        );
      },
    },
  ],
};
