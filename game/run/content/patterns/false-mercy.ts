import { magnitude, progress } from '../../../core/maths';
import type { Pattern } from '../../pattern';
import { around, CENTRE, fromCompass, ORB, UP } from '../pattern-kit';

/** Knives come straight. Orbs feint, and swing round to the next side. */
export const falseMercy: Pattern = {
  id: 'false-mercy',
  name: 'False Mercy',
  shift: 'guard',
  volleys: [
    {
      every: [0.66, 0.34],
      fire(wave, count) {
        const quarter = wave.random.index(4);
        const speed = wave.by(2.9, 4.5);
        if (count % 3 !== 2) {
          wave.fire({ ...fromCompass(quarter), speed });
          return;
        }
        const gate = fromCompass(quarter);
        const swing = wave.random.pick([-1, 1]) * UP;
        wave.fire({
          ...gate,
          shape: ORB,
          radius: 0.24,
          life: 3,
          script(orb) {
            const distance = Math.max(0, magnitude(gate.x, gate.y) - speed * orb.seconds);
            const { x, y } = around(
              CENTRE,
              quarter * UP + swing * (1 - progress(distance, 2.3, 3.3)),
              distance,
            );
            orb.follow(x, y);
            if (distance === 0) orb.vanish();
          },
        });
      },
    },
  ],
};
