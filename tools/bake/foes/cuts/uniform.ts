// A frogged tunic, with a stiff collar and epaulettes.
import { at, solid } from '../../kit/paint';
import { BRASS, fogged, INK } from '../../kit/palette';
import { oval, range, star } from '../../kit/paths';
import { braid, garment, spike } from '../cloth';
import type { Cut } from '../costume';
import { rivet, turned } from '../materials';
import { cuffOf, forearm, shoulder, upperArm } from './sleeves';

const BOARD = 'M-52 6C-40 -26 40 -30 50 10Q0 0 -52 6Z';

export const UNIFORM: Cut = {
  mantle({ cloth, lining }) {
    const collar = 'M40 -60L60 -150L124 -140L116 -84Z';
    shoulder(cloth);
    garment('M-10 -100H150Q170 -50 140 18H-10Z', lining);
    for (const i of range(3)) {
      braid(`M40 ${i * 20 - 66}L142 ${i * 22 - 76}`, 5);
      solid(oval(144, i * 22 - 76, 6), BRASS, 2);
    }
    garment(collar, lining);
    braid(collar, 3);
    at(208, -118, 0.16, 1, () => {
      for (const i of range(11).reverse()) {
        const x = i * 9 - 44;
        spike(
          [x, 0, x + i, 14, x + i, 26, x + i * 0.4, 30 + i * 2.6],
          6.5,
          fogged(BRASS, INK, 0.25),
        );
      }
      turned(BOARD, BRASS, -20, 10);
      solid(star(2, -6, 11, 9), lining, 1, { ink: 2 });
    });
  },
  upperSleeve: ({ cloth }) => upperArm(cloth),
  foreSleeve({ cloth, lining }, l) {
    forearm(cloth, l);
    garment(cuffOf(l), lining);
    braid(cuffOf(l), 3.4);
    for (const y of [-22, 0, 22]) rivet(l - 52, y, BRASS, 5);
  },
};
