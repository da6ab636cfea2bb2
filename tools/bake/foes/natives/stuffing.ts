import { UPPER_ARM_LENGTH } from '../../../../renderer/modes/run/descent/stage/foe-looks';
import { at, fill, haze, linear, radial, stroke, wash } from '../../kit/paint';
import { alpha, fogged, INK, type Tone, tone } from '../../kit/palette';
import { oval, range, tube } from '../../kit/paths';
import { aperture, SHERBET } from '../../rigs/fire';
import { type Cut, type Figure, type Hands, type Head, HOLLOW } from '../costume';
import { over, withShadow } from '../hands';
import { firebox, hoop, turned } from '../materials';
import {
  cloud,
  moulded,
  nap,
  PURE,
  patch,
  sausage,
  seam,
  sparkle,
  stuff,
  tufted,
} from '../modelling';
import { tumbling } from '../streams';
import { LIP, tipped, vessel } from '../vessels';

const [MOSS, LIME, ZEST, WHITE_HOT] = SHERBET;
const PLUSH = tone('#b86c3c', '#38103c', '#ffc078', '#b8c848');
const DARK_PLUSH = { ...fogged(PLUSH, PLUSH.shade, 0.6), rim: PLUSH.rim };
const FELT = stuff('#f8dcb0', '#90405c');
const FLUFF = stuff('#fcf4f8', '#a080b8');
const TEAL = stuff('#1c8c98');
const THREAD = '#fff0d0';

const plush = (d: string, depth: number, detail?: () => void, material = PLUSH) =>
  moulded(d, material, depth, () => {
    nap(material, 280, 620);
    detail?.();
  });

const fluff = (x: number, y: number, rx: number, ry = rx) =>
  moulded(cloud(x, y, rx, ry, 8, rx * 0.6), FLUFF, rx * 0.4, () =>
    stroke(`M${x - rx / 2} ${y}q${rx / 4} ${-rx / 2} ${rx / 2} 0t${rx / 2} 0`, FLUFF.shade, 1.4),
  );

function button(x: number, y: number, r: number, colour: Tone): void {
  at(x, y, 0.3, r / 28, () => {
    moulded(oval(0, 0, 28), colour, 8);
    stroke(oval(0, 0, 20), colour.shade, 3);
    stroke('M-7 -7L7 7M7 -7L-7 7', INK, 8);
    stroke('M-7 -7L7 7M7 -7L-7 7', THREAD, 3.4);
  });
}

function glassEye(isFierce: boolean): void {
  haze(42, 8, 40, HOLLOW, 0.75);
  stroke(oval(41, 9, 18), INK, 5);
  fill(oval(41, 9, 18), radial(41, 9, 20, WHITE_HOT, ZEST, LIME, MOSS));
  const brow = isFierce ? [14, 4, 30, -6, 48, -14, 70, -16] : [16, -24, 30, -16, 48, -8, 68, 0];
  moulded(sausage(brow, 7, 5), fogged(PLUSH, PLUSH.shade, 0.5), 4);
}

const head: Head = {
  face(_dyes, isFierce) {
    plush(tufted(0, -8, 84, 74, 34, 5), 15, () => {
      seam([4, -84, -6, -60, 6, -30, 0, 20], 8, THREAD);
      patch(-52, -50, -0.4, 17, stuff('#b02c4c'));
      haze(-41, 12, 44, HOLLOW, 0.6);
      wash(
        linear(0, -90, 0, 70, alpha(PLUSH.shade, 0.55), alpha('#ffd090', 0.2), alpha(ZEST, 0.3)),
      );
    });
    glassEye(isFierce);
    button(-41, 9, 28, TEAL);
    stroke('M-41 9Q-70 40 -60 66T-70 88', THREAD, 2);
    for (const i of range(isFierce ? 6 : 0))
      moulded(`M${i * 13 - 39} 66h13l-6.5 ${i % 5 ? 17 : 23}Z`, FLUFF, 2);
    plush(
      'M0 20C34 20 54 44 48 62C40 78 12 74 0 62C-12 74 -40 78 -48 62C-54 44 -34 20 0 20Z',
      8,
      undefined,
      FELT,
    );
    moulded('M-19 30Q0 20 19 30Q14 48 0 50Q-14 48 -19 30Z', stuff('#38203c'), 5);
    stroke('M0 50V62', INK, 3.4);
    stroke('M0 29h9', alpha(PURE, 0.8), 3);
  },
  jaw() {
    plush(tufted(0, 68, 60, 40, 26, 4), 11);
    moulded(oval(0, 70, 44, 32), FELT, 6);
    aperture(SHERBET, oval(0, 62, 38, 29), [0, 88, 40], true);
    fluff(-14, 86, 9, 6);
    for (const x of [-26, 6, 22]) stroke(`M${x} 54l3 ${42 - Math.abs(x) * 0.3}`, INK, 3);
  },
  glint: sparkle(LIME),
};

