import { alternate, fromEnd, HALF_HEIGHT, upright } from '../../../content/pattern-kit';
import type { Pattern } from '../../../pattern';

const POST_UNITS = 0.9;

/** Low posts come from each side in turn, and a knife drops on wherever the soul has landed. */
export const leapfrog: Pattern = {
  id: 'leapfrog',
  name: 'Leapfrog',
  shift: 'weight',
  volleys: [
    {
      every: [1.35, 1.1],
      fire(wave, count) {
        const [foot, top] = [-HALF_HEIGHT - 0.2, POST_UNITS - HALF_HEIGHT];
        wave.fire(upright(alternate(wave, count), foot, top, wave.by(4.4, 5.4)));
      },
    },
    {
      every: [1.35, 1.1],
      delay: 0.7,
      fire(wave) {
        wave.fire({ ...fromEnd(1, wave.soul.x), speed: wave.by(5, 6.4) });
      },
    },
  ],
};
