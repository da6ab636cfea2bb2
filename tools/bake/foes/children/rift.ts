import { fill, glow, linear, lit, stroke } from '../../kit/paint';
import { fogged, INK } from '../../kit/palette';
import { oval, star } from '../../kit/paths';
import { garment } from '../cloth';
import type { Figure } from '../costume';
import { crystal, moulded, PURE, stuff } from '../modelling';
import { tumbling } from '../streams';
import { weapon } from '../weapons';
import { jersey, mitts } from './dress';
import { childHead, fracture } from './face';
import { fringe, hair } from './hair';

const NEON = '#ff4fc8';
const QUIFF = stuff('#f048c0', '#701478');
const SPIKES = stuff('#9c2490', '#38104c');

/** A hole in the air, through which another sky shows. */
function tear(d: string, stars: string): void {
  lit(NEON, 12, () => stroke(d, NEON, 8));
  fill(d, linear(0, -130, 0, 10, '#080420', '#281878', '#18a0c8'));
  stroke(d, PURE, 2.4);
  fill(stars, PURE);
}

function zigzag(d: string): void {
  lit(NEON, 6, () => stroke(d, NEON, 5));
  stroke(d, PURE, 1.6);
}

export const RIFT: Figure = {
  colours: ['#301850', '#c02ca8'],
  head: childHead({
    iris: '#d850ff',
    brows: SPIKES.shade,
    gazes: ['level', 'level'],
    lip: [62, 66, 62, 50],
    mouth: 25,
    marks: () => fracture('M-52 32L-58 42L-48 44L-54 58', NEON),
  }),
  headgear: {
    behind() {
      tear(
        'M150 -132L158 -96L176 -84L168 -60L180 -40L156 -22L148 14L138 -26L120 -46L132 -66L124 -90L142 -100Z',
        star(150, -70, 8, 11) + star(160, -44, 4) + star(140, -46, 3) + star(148, -94, 3),
      );
      hair(
        [
          [-40, 10, -80, 20, -110, 10, -146, 14, 22],
          [-40, -20, -90, -10, -130, -20, -178, -38, 27],
          [-30, -50, -80, -50, -130, -62, -172, -98, 28],
          [-10, -70, -50, -80, -90, -92, -120, -134, 26],
          [20, -70, 0, -90, -20, -110, -44, -144, 26],
        ],
        SPIKES,
      );
      moulded(oval(0, -14, 96, 92), fogged(SPIKES, INK, 0.3), 14);
    },
    over() {
      fringe(
        [
          [-34, -98, -86, -92, -100, -40, -86, 22, 17],
          [-34, -98, -60, -84, -74, -60, -74, -30, 15],
        ],
        SPIKES,
      );
      fringe(
        [
          [-36, -98, 50, -146, 124, -70, 108, 30, 24],
          [-36, -98, 50, -120, 104, -40, 84, 66, 27],
          [-36, -98, 30, -100, 70, -30, 58, 52, 26],
          [-36, -98, 0, -84, 30, -40, 26, 24, 22],
          [-36, -98, -30, -76, -14, -56, -14, -28, 14],
        ],
        QUIFF,
      );
      crystal(-88, 44, 0.1, 15, '#60e8ff');
    },
  },
  cut: jersey({
    pattern: () => zigzag('M-30 4L30 -18L24 6L90 -14L84 10L170 -8'),
    trim({ cloth }) {
      const collar = 'M90 -70L104 -136L186 -156L168 -112L190 -100L140 -40Z';
      garment(collar, cloth);
      zigzag('M108 -132L180 -151L162 -110L182 -100L146 -56');
      crystal(218, -142, 0.4, 26, NEON);
      crystal(246, -124, 0.9, 16, NEON);
    },
  }),
  hands: mitts(stuff('#40205c'), '#701478', () => zigzag('M-26 -4L0 -14L-2 8L26 -4')),
  implement: weapon(
    () => {
      glow(0, 110, 70, NEON, 0.5);
      crystal(0, -30, Math.PI, 62, NEON);
      crystal(0, 104, 0, 92, NEON);
      crystal(52, 60, 0.3, 22, '#60e8ff');
      crystal(-52, 116, -0.3, 17, NEON);
      crystal(58, 14, 0.7, 13, NEON);
    },
    tumbling(5, (i) => crystal(0, 0, 0, 9, i % 2 ? NEON : '#60e8ff')),
  ),
};
