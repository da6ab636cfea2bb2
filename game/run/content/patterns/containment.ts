import type { Pattern } from '../../pattern';
import { around, CENTRE, circle, ORB, toward } from '../pattern-kit';

const RADIUS = 2.5;

/** A ring forms round the soul and collapses. It has one way out. */
export const containment: Pattern = {
  id: 'containment',
  name: 'Containment',
  volleys: [
    {
      every: [1.7, 1.32],
      fire(wave) {
        const ring = circle(22, wave.random.spread(0.9) + toward(wave.soul, CENTRE)).slice(
          2,
          -Math.round(wave.by(2, 1)),
        );
        const speed = wave.by(1.6, 2);
        for (const angle of ring) {
          wave.fire({
            ...around(wave.soul, angle, RADIUS),
            shape: ORB,
            radius: 0.19,
            heading: angle + Math.PI,
            speed,
            warning: 0.55,
            life: RADIUS / speed + 0.5,
          });
        }
      },
    },
  ],
};
