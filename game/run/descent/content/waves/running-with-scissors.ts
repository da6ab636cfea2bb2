import { cos, TAU } from '../../../../core/maths';
import { isInsideArena } from '../../../arena';
import { alternate, around, fromSide, ORB, toward, UP } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import type { Member } from '../../formation';
import { along, carry, GILT, glide, type Path, rod } from './figures';
import { ending, type Sequel } from './wave-kit';

/** In radians: how far each blade opens, and how far the snip moves on in a second. */
const SNIP = { gape: 0.52, rate: 5 };

function half(way: number): Member[] {
  return [
    rod({ x: -0.5, y: 0 }, { x: 1.7, y: 0 }, 0.1),
    { x: -0.85, y: way * 0.15, shape: ORB, radius: 0.3 },
  ];
}

export function scissors(wave: Wave, course: Path, shared: Partial<Member>): void {
  for (const way of [1, -1]) {
    const path: Path = (seconds) => {
      const { x, y, turn = 0 } = course(seconds);
      return { x, y, turn: turn - (way * SNIP.gape * (1 + cos(seconds * SNIP.rate))) / 2 };
    };
    carry(wave, path, half(way), shared);
  }
  wave.fire(along(course, { ...shared, ...GILT }));
}

/** Scissors snip their way across at the soul, and the offcuts fly out to either side. */
export const runningWithScissors: Pattern = {
  id: 'running-with-scissors',
  name: 'Running with Scissors',
  volleys: [
    {
      every: [1.6, 1.25],
      fire(wave, count) {
        const gate = fromSide(alternate(wave, count), wave.random.spread(2.5));
        const [heading, speed] = [toward(gate, wave.soul), wave.by(3, 3.6)];
        const course = glide(around(gate, heading, -1.2), heading, speed);
        const life = 14 / speed;
        scissors(wave, course, { life });
        for (const snip of [0.5, 1.5, 2.5]) {
          const shed: Sequel = (wave, at) => {
            if (!isInsideArena(at)) return;
            for (const way of [UP, -UP])
              wave.fire({ ...at, heading: heading + way, speed: 2.8, warning: 0.12 });
          };
          const offcut = along(course, { ...GILT, x: 0.4, life });
          wave.fire(ending(offcut, (snip * TAU) / SNIP.rate, shed));
        }
      },
    },
  ],
};
