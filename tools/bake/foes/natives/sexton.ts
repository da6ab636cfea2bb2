import { at, both, fill, linear, stroke, wash } from '../../kit/paint';
import { alpha, BRASS, FLAME, INK } from '../../kit/palette';
import { oval, range, TAU } from '../../kit/paths';
import { garment, spike } from '../cloth';
import { type Cut, type Headgear, HOLLOW } from '../costume';
import { cuffOf, forearm, shoulder, upperArm } from '../cuts/sleeves';
import { FACES } from '../faces';
import { band, firebox, IRON, rivet, slab, turned, upright, WOOD } from '../materials';
import { cloud, moulded, patch, sausage, seam, stuff } from '../modelling';
import { skeleton } from '../skeletons';
import { tumbling } from '../streams';
import { redHot, weapon } from '../weapons';

const LEATHER = stuff('#80502f', '#28142c');
const WHISKERS = stuff('#c8ccd8', '#505878');
const CLAY = stuff('#58382c');
const LEAF = stuff('#58c888');

function daisy(x: number, y: number, size: number): void {
  at(x, y, 0, size / 20, () => {
    for (const i of range(9))
      at(0, 0, (i * TAU) / 9, 1, () => moulded(oval(13, 0, 9, 4.6), stuff('#fffaf0'), 1.6));
    moulded(oval(0, 0, 7), stuff('#ffd35a'), 3);
  });
}

function corduroy(): void {
  for (const i of range(44)) stroke(`M${i * 7 - 50} -130q10 100 0 220`, alpha(INK, 0.22), 2);
}

const hat: Headgear = {
  behind: () =>
    both(() => {
      for (const i of [3, 2, 1, 0])
        spike(
          [60, i * 14 - 34, 96, i * 18 - 36, 112, i * 20 - 20, 142 - i * 9, i * 20 - 18],
          15,
          WHISKERS,
        );
    }),
  over() {
    fill('M-78 -46H78L80 -20Q0 -34 -80 -14Z', alpha(HOLLOW, 0.5));
    at(0, -50, -0.06, 1, () => {
      moulded(sausage([-66, -20, -84, -26, -98, -30, -110, -46], 3), LEAF, 2);
      moulded('M-78 0Q-82 -62 -34 -72L2 -62L36 -72Q80 -60 78 0Z', LEATHER, 16, () => {
        stroke('M2 -62Q-4 -48 2 -38', LEATHER.shade, 4);
        patch(44, -46, 0.2, 14, stuff('#3c6050'));
        moulded('M-84 -28Q0 -16 84 -28V4H-84Z', LEAF, 7);
      });
      const brim = 'M-176 44Q-140 -14 0 -12Q120 -18 176 12L140 20L130 8L118 22Q-50 -2 -176 44Z';
      moulded(brim, LEATHER, 8, () =>
        stroke('M-156 30Q-110 -4 0 -4Q100 -8 150 8', alpha(FLAME, 0.6), 1.6, [6, 5]),
      );
      daisy(-116, -48, 22);
    });
  },
};

const smock: Cut = {
  mantle({ cloth, lining }) {
    shoulder(cloth, corduroy);
    garment('M150 -124L186 -124L176 18H136Z', LEATHER);
    stroke(slab(146, -84, 186, -54), INK, 8);
    stroke(slab(146, -84, 186, -54), BRASS.base, 4);
    garment('M-10 -120L112 -130Q142 -104 128 -76Q80 -10 -10 10Z', lining, () => {
      for (const i of range(24))
        fill(
          oval((i % 6) * 24 + (i % 12 > 5 ? 12 : 0), Math.floor(i / 6) * 24 - 112, 4),
          '#f0d8c8',
        );
      wash(linear(20, 0, 130, 0, HOLLOW, alpha(HOLLOW, 0)));
    });
    moulded(cloud(216, -122, 22, 5, 7, 8), CLAY, 4);
    daisy(220, -140, 12);
  },
  upperSleeve: ({ cloth }) => upperArm(cloth, corduroy),
  foreSleeve({ cloth }, l) {
    forearm(cloth, l, corduroy);
    patch(4, 12, 0.3, 24, LEATHER);
    turned(cuffOf(l), LEATHER, -52, 56, () => {
      seam([l - 56, -46, l - 68, -20, l - 68, 20, l - 56, 50], 7, FLAME, 4);
      fill(cloud(l - 16, 34, 26, 16, 8), CLAY.base);
    });
  },
};

const spade = weapon(
  ({ steel }) => {
    upright(slab(-10, -80, 10, 100), WOOD, 10);
    turned(slab(-32, -88, 32, -70, 8), WOOD, -88, -70);
    moulded('M-46 92H46V146Q40 180 0 200Q-40 180 -46 146Z', steel, 11, () => {
      fill(cloud(-34, 150, 24, 30, 9) + cloud(40, 128, 10, 12, 6, 7), CLAY.base);
      redHot();
    });
    upright('M-13 66H13V116L0 142L-13 116Z', IRON, 13);
    band(62, 8, 15, BRASS);
    for (const y of [86, 108]) rivet(0, y, IRON);
  },
  tumbling(7, () => firebox(cloud(0, 0, 5, 4, 5, 4), 0, 2, 12, true)),
);

export const SEXTON = skeleton(FACES.sexton, [smock, '#3c6050', '#c02848', hat, spade]);
