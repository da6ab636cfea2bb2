import { at, both, fill, linear, stroke } from '../../kit/paint';
import { alpha, BRASS, fogged, INK } from '../../kit/palette';
import { box, diamond, oval, range, star } from '../../kit/paths';
import { garment } from '../cloth';
import type { Figure } from '../costume';
import { firebox, hoop, rivet, slab, stripes, turned } from '../materials';
import { cloud, crystal, moulded, PURE, stuff } from '../modelling';
import { tumbling } from '../streams';
import { LIP, tipped, vessel } from '../vessels';
import { jersey, mitts } from './dress';
import { childHead } from './face';
import { fringe, hair, paired } from './hair';

const CORAL = '#ff7088';
const CURLS = stuff('#8c3c5c', '#34122c');
const PAPER = stuff('#f0e8f8', '#8070b0');
const TIN = stuff('#2c98a4');

function plaster(x: number, y: number, angle: number): void {
  at(x, y, angle, 1, () => {
    moulded(slab(-18, -7, 18, 7, 6), stuff('#fff4e4', '#c08c90'), 2);
    fill(box(-6, -5, 12, 10), alpha(CORAL, 0.7));
  });
}

function newsprint(x: number, y: number, columns: number, rows: number): void {
  for (const i of range(columns * rows)) {
    const row = `M${x + (i % columns) * 38} ${y + Math.floor(i / columns) * 6}h31`;
    stroke(row, alpha(PAPER.shade, 0.6), 1.8, [5 + (i % 4) * 2, 3.4]);
  }
}

function paperHat(): void {
  moulded('M-84 -8L0 -74L84 -8Z', PAPER, 8, () => {
    fill('M0 -76L-6 0H-90Z', alpha(PAPER.shade, 0.3));
    newsprint(-72, -44, 4, 4);
  });
  moulded(diamond(0, -44, 11, 16), stuff(CORAL), 3);
  moulded('M-142 -44L0 -18L142 -44L98 14Q0 0 -98 14Z', PAPER, 8, () => {
    newsprint(-92, -14, 5, 3);
    both(() => fill('M142 -44L84 -32L98 14Z', alpha(PAPER.shade, 0.4)));
  });
}

const bucket = vessel(
  () =>
    tipped(() => {
      turned(`M-52 -42L${LIP - 24} -58V58L-52 42Z`, TIN, -58, 58, () => {
        stroke('M-36 -50V50M62 -60V60', PAPER.base, 6);
        moulded(star(30, -14, 26), BRASS, 4);
        fill(oval(48, 34, 9, 5) + oval(-10, -40, 7, 4), alpha('#68281c', 0.7));
      });
      hoop(LIP - 30, 10, 62, stuff(CORAL));
      firebox(oval(LIP - 20, 0, 9, 55), 0, 0, 60, false);
      for (const y of [-30, 26, -4]) crystal(LIP - 14, y, 1.5 + y / 60, 19, CORAL);
    }),
  tumbling(7, () => crystal(0, 0, 0, 12, CORAL)),
);

export const FALLEN_CHILD: Figure = {
  colours: ['#34204c', '#f0607c'],
  head: childHead({
    iris: '#ff4870',
    brows: CURLS.shade,
    gazes: ['sad', 'sad'],
    lip: [66, 50, 62, 64],
    mouth: 24,
    marks() {
      const wet = linear(0, 28, 0, 70, PURE, '#8fe0ff', alpha('#8fe0ff', 0.2));
      both(() => fill('M24 28Q44 36 64 26Q56 34 56 44Q58 58 50 68Q44 54 46 40Q40 34 24 28Z', wet));
      plaster(-62, 46, 0.5);
    },
  }),
  headgear: {
    behind() {
      hair(
        [
          [-80, 10, -120, 10, -150, 0, -180, -14, 15],
          [-80, 10, -120, -4, -160, -22, -192, -50, 18],
          [-80, 10, -116, -20, -156, -50, -190, -88, 19],
          [-80, 10, -104, -34, -136, -80, -176, -124, 19],
        ],
        PAPER,
      );
      moulded(cloud(0, -12, 102, 78, 16, 18), fogged(CURLS, INK, 0.25), 14);
    },
    over() {
      fringe(
        paired([
          [70, -60, 116, -30, 112, 30, 84, 44, 15],
          [66, -66, 104, -50, 104, -6, 78, 6, 16],
          [40, -80, 76, -70, 80, -40, 60, -28, 16],
          [14, -84, 44, -70, 44, -46, 26, -36, 15],
          [4, -84, 16, -66, 12, -44, -2, -26, 12],
        ]),
        CURLS,
      );
      at(8, -68, 0.1, [1, 0.88], paperHat);
    },
  },
  cut: jersey({
    pattern: () => stripes(alpha(CORAL, 0.3), -60, 280, 17),
    trim() {
      garment('M142 -124L180 -126L184 18H144Z', stuff('#a04064'), () =>
        stroke('M149 -124L151 18M174 -126L177 18', alpha(PURE, 0.6), 1.4, [4, 4]),
      );
      rivet(163, -70, BRASS, 11);
    },
  }),
  hands: mitts(stuff('#a04064'), '#f8b0c0', () => {
    plaster(4, -4, 0.6);
    plaster(4, -4, -0.7);
  }),
  implement: bucket,
};
