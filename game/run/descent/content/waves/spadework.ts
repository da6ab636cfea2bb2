import { sin } from '../../../../core/maths';
import { fromEnd, HALF_HEIGHT, ORB, spaced, UP } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import type { Member } from '../../formation';
import { BEAD, carry, GILT, type Path, rod } from './figures';
import { apart, ending, lob, potshots, type Sequel } from './wave-kit';

/** Its edge is at its middle, and points to the right. */
const SPADE: readonly Member[] = [
  rod({ x: -0.75, y: 0 }, { x: -0.4, y: 0 }, 0.4),
  rod({ x: -3.2, y: 0 }, { x: -1.1, y: 0 }),
];
const DIG = { seconds: 1.6, height: 2.4 };
const CLODS = spaced(7, 1.1);

/** A spade comes up through the floor, and goes back. */
function dig(wave: Wave, x: number): void {
  const path: Path = (seconds) => ({
    x,
    y: -HALF_HEIGHT + DIG.height * sin((Math.PI * seconds) / DIG.seconds),
    turn: UP,
  });
  carry(wave, path, SPADE, { life: DIG.seconds });
}

/** A spade digs under the soul, and throws each spadeful over its shoulder. */
export const spadework: Pattern = {
  id: 'spadework',
  name: 'Spadework',
  volleys: [
    {
      every: [0.9, 0.74],
      fire(wave, count) {
        const x = count % 3 === 0 ? wave.soul.x : apart(wave, 3.5).x;
        const fling: Sequel = (wave, at) => {
          for (const [index, offset] of CLODS.entries()) {
            const target = { x: wave.soul.x + offset, y: wave.soul.y };
            const look = index % 2 === 0 ? { ...BEAD, radius: 0.2 } : GILT;
            wave.fire({ ...lob(at, target, 1.3 + (index % 2) * 0.45, 2.1), ...look, warning: 0.2 });
          }
        };
        dig(wave, x);
        const speed = DIG.height / (DIG.seconds / 2);
        const earth = { ...fromEnd(-1, x), shape: ORB, radius: 0.3, speed, warning: 0.6 };
        wave.fire(ending(earth, DIG.seconds / 2, fling));
      },
    },
    potshots([1.4, 1.1]),
  ],
};
