import { type Point, sin, TAU } from '../../../../../core/maths';
import { alternate, around, circle, HALF_HEIGHT, ORB, UP } from '../../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../../pattern';
import type { Member } from '../../../formation';
import { carry, GILT, type Path, rod } from '../figures';
import { holeOf, weft } from '../moth-eaten';
import { pin, spit } from '../pincushion';
import { ending, type Sequel, soulSpot } from '../wave-kit';

const MOTH: readonly Member[] = [
  { x: 0, y: 0.17, ...GILT },
  { x: 0, y: -0.17, ...GILT },
  rod({ x: -0.14, y: 0 }, { x: 0.14, y: 0 }, 0.07),
];
const SPIRAL = { from: 4.4, radians: 1.3, seconds: 2.3 };

/** A lamp is lit, and moths wind in to it. Its sequel comes as they arrive. */
function lamp(wave: Wave, at: Point, moths: number, way: number, sequel: Sequel): void {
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

/** The moth eats the holes, and the dummy runs a pin up through every other one. */
export const darning: Pattern = {
  id: 'darning',
  name: 'Darning',
  solo: true,
  volleys: [
    {
      every: [0.63, 0.56],
      fire(wave, count) {
        const hole = holeOf(wave, count);
        weft(wave, hole, wave.by(1, 0.9), wave.by(2.2, 2.6));
        if (count % 2 === 1)
          pin(wave, { x: holeOf(wave, count - 1), y: -HALF_HEIGHT - 0.4 }, UP, 3.4, 0.6);
      },
    },
  ],
};

/** The lamp is a pincushion in disguise. The moths go in, and pins come out. */
export const falseLamp: Pattern = {
  id: 'false-lamp',
  name: 'False Lamp',
  volleys: [
    {
      every: [1.55, 1.3],
      fire(wave, count) {
        lamp(wave, soulSpot(wave), 6, alternate(wave, count), (wave, at) => spit(wave, at, 7));
      },
    },
  ],
};
