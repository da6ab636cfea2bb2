import type { Pattern } from '../../pattern';
import { alternate, fromEnd, spaced } from '../pattern-kit';

/** Clubs are juggled down on one side at a time, but the soul is on both. */
export const doubleAct: Pattern = {
  id: 'double-act',
  name: 'Double Act',
  shift: 'twin',
  volleys: [
    {
      every: [0.7, 0.25],
      fire(wave, count) {
        const x =
          alternate(wave, count) *
          (count % 3 === 0 ? Math.abs(wave.soul.x) : wave.random.between(0.4, 4.6));
        for (const offset of spaced(2, 0.7)) {
          wave.fire({
            ...fromEnd(1, x + offset),
            speed: wave.by(2.6, 3.5),
            script: (club) => club.face(club.seconds * 6),
          });
        }
      },
    },
  ],
};
