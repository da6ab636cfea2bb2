// A buttoned coat with broad lapels, and gauntlets of its lining's stuff.
import { at, fill, glow, haze, radial, stroke, wash } from '../../kit/paint';
import { alpha, BRASS, EMBER, fogged, INK } from '../../kit/palette';
import { oval, random, range } from '../../kit/paths';
import { garment } from '../cloth';
import type { Cut, Dyes } from '../costume';
import { glassware, hoop, rivet, slab, turned } from '../materials';
import { cuffOf, forearm, SHADE, shoulder, upperArm } from './sleeves';

const COLLAR = 'M70 -100L84 -144Q130 -142 168 -116L136 -92L100 -70Z';
const LAPEL = 'M92 -104Q116 -100 134 -84L178 -98Q164 -30 116 18H60Z';
const STAINS = ['#58a828', '#6c3cb0', '#58a828', '#58301c'];
const PHIALS = ['#78f040', '#ff4fa3', '#38c8ff'];

function stains(seed: number, spots: readonly (readonly number[])[]): void {
  const roll = random(seed);
  for (const [i, [x, y]] of spots.entries()) {
    const dye = STAINS[(i + seed) % STAINS.length];
    const blots = range(9).map((k) =>
      oval(x + roll(-2.6, 2.6) * k, y + roll(-2, 2) * k, 5.5 / (1 + k * 0.4)),
    );
    haze(x, y, 24, dye, 0.4);
    for (const blot of blots) fill(blot, alpha(dye, 0.6));
  }
}

function mantle({ cloth, lining }: Dyes): void {
  shoulder(cloth);
  for (const [i, brew] of PHIALS.entries()) {
    at(184 + i * 14, -54, 0.06 + i * 0.1, 1, () => {
      glassware(slab(-4, -30 + i * 3, 4, 20), { belly: [0, -8, 12], level: -18 + i * 3, brew });
    });
  }
  garment('M172 -54L226 -48L222 0H170Z', fogged(cloth, SHADE, 0.55));
  garment('M-10 -110H110L100 18H-10Z', lining);
  for (const d of [COLLAR, LAPEL]) {
    at(5, 7, 0, 1, () => fill(d, alpha(INK, 0.5)));
    garment(d, cloth, () => {
      stroke(d, alpha(cloth.shade, 0.7), 11);
      stroke(d, cloth.base, 8);
      // The head's shadow, which sets the pale skull off from the pale coat.
      wash(
        radial(
          0,
          -110,
          190,
          SHADE,
          SHADE,
          SHADE,
          alpha(SHADE, 0.8),
          alpha(SHADE, 0.3),
          alpha(SHADE, 0),
        ),
      );
      glow(136, -10, 64, EMBER, 0.7);
    });
  }
}

function foreSleeve({ cloth, lining }: Dyes, l: number): void {
  forearm(cloth, l, () =>
    stains(4, [
      [-14, -2],
      [66, 30],
    ]),
  );
  turned(cuffOf(l), lining, -50, 54, () => {
    stroke(`M${l - 62} -54Q${l - 76} 0 ${l - 62} 56`, INK, 2.4);
    stroke(`M${l - 58} -33Q${l - 44} -22 ${l - 28} -19`, alpha('#ffffff', 0.8), 2.6);
  });
  hoop(l - 24, 11, 32, BRASS);
  for (const y of [-14, 14]) rivet(l - 50, y, BRASS, 3.4);
}

export const COAT: Cut = { mantle, upperSleeve: ({ cloth }) => upperArm(cloth), foreSleeve };
