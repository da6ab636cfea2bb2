import { at, fill, linear, lit, stroke, wash } from '../../kit/paint';
import { alpha, BRASS, fogged, INK } from '../../kit/palette';
import { diamond, oval, range, star } from '../../kit/paths';
import { braid, garment } from '../cloth';
import type { Figure } from '../costume';
import { band, rivet, slab, upright } from '../materials';
import { moulded, PURE, stuff } from '../modelling';
import { tumbling } from '../streams';
import { weapon } from '../weapons';
import { jersey, mitts, streamer } from './dress';
import { childHead, fracture } from './face';
import { fringe, hair, paired } from './hair';

const ROSE = '#ff3d8b';
const SILVER = { ...stuff('#d8d0f4', '#5c4c9c'), rim: PURE };
const LACQUER = stuff('#b81c5c');
const BANDAGE = stuff('#d8cce0', '#68588c');

function wrapping(from: number, count: number): void {
  for (const i of range(count))
    stroke(`M${from + i * 13} -50l${i % 2 ? 16 : -8} 100`, alpha(BANDAGE.shade, 0.85), 2);
}

const sword = weapon(
  ({ cloth }) => {
    const steel = 'M-19 74H21Q28 140 14 204Q-16 180 -17 150Z';
    lit(ROSE, 14, () => fill(steel, ROSE));
    moulded(steel, stuff('#8078b0'), 4, () => {
      fill(`M4 70${'q-8 8 0 16'.repeat(8)}H30V70Z`, PURE);
      wash(linear(0, 90, 0, 200, alpha(ROSE, 0), alpha(ROSE, 0.6)));
      stroke('M-8 84V150', INK, 2.4);
    });
    upright(slab(-13, -88, 13, 70), cloth, 13, () => {
      for (const i of range(10)) fill(diamond(0, i * 16 - 80, 7, 6), ROSE);
    });
    band(-94, 11, 15, BRASS);
    band(74, 14, 18, BRASS);
    moulded(oval(0, 72, 42, 9), BRASS, 5);
    fill(star(20, 126, 20, 26), PURE);
  },
  tumbling(4, () => lit(ROSE, 5, () => fill(star(0, 0, 5, 11), PURE))),
);

export const BLADE: Figure = {
  colours: ['#2c2050', '#e82c78'],
  head: childHead({
    iris: ROSE,
    brows: SILVER.shade,
    gazes: ['stern', 'stern'],
    lip: [68, 53, 53, 68],
    mouth: 25,
    marks() {
      fill('M-78 34L-42 42L-76 41ZM-72 47L-44 50L-68 54Z', ROSE);
      fracture('M60 30L54 42L60 48L55 58', ROSE);
    },
  }),
  headgear: {
    behind({ lining }) {
      streamer([70, 20, 130, 10, 110, -70, 172, -78], 19, lining);
      hair(
        [
          [-62, -88, -110, -90, -120, -20, -166, -4, 18],
          [-62, -88, -120, -112, -140, -40, -190, -36, 22],
          [-62, -88, -96, -140, -150, -92, -192, -96, 19],
          [-62, -88, -100, -126, -146, -84, -184, -62, 17],
        ],
        SILVER,
      );
      moulded(oval(0, -14, 97, 94), fogged(SILVER, SILVER.shade, 0.7), 14);
    },
    over() {
      at(-72, -90, 0.6, 1, () => {
        moulded(slab(-14, -17, 10, 17, 6), LACQUER, 6);
        braid('M-2 -16V16', 3);
      });
      fringe(
        [
          ...paired([
            [10, -104, 90, -112, 108, -40, 92, 44, 19],
            [6, -104, 70, -104, 92, -50, 78, 4, 20],
          ]),
          [4, -106, 44, -96, 60, -60, 52, -20, 21],
          [0, -106, -44, -96, -58, -60, -48, -22, 21],
          [2, -108, 22, -90, 28, -60, 22, -26, 18],
          [2, -108, -16, -86, -18, -50, -2, -4, 20],
        ],
        SILVER,
      );
    },
  },
  cut: jersey({
    trim() {
      for (const i of [2, 1, 0]) {
        at(i * 7, i * 22, 0, 1, () => {
          garment('M128 -128Q190 -144 244 -118L250 -88Q190 -110 130 -98Z', LACQUER);
          braid('M131 -99Q190 -110 249 -89', 2.6);
          for (const x of [160, 192, 224]) rivet(x, -116 + Math.abs(x - 180) * 0.14, BRASS);
        });
      }
    },
    cuff(_dyes, l) {
      moulded(slab(l - 76, -36, l - 6, 38, 12), BANDAGE, 11, () => wrapping(l - 72, 6));
    },
  }),
  hands: mitts(BANDAGE, '#f8b0c0', () => wrapping(-70, 11)),
  implement: sword,
};
