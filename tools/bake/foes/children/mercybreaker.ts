import { at, fill, glow, linear, lit, stroke, wash } from '../../kit/paint';
import { alpha, BRASS, fogged, GOLD, INK } from '../../kit/palette';
import { arc, diamond, oval, star } from '../../kit/paths';
import { braid, garment, spike } from '../cloth';
import type { Figure } from '../costume';
import { cuffOf } from '../cuts/sleeves';
import { band, slab, upright, WOOD } from '../materials';
import { moulded, PURE, stuff } from '../modelling';
import { tumbling } from '../streams';
import { weapon } from '../weapons';
import { jersey, mitts } from './dress';
import { childHead, fracture } from './face';
import { fringe, hair, paired } from './hair';

const CRIMSON = '#ff4466';
const WINE = stuff('#84244c', '#2c0c2c');
const GILT = stuff('#ffcc48', '#b05824');
const ERMINE = stuff('#f4ecf4', '#8c78a8');
/** The lengths of it that are left, as angles, and where its rays stand. */
const HALO = {
  arcs: [
    [-3.1, -2.5],
    [-2.4, -1.2],
    [-0.92, -0.04],
  ],
  rays: [-2.92, -2.62, -2.26, -1.9, -0.8, -0.5, -0.2],
};

function halo(): void {
  glow(0, -30, 160, GOLD, 0.35);
  for (const [i, angle] of HALO.rays.entries())
    at(0, 0, angle, 1, () => moulded(`M128 -12L${i % 2 ? 170 : 192} 0L128 12Z`, GILT, 6));
  for (const [from, to] of HALO.arcs) {
    const d = arc(0, 0, 128, from, to);
    stroke(d, INK, 17);
    lit(GOLD, 8, () => stroke(d, GILT.base, 11));
    stroke(d, PURE, 2.6);
  }
}

function ermine(d: string, spots: readonly (readonly number[])[]): void {
  moulded(d, ERMINE, 11, () => {
    for (const [x, y] of spots) fill(`M${x} ${y - 7}q7 10 0 15q-7 -5 0 -15Z`, INK);
  });
}

const cleaver = weapon(
  () => {
    upright(slab(-12, -84, 12, 90), WOOD, 12);
    band(-92, 13, 16, BRASS);
    moulded('M-16 70H80L82 104L62 116L82 126Q84 160 74 186L-16 178Z', GILT, 9, () => {
      fill('M62 66L64 104L46 116L64 128L58 190H100V66Z', '#fff8dc');
      stroke('M-6 70V180', GILT.shade, 3);
      stroke('M22 92V140M4 102H40M4 102l-5 18h10zM40 102l-5 18h10zM12 140h20', GILT.shade, 2.4);
      wash(linear(0, 130, 0, 190, alpha(CRIMSON, 0), alpha(CRIMSON, 0.55)));
    });
    fill(oval(8, 162, 6), INK);
    band(60, 14, 18, BRASS);
    fill(star(78, 78, 16, 20), PURE);
  },
  tumbling(4, () => lit(GOLD, 5, () => fill(star(0, 0, 5, 10), PURE))),
);

export const MERCYBREAKER: Figure = {
  colours: ['#30163c', '#d82850'],
  head: childHead({
    iris: '#ff3048',
    brows: WINE.shade,
    gazes: ['sharp', 'sharp'],
    lip: [66, 57, 57, 66],
    mouth: 23,
    marks() {
      moulded(diamond(0, -34, 7, 13), GILT, 3);
      fracture('M-44 32L-46 44L-40 50L-43 60M44 32L45 46', GOLD);
    },
  }),
  headgear: {
    behind() {
      halo();
      hair(paired([[20, -90, 110, -90, 90, 0, 164, 10, 26]]), fogged(WINE, INK, 0.3));
      moulded(oval(0, -10, 98, 96), fogged(WINE, INK, 0.4), 14);
    },
    over: () =>
      fringe(
        paired([
          [0, -100, 100, -124, 108, -20, 118, 76, 20],
          [0, -100, 84, -104, 98, -20, 88, 84, 19],
          [0, -100, 40, -84, 84, -50, 76, 30, 19],
          [0, -102, 10, -66, 44, -44, 68, -14, 15],
        ]),
        WINE,
      ),
  },
  cut: jersey({
    trim() {
      for (const x of [176, 208, 236])
        spike([x, -110, x + 3, -126, x + 8, -140, x + 18, x * 0.4 - 236], 11, GILT);
      ermine('M100 -120Q190 -146 246 -112Q262 -84 252 -58Q180 -80 110 -40Z', [
        [156, -104],
        [186, -88],
        [204, -114],
        [232, -90],
      ]);
      braid('M120 -44Q180 -80 252 -58', 4);
    },
    cuff({ lining }, l) {
      garment(cuffOf(l), lining);
      braid(cuffOf(l), 3.4);
      ermine(
        slab(l - 84, -52, l - 56, 58, 13),
        [-30, 0, 30].map((y) => [l - 70, y]),
      );
    },
  }),
  hands: mitts(stuff('#3c1840'), '#c01838', () => moulded(diamond(6, -2, 22, 12), GILT, 4)),
  implement: cleaver,
};
