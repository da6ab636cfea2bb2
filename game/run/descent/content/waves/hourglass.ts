import { clamp, smoothstep } from '../../../../core/maths';
import { HALF_HEIGHT, spaced } from '../../../content/pattern-kit';
import type { Pattern } from '../../../pattern';
import { along, BEAD, GILT, type Path, upTo } from './figures';
import { apart } from './wave-kit';

const ROWS = 4;
const GRAIN_GAP = { across: 1.15, up: 0.42 };
/** In seconds: from one grain to the next, and until the glass is turned. */
const [POUR, TURNED] = [0.06, 2.1];

/** From the foot of the heap up. */
const HEAP = upTo(ROWS).flatMap((row) =>
  spaced(ROWS - row, GRAIN_GAP.across).map((x) => ({ x, y: 0.2 + row * GRAIN_GAP.up })),
);

/** Sand pours on the soul, and heaps up. Then the glass is turned, and the whole heap falls back. */
export const hourglass: Pattern = {
  id: 'hourglass',
  name: 'Hourglass',
  volleys: [
    {
      every: [0.74, 0.59],
      fire(wave, count) {
        const end = count % 2 === 0 ? 1 : -1;
        const { x } = count % 3 === 2 ? apart(wave, 3) : wave.soul;
        const [pouring, returning] = [wave.by(4.8, 5.6), wave.by(2.2, 2.9)];
        for (const [index, place] of HEAP.entries()) {
          const depth = HALF_HEIGHT * 2 - place.y;
          const path: Path = (seconds) => {
            const fallen = clamp((seconds - index * POUR) * pouring - 0.2, -0.2, depth);
            const risen = Math.max(0, seconds - TURNED) * returning;
            return {
              x: x + place.x * smoothstep(fallen, depth - 1.6, depth),
              y: end * (HALF_HEIGHT - fallen + risen),
            };
          };
          wave.fire(along(path, { ...(index % 3 === 0 ? GILT : BEAD), warning: 0.45 }));
        }
      },
    },
  ],
};
