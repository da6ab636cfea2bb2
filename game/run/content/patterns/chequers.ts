import type { Pattern } from '../../pattern';
import { anyGate, ORB, spaced, toward } from '../pattern-kit';

const CELL = 1.7;

/** The squares of a board go off in turn: now the black, now the white. */
export const chequers: Pattern = {
  id: 'chequers',
  name: 'Chequers',
  volleys: [
    {
      every: [1.35, 0.95],
      fire(wave, count) {
        for (const [column, x] of spaced(6, CELL).entries()) {
          for (const [row, y] of spaced(4, CELL).entries()) {
            if ((column + row + count) % 2 === 0)
              wave.fire({
                x,
                y,
                shape: ORB,
                radius: wave.by(1, 1.1),
                warning: wave.by(1, 0.7),
                life: 0.25,
              });
          }
        }
      },
    },
    {
      every: [1.1, 0.55],
      fire(wave, count) {
        const gate = anyGate(wave);
        const heading = count % 3 === 0 ? toward(gate, wave.soul) : gate.heading;
        wave.fire({ ...gate, heading, speed: 2.8 });
      },
    },
  ],
};
