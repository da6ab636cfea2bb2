import { at, both, fill, inside, stroke } from '../../kit/paint';
import { alpha, BRASS, fogged, INK, type Tone } from '../../kit/palette';
import { arc, box, diamond, oval, range, star } from '../../kit/paths';
import type { Figure } from '../costume';
import { firebox, hoop, shadeOver, slab, turned } from '../materials';
import { moulded, PURE, stuff } from '../modelling';
import { tumbling } from '../streams';
import { LIP, tipped, vessel } from '../vessels';
import { jersey, mitts } from './dress';
import { childHead } from './face';
import { fringe, type Lock } from './hair';

const PINK = '#ff66ad';
const BLONDE = stuff('#ffcc48', '#b0502c');
const PLUM = stuff('#8c3490', '#30104c');
const IVORY = stuff('#fff4ec', '#b088a8');

const HALF_FRINGE: readonly Lock[] = [
  [0, -102, 90, -116, 112, -30, 84, 48, 18],
  [0, -102, 70, -104, 92, -56, 76, -8, 20],
  [0, -102, 40, -94, 60, -66, 50, -30, 20],
  [2, -104, 14, -84, 26, -60, 12, -30, 17],
];

/** Her left half is one colour and her right another. */
const halves = (draw: (colour: Tone, other: Tone) => void) =>
  both((side) => (side < 0 ? draw(BLONDE, PLUM) : draw(PLUM, BLONDE)));

/** It is pinned up with one of her knives. */
function bun(colour: Tone, other: Tone): void {
  at(104, -80, -0.34, 1, () => {
    moulded('M30 -9H62Q80 -8 92 -18Q86 10 30 9Z', IVORY, 4, () => stroke('M30 -6H66', PINK, 5));
    moulded(slab(38, -17, 46, 17), BRASS, 3);
    moulded(oval(0, 0, 39), colour, 13, () => {
      for (const i of range(4)) {
        stroke(arc(i * 2, -i, 33 - i * 8, i * 1.5, i * 1.5 + 4), alpha(colour.shade, 0.8), 2);
        stroke(arc(0, 0, 29 - i * 8, -2.2, -1.1), colour.rim, 2.4);
      }
    });
    at(-26, 22, -0.8, 1, () => moulded(slab(-7, -26, 7, 26, 6), other, 4));
  });
}

function lozenges(): void {
  for (const i of range(36))
    fill(diamond((i % 9) * 44 - 60, Math.floor(i / 9) * 56 - 100, 13, 20), BLONDE.base);
}

function die(pips: number): void {
  moulded(slab(-10, -10, 10, 10, 4), pips % 2 ? IVORY : BLONDE, 3);
  for (const i of range(pips)) {
    const place = (i - (pips - 1) / 2) * 5;
    fill(oval(place, place, 2.2), INK);
  }
}

const diceCup = vessel(
  () =>
    tipped(() => {
      const d = `M-54 -40Q20 -62 ${LIP - 20} -48V48Q20 62 -54 40Z`;
      turned(d, PLUM, -56, 56);
      inside(d, () => {
        fill(box(-60, -70, 180, 70), BLONDE.base);
        for (const x of [14, 52]) {
          fill(diamond(x, -26, 16, 12), PLUM.base);
          fill(diamond(x, 26, 16, 12), BLONDE.base);
        }
        shadeOver(-56, 56);
      });
      hoop(LIP - 28, 12, 53, stuff(PINK));
      firebox(oval(LIP - 15, 0, 8, 46), 0, 0, 60, false);
    }),
  tumbling(5, (i) => die((i % 3) + 1)),
);

export const SWAP_CHILD: Figure = {
  colours: ['#381c58', '#f0549c'],
  head: childHead({
    iris: PINK,
    brows: PLUM.shade,
    gazes: ['wide', 'wink'],
    lip: [50, 61, 61, 48],
    mouth: 31,
    marks() {
      fill(diamond(-60, 44, 6, 9), PLUM.base);
      fill(star(58, 36, 11), BLONDE.shade);
      fill(star(58, 35, 9), PURE);
    },
  }),
  headgear: {
    behind: () =>
      halves((colour, other) => {
        moulded('M0 -106C130 -110 116 40 70 70H0Z', fogged(colour, colour.shade, 0.6), 12);
        bun(colour, other);
      }),
    over: () => halves((colour) => fringe(HALF_FRINGE, colour)),
  },
  cut: jersey({
    pattern: lozenges,
    trim() {
      moulded(oval(196, -94, 56, 44), PLUM, 16, () => {
        for (const x of [-36, 0, 36])
          fill(`M${196 + x / 2} -140q${x - 16} 46 0 92q${x + 16} -46 0 -92Z`, BLONDE.base);
      });
    },
  }),
  hands: mitts(PLUM, BLONDE.base, () => {
    fill(box(-90, -60, 180, 58), BLONDE.base);
    moulded(diamond(6, -2, 20, 13), stuff(PINK), 4);
  }),
  implement: diceCup,
};
