import { smoothstep } from '../../../../../core/maths';
import { alternate, around, ORB, toward, UP } from '../../../../content/pattern-kit';
import type { Pattern } from '../../../../pattern';
import { along, BEAD, GILT, lay, type Path } from '../figures';
import { dithering } from '../my-left';
import { SWORD } from '../sword-cabinet';
import { apart, burst, ending, keptIn, potshots, type Sequel } from '../wave-kit';

/** In seconds into a sword's life. */
const [SWAP_BEGINS, GONE] = [0.35, 1.2];

/** The sword goes in where it was marked, and then the child has it the other way round. */
export const otherWayRound: Pattern = {
  id: 'other-way-round',
  name: 'Other Way Round',
  volleys: [
    {
      every: [1, 0.88],
      fire(wave, count) {
        const turn = wave.angle + count * 2.2;
        const middle = around(wave.soul, turn, -1);
        const swap: Sequel = (wave) =>
          lay(wave, { ...middle, turn: turn + UP }, SWORD, { warning: 0.65, life: GONE / 2 });
        lay(wave, { ...middle, turn }, SWORD, { warning: 0.7, life: GONE });
        wave.fire(ending({ ...middle, ...GILT, warning: 0.7 }, SWAP_BEGINS, swap));
      },
    },
    potshots([1, 0.85], BEAD),
  ],
};

const SHUFFLE = { seconds: 1.8, reach: 2.3 };

/** Two cups change places round the soul, and a hand of cards is dealt from one. They dither. */
export const findTheLady: Pattern = {
  id: 'find-the-lady',
  name: 'Find the Lady',
  volleys: [
    {
      every: [1.8, 1.5],
      fire(wave, count) {
        const [middle, way] = [keptIn(wave.soul, 1), alternate(wave, count)];
        const first = toward(middle, apart(wave, SHUFFLE.reach));
        const path: Path = (seconds) => ({
          ...middle,
          turn: first + way * Math.PI * smoothstep(seconds, 0, SHUFFLE.seconds),
        });
        const cup = { y: 0, shape: ORB, radius: 0.42, life: SHUFFLE.seconds };
        const deal: Sequel = (wave, at) => {
          const speed = wave.by(2.8, 3.4);
          burst(wave, at, 8, speed, { warning: 0.3, script: dithering(way, 0.45, speed) });
        };
        wave.fire(along(path, { ...cup, x: SHUFFLE.reach }));
        wave.fire(along(path, { ...cup, ...GILT, x: -SHUFFLE.reach - 0.6 }));
        wave.fire(ending(along(path, { ...cup, x: -SHUFFLE.reach }), cup.life, deal));
      },
    },
    potshots([1.8, 1.5], BEAD),
  ],
};
