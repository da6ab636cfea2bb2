import { lerp, sin, TAU } from '../../../../core/maths';
import { alternate, HALF_HEIGHT, HALF_WIDTH, ORB } from '../../../content/pattern-kit';
import type { Stray } from '../../stray';
import { along, BEAD, GILT, type Path, upTo } from '../waves/figures';
import { apart } from '../waves/wave-kit';
import { inSteps } from './stray-kit';

const SEGMENTS = 13;
/** In units: from head to tail when it lies flat, and how far it gets with each loop. */
const [LENGTH, STRIDE] = [3.5, 2.3];

/** Loopers reach, hump their backs, and reach again. There is room under the hump, but not for long. */
export const inchworm: Stray = {
  id: 'inchworm',
  name: 'Inchworm',
  rumour: 'Something is inching up.',
  volleys: [
    {
      every: [1.3, 1.05],
      fire(wave, count) {
        const side = alternate(wave, count);
        const ground = count % 3 === 2 ? apart(wave, 2.5).y : wave.soul.y;
        const way = ground > HALF_HEIGHT / 2 ? -1 : 1;
        const loopSeconds = wave.by(0.95, 0.8);
        for (const index of upTo(SEGMENTS)) {
          const share = index / (SEGMENTS - 1);
          const path: Path = (seconds) => {
            const loops = seconds / loopSeconds;
            const head = STRIDE * inSteps(loops, 0.5);
            const tail = STRIDE * inSteps(loops + 0.5, 0.5) - LENGTH;
            const slack = (LENGTH - head + tail) / STRIDE;
            const hump = sin(share * Math.PI);
            const bulge = 0.22 * slack * sin(share * TAU * 2);
            return {
              x: side * (HALF_WIDTH + 0.2 - lerp(head, tail, share) + bulge),
              y: ground + way * slack * 1.5 * hump * hump,
            };
          };
          const look = index === 0 ? { shape: ORB, radius: 0.26 } : index % 2 === 0 ? BEAD : GILT;
          wave.fire(along(path, { ...look, warning: 0.4, life: loopSeconds * 6.2 }));
        }
      },
    },
  ],
};
