// What all the children wear: a long scarf, a jersey and fingerless gloves.
import { at, fill, radial, stroke, wash } from '../../kit/paint';
import { alpha, fogged, INK, type Tone } from '../../kit/palette';
import { along, type Curve, range, tube } from '../../kit/paths';
import { garment } from '../cloth';
import { type Cut, type Drawing, type Dyes, HOLLOW } from '../costume';
import { forearm, shoulder, upperArm } from '../cuts/sleeves';
import { slab } from '../materials';
import { moulded, PURE, sausage } from '../modelling';
import { creased, softHands } from '../soft-hands';
import { SKIN } from './face';

const COILS: readonly Curve[] = [
  [-20, -14, 50, -10, 116, -30, 136, -66],
  [-20, -40, 40, -36, 98, -56, 112, -96],
];

function knit(curve: Curve, width: number, wool: Tone): void {
  for (const i of range(26)) {
    at(...along(curve, i / 25), 1, () => {
      for (const y of [-0.6, 0, 0.6])
        stroke(`M-2 ${y * width - 4}l5 4l-5 4`, alpha(wool.shade, 0.4), 1.4);
    });
  }
}

/** A scarf's loose end, on the wind. */
export function streamer(curve: Curve, width: number, wool: Tone): void {
  at(...along(curve, 1), 1, () => {
    for (const i of range(5)) {
      const y = (i - 2) * width * 0.42;
      moulded(sausage([-4, y, 4, y, 8, y * 1.3 - 2, 15, y * 1.3 + 2], 3, 2), wool, 2);
    }
  });
  const d = tube(curve, (t) => width * (0.86 + Math.cos(t * 11) * 0.14));
  moulded(d, wool, width * 0.5, () => {
    for (const t of [0.78, 0.9])
      fill(
        tube(curve, () => width, t, t + 0.05),
        wool.rim,
      );
    knit(curve, width, wool);
  });
}

function ribbedCuff(l: number, wool: Tone): void {
  moulded(slab(l - 46, -38, l - 6, 40, 13), wool, 10, () => {
    for (const i of range(8)) stroke(`M${l - 46} ${i * 10 - 34}h40`, alpha(wool.shade, 0.6), 2);
  });
}

interface Jersey {
  /** Woven into the body and the sleeves. */
  readonly pattern?: Drawing;
  /** On the shoulder, under the scarf. */
  readonly trim: Drawing;
  cuff?(dyes: Dyes, length: number): void;
}

export const jersey = ({ pattern, trim, cuff }: Jersey): Cut => ({
  mantle(dyes) {
    shoulder(dyes.cloth, () => pattern?.(dyes));
    trim(dyes);
    garment('M-10 -120H90V18H-10Z', fogged(dyes.lining, INK, 0.6));
    for (const coil of COILS) {
      moulded(sausage(coil, 24, 22), dyes.lining, 13, () => {
        knit(coil, 22, dyes.lining);
        wash(radial(0, -90, 140, HOLLOW, HOLLOW, alpha(HOLLOW, 0.55), alpha(HOLLOW, 0)));
      });
    }
  },
  upperSleeve: (dyes) => upperArm(dyes.cloth, () => pattern?.(dyes)),
  foreSleeve(dyes, l) {
    forearm(dyes.cloth, l, () => pattern?.(dyes));
    if (cuff) cuff(dyes, l);
    else ribbedCuff(l, dyes.lining);
  },
});

function nail(varnish: string): void {
  const d = 'M-5 -7H5Q13 0 5 7H-5Q-9 0 -5 -7Z';
  stroke(d, alpha(INK, 0.7), 2);
  fill(d, varnish);
  stroke('M-2 -3.4h6', alpha(PURE, 0.8), 1.6);
}

export const mitts = (glove: Tone, varnish: string, mark: () => void) =>
  softHands({
    fingers: SKIN,
    back: glove,
    girth: [18, 15],
    finger: creased(SKIN),
    tip: () => nail(varnish),
    mark,
  });
