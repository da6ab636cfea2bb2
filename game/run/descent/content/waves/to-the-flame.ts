import { type Point, sin, TAU } from '../../../../core/maths';
import { alternate, around, circle, ORB } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import type { Member } from '../../formation';
import { BEAD, carry, GILT, type Path, rod } from './figures';
import { burst, ending, PAUSED, type Sequel, soulSpot } from './wave-kit';

const MOTH: readonly Member[] = [
  { x: 0, y: 0.17, ...GILT },
  { x: 0, y: -0.17, ...GILT },
  rod({ x: -0.14, y: 0 }, { x: 0.14, y: 0 }, 0.07),
];
const SPIRAL = { from: 4.4, radians: 1.3, seconds: 2.3 };

/** A lamp is lit, and moths wind in to it. Its sequel comes as they arrive. */
export function lamp(wave: Wave, at: Point, moths: number, way: number, sequel: Sequel): void {
  for (const angle of circle(moths, wave.random.between(0, TAU))) {
    const path: Path = (seconds) => {
      const share = seconds / SPIRAL.seconds;
      const bearing = angle + way * SPIRAL.radians * share;
      const flutter = 0.3 * sin(seconds * 16);
      return { ...around(at, bearing, SPIRAL.from * (1 - share)), turn: bearing + flutter };
    };
    carry(wave, path, MOTH, { life: SPIRAL.seconds, warning: 0.85 });
  }
  wave.fire(ending({ ...at, shape: ORB, radius: 0.45, warning: 0.85 }, SPIRAL.seconds, sequel));
}

/** A lamp is lit where the soul is. Moths spiral in to it, and go up in sparks. */
export const toTheFlame: Pattern = {
  id: 'to-the-flame',
  name: 'To the Flame',
  volleys: [
    {
      every: [1.95, 1.6],
      fire(wave, count) {
        const flare: Sequel = (wave, at) =>
          burst(wave, at, 9, wave.by(2.8, 3.4), { ...BEAD, ...PAUSED });
        lamp(wave, soulSpot(wave), 6, alternate(wave, count), flare);
      },
    },
  ],
};
