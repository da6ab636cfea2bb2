import { cos, sin } from '../../../../core/maths';
import { alternate, around, CENTRE, HALF_WIDTH } from '../../../content/pattern-kit';
import type { Stray } from '../../stray';
import { along, GILT, type Path, upTo } from '../waves/figures';
import { soulSpot } from '../waves/wave-kit';
import { GOLDEN_ANGLE, KNIFE } from './stray-kit';

const BIRD_COUNT = 21;
/** Each bird's place in the flock, which is a disc of radius 1. */
const FLOCK = upTo(BIRD_COUNT).map((index) =>
  around(CENTRE, index * GOLDEN_ANGLE, Math.sqrt(index / BIRD_COUNT)),
);
/** In units. */
const [HALF_LENGTH, HALF_BREADTH, SWOOP] = [2.1, 1.15, 0.85];

/** Flocks swoop through where the soul was, and fold over themselves as they go. */
export const murmuration: Stray = {
  id: 'murmuration',
  name: 'Murmuration',
  rumour: 'Something is roosting.',
  volleys: [
    {
      every: [1.8, 1.45],
      fire(wave, count) {
        const side = alternate(wave, count);
        const spot = soulSpot(wave);
        const speed = wave.by(3.4, 4);
        const bank = wave.random.pick([-1, 1]);
        for (const [index, bird] of FLOCK.entries()) {
          const path: Path = (seconds) => {
            const x = side * (HALF_WIDTH + 0.4 + HALF_LENGTH * (1 + bird.x) - speed * seconds);
            const past = x - spot.x;
            const fold = cos(past * 0.45 + bird.x * 0.6);
            return { x, y: spot.y + bank * SWOOP * sin(past * 0.6) + bird.y * HALF_BREADTH * fold };
          };
          wave.fire(along(path, { ...(index % 4 === 3 ? GILT : KNIFE), warning: 0.4, life: 4.6 }));
        }
      },
    },
  ],
};
