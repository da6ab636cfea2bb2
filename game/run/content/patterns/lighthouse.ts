import type { Pattern } from '../../pattern';
import { beam, CENTRE, circle, ORB } from '../pattern-kit';

/** A beam turns about the centre. Walk round with it, through the sparks that the lamp throws. */
export const lighthouse: Pattern = {
  id: 'lighthouse',
  name: 'Lighthouse',
  volleys: [
    {
      fire(wave) {
        const { angle } = wave;
        const spin = wave.flip * wave.by(0.3, 0.42);
        wave.fire(
          beam(CENTRE, angle, {
            radius: 0.2,
            warning: 1,
            life: 20,
            script: (bullet) => bullet.face(angle + spin * bullet.seconds),
          }),
        );
      },
    },
    {
      every: [1.3, 1],
      delay: 0.6,
      fire(wave, count) {
        for (const heading of circle(wave.by(6, 8), count * 0.9))
          wave.fire({ ...CENTRE, shape: ORB, heading, speed: 2.2 });
      },
    },
  ],
};
