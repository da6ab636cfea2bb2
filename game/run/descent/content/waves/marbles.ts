import type { Point } from '../../../../core/maths';
import { CENTRE, fromSide, HALF_HEIGHT, ORB, toward } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import { distance, hoop, placed } from './figures';
import { apart } from './wave-kit';

const ROLL_SECONDS = 0.9;
const WARNING_SECONDS = 0.5;

/** A big marble is flicked from a wall, and is at `target` after `seconds`. It rolls on. */
export function flick(wave: Wave, target: Point, seconds: number, warning: number): void {
  const gate = fromSide(-Math.sign(target.x) || 1, wave.random.spread(HALF_HEIGHT - 0.5));
  const speed = distance(gate, target) / seconds;
  wave.fire({ ...gate, heading: toward(gate, target), speed, shape: ORB, radius: 0.36, warning });
}

/** Marbles are set out in a ring, and a big one is flicked into them. */
export const marbles: Pattern = {
  id: 'marbles',
  name: 'Marbles',
  volleys: [
    {
      every: [0.69, 0.55],
      fire(wave) {
        const heap = apart(wave, 2.7);
        flick(wave, heap, ROLL_SECONDS, WARNING_SECONDS);
        for (const marble of hoop(10, 0.55, toward(heap, wave.soul))) {
          const speed = wave.by(3, 3.7) * wave.random.between(0.7, 1.15);
          wave.fire({
            ...marble,
            ...placed(heap, marble),
            warning: WARNING_SECONDS,
            script(bullet) {
              if (!bullet.turns(ROLL_SECONDS)) return;
              bullet.fly(toward(CENTRE, marble), speed);
              bullet.coast();
            },
          });
        }
      },
    },
  ],
};
