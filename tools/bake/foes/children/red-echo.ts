import { at, both, fill, lit, stroke } from '../../kit/paint';
import { alpha, BRASS, fogged, INK } from '../../kit/palette';
import { arc, oval, range } from '../../kit/paths';
import { garment } from '../cloth';
import type { Figure } from '../costume';
import { firebox, hoop, slab, stripes, turned } from '../materials';
import { moulded, PURE, stuff } from '../modelling';
import { FALL } from '../streams';
import { LIP, tipped, vessel } from '../vessels';
import { jersey, mitts } from './dress';
import { childHead, fracture } from './face';
import { fringe, hair, paired } from './hair';

const RED = '#ff3b4e';
const SCARLET = stuff('#e82038', '#580c34');
const BAKELITE = stuff('#2c2444', '#0c0818');
const ENAMEL = stuff('#f4e8e8', '#80608c');

function ring(d: string, width = 3.4): void {
  lit(RED, 6, () => stroke(d, RED, width));
  stroke(d, PURE, width * 0.36);
}

function speaker(x: number, y: number, r: number): void {
  moulded(oval(x, y, r), BAKELITE, r * 0.3);
  ring(oval(x, y, r * 0.68));
  moulded(oval(x, y, r * 0.3), ENAMEL, 3);
}

function headphones(): void {
  const bow = 'M-98 0C-112 -134 112 -134 98 0';
  stroke(bow, INK, 19);
  stroke(bow, BAKELITE.base, 13);
  at(0, -3, 0, 1, () => stroke(bow, alpha(BAKELITE.rim, 0.7), 2));
  both(() => {
    moulded(slab(78, -26, 100, 52, 11), BAKELITE, 7);
    at(106, 13, 0, [0.56, 1], () => speaker(0, 0, 38));
  });
}

const megaphone = vessel(
  () =>
    tipped(() => {
      hoop(-66, 26, 26, BAKELITE);
      turned(`M-44 -26Q40 -30 ${LIP - 26} -62V62Q40 30 -44 26Z`, ENAMEL, -56, 56, () =>
        stripes(alpha(SCARLET.base, 0.85), -8, 90, 22),
      );
      hoop(LIP - 30, 9, 66, BRASS);
      firebox(oval(LIP - 20, 0, 11, 59), 0, 0, 60, false);
      ring(oval(LIP - 18, 0, 5, 30));
    }),
  () => {
    for (const i of range(6)) ring(arc(0, (i * FALL) / 6 - 14, 24 - i * 2, 0.7, 2.44), 4.4);
  },
);

export const RED_ECHO: Figure = {
  colours: ['#281634', '#b81834'],
  head: childHead({
    iris: RED,
    brows: SCARLET.shade,
    gazes: ['fury', 'fury'],
    lip: [54, 53, 53, 54],
    mouth: 29,
    marks: () => both(() => fracture(arc(74, 40, 12, 2.4, 3.6) + arc(74, 40, 21, 2.5, 3.5), RED)),
  }),
  headgear: {
    behind() {
      hair(
        paired([
          [72, -84, 130, -100, 120, -20, 140, 24, 19],
          [72, -84, 130, -160, 196, -90, 168, 20, 21],
          [72, -84, 140, -140, 150, -50, 190, -14, 19],
        ]),
        SCARLET,
      );
      moulded(oval(0, -14, 96, 92), fogged(SCARLET, INK, 0.45), 14);
    },
    over() {
      fringe(
        [
          ...paired([
            [6, -102, 80, -110, 96, -40, 76, 40, 17],
            [4, -104, 60, -100, 76, -60, 66, -22, 20],
            [2, -104, 34, -92, 46, -60, 38, -24, 20],
          ]),
          [0, -106, 2, -80, 2, -50, 0, -14, 22],
        ],
        SCARLET,
      );
      headphones();
      fill(oval(0, -100, 5, 3), RED);
    },
  },
  cut: jersey({
    pattern: () => stroke('M-50 -16H280M-50 -2H280', alpha(RED, 0.8), 6),
    trim({ lining }) {
      garment('M140 -116Q200 -140 250 -106Q262 -70 246 -40H140Z', lining);
      speaker(198, -88, 38);
    },
  }),
  hands: mitts(BAKELITE, RED, () => ring(oval(4, -2, 17) + oval(4, -2, 6))),
  implement: megaphone,
};