function ears(): void {
  plush(tufted(-84, -76, 38, 38, 16, 5), 11);
  plush(oval(-84, -74, 22), 8, undefined, FELT);
  fluff(116, -104, 15);
  fluff(94, -86, 27, 24);
  fluff(154, -108, 7);
  plush('M44 -70Q44 -112 76 -116L74 -92L94 -90L96 -70L122 -68Q116 -36 78 -34Z', 10);
  plush(tufted(0, 14, 100, 62, 30, 8), 14, undefined, DARK_PLUSH);
}

const body: Cut = {
  mantle({ lining }) {
    plush(
      tufted(90, -30, 160, 96, 50, 5),
      22,
      () => {
        seam([190, -112, 170, -80, 168, -40, 180, 10], 8, THREAD);
        wash(linear(0, 0, 170, 0, HOLLOW, alpha(HOLLOW, 0)));
      },
      DARK_PLUSH,
    );
    fluff(200, -120, 20, 12);
    moulded('M0 -44Q70 -112 148 -112Q168 -66 150 -18Q70 -14 0 -34Z', lining, 13, () => {
      for (const i of range(12))
        fill(oval(70 + (i % 4) * 24, Math.floor(i / 4) * 28 - 96 + (i % 2) * 12, 4.4), FELT.base);
      fill('M20 -42Q80 -84 122 -78Q90 -50 20 -42Z', alpha(HOLLOW, 0.6));
    });
  },
  upperSleeve: () =>
    plush(
      sausage([34, 4, 90, 10, 160, 10, UPPER_ARM_LENGTH - 10, 6], 46),
      20,
      undefined,
      DARK_PLUSH,
    ),
  foreSleeve(_dyes, l) {
    plush(sausage([4, 8, l * 0.3, 10, l * 0.5, 4, l - 34, 0], 50, 42), 18, () => {
      seam([l - 22, -44, l - 12, -20, l - 12, 20, l - 22, 44], 6, THREAD);
      patch(14, 6, 0.3, 24, TEAL);
      wash(linear(0, 0, l - 20, 0, alpha(PLUSH.shade, 0.6), alpha(PLUSH.shade, 0.05)));
    });
    fluff(l - 60, -42, 14, 8);
  },
};

/** It lies along x, and ends in felt claws. */
function paw(length: number): void {
  for (const y of [-26, 0, 26]) {
    const x = length + 30 - Math.abs(y) * 0.4;
    moulded(
      tube([x, y, x + 14, y, x + 24, y + 4, x + 32, y + 14], (t) => 10 * (1 - t * t)),
      FELT,
      4,
    );
  }
  plush(sausage([0, 0, length * 0.3, -14, length * 0.7, -10, length, 0], 36, 47), 16, () => {
    for (const y of [-13, 14]) stroke(`M${length + 10} ${y}q20 -2 38 4`, INK, 3.4);
    seam([10, -20, length * 0.3, -30, length * 0.6, -28, length - 6, -18], 6, THREAD, 5);
  });
}

const hug: Hands['cupped'] = (_dyes, held) =>
  over(held, () => at(-96, 42, -0.75, 0.86, () => paw(56)));

const honeyPot = vessel(
  () =>
    tipped(() => {
      turned('M-50 -36C-30 -76 60 -76 78 -38V38C60 76 -30 76 -50 36Z', TEAL, -66, 66, () => {
        stroke('M44 -70Q56 0 44 70', FELT.base, 12);
        stroke('M44 -70Q56 0 44 70', '#b02c4c', 6, [0.01, 12]);
        stroke('M20 62l-4 -18l10 -8l-4 -14', INK, 2);
      });
      hoop(74, LIP - 86, 46, FELT);
      firebox(oval(LIP - 11, 0, 8, 38), 0, 0, 60, false);
      fluff(LIP - 8, -6, 12, 20);
    }),
  tumbling(6, (i) => (i % 2 ? fluff(0, 0, 7) : button(0, 0, 11, i % 4 ? TEAL : stuff('#e8485c')))),
);

export const STUFFING: Figure = {
  colours: [PLUSH.base, '#c8244c'],
  head,
  headgear: { behind: ears, over: () => fluff(8, -84, 15, 8) },
  cut: body,
  hands: {
    claw: () => withShadow(() => at(-6, 4, 0.3, 1, () => paw(120))),
    cupped: hug,
    gripping: hug,
  },
  implement: honeyPot,
};
