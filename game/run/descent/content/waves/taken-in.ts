import { lerp, progress, smoothstep } from '../../../../core/maths';
import {
  alternate,
  around,
  CENTRE,
  fromEnd,
  fromSide,
  HALF_HEIGHT,
  HALF_WIDTH,
  spaced,
  UP,
} from '../../../content/pattern-kit';
import type { Pattern } from '../../../pattern';
import type { Member } from '../../formation';
import { carry, GILT, type Path, rod } from './figures';
import { pin } from './pincushion';

/** In seconds: until the tapes are tight, until they slacken, and until they are gone. */
const [TIGHT, SLACK, GONE] = [2.7, 3.3, 3.8];
const WAIST = 1.35;
const NOTCHES = spaced(13, 0.8);
const TAPE: readonly Member[] = [
  rod({ x: -HALF_WIDTH, y: 0 }, { x: HALF_WIDTH, y: 0 }, 0.08),
  ...NOTCHES.map((x) => ({ x, y: 0, ...GILT })),
];

/** Two tapes close to a narrow waist, and pins are run along it. Then the other way. */
export const takenIn: Pattern = {
  id: 'taken-in',
  name: 'Taken In',
  solo: true,
  volleys: [
    {
      every: [3.8, 3.8],
      fire(wave, count) {
        const isAcross = count % 2 === 0;
        const [turn, wall] = isAcross ? [0, HALF_HEIGHT] : [UP, HALF_WIDTH];
        const waist = wave.random.spread(1.1);
        for (const side of [1, -1]) {
          const path: Path = (seconds) => {
            const left = 1 - progress(seconds, 0, TIGHT);
            const closed = 1 - left * left - smoothstep(seconds, SLACK, GONE);
            const offset = lerp(side * (wall + 0.15), waist + side * WAIST, closed);
            return { ...around(CENTRE, turn + UP, offset), turn };
          };
          carry(wave, path, TAPE, { life: GONE });
        }
      },
    },
    {
      every: [0.55, 0.48],
      delay: 0.5,
      fire(wave, count) {
        const way = alternate(wave, count);
        const gate = count % 4 < 2 ? fromSide(way, wave.soul.y) : fromEnd(way, wave.soul.x);
        pin(wave, around(gate, gate.heading, -0.4), gate.heading, wave.by(4, 4.7), 0.4);
      },
    },
  ],
};
