// The threads are cut, and the sky comes open behind the last scrap of ground. About x = 0.
import { handOf, LONELY } from '../../../renderer/modes/run/descent/result/ending-places';
import { at, fill, glow, haze, inside, linear, lit, radial, stroke, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { box, cubic, polar, random, range, tube } from '../kit/paths';
import { fadeMargins } from './margins';
import { rent } from './rent';
import {
  AMBER,
  BLAZE,
  backlit,
  cord,
  DUSK,
  HEART,
  inked,
  looseEnd,
  NIGHT,
  RUST,
  VOID,
  WHITE_HOT,
  WINE,
  wisp,
} from './rent-light';
import { shears } from './shears';

const CRAG =
  'M-268 556Q-230 560 -196 548Q-120 542 -40 552Q10 552 36 530Q56 518 76 536Q98 516 126 524Q170 526 196 556' +
  'C260 600 330 640 520 664S760 700 840 690V790H-840V720C-520 730 -330 700 -262 636L-278 640L-250 604L-272 602L-248 580Z';
/** From where the cloth is gathered to where it hangs, each with its width. */
// biome-ignore format: a fold to a row reads as a table
const FOLDS = [
  [[-230, 570, -200, 630, -300, 700, -520, 730], 16],
  [[-190, 584, -170, 640, -220, 700, -330, 760], 18],
  [[190, 552, 250, 620, 350, 670, 620, 700], 14],
  [[150, 552, 190, 620, 270, 690, 460, 740], 20],
  [[120, 552, 130, 620, 190, 690, 280, 770], 18],
  [[60, 548, 30, 610, -80, 640, -190, 610], 10],
  [[74, 550, 60, 640, -60, 690, -200, 660], 15],
  [[96, 552, 104, 630, 60, 700, -30, 770], 17],
] as const;

// biome-ignore format: it is one line
const UNDER_WORDS = [[-590, 700], [-540, 190], [290, 10]];

/** Her gown, fallen in a heap. */
function crag(): void {
  backlit([0, -2.6], () => {
    inked(CRAG, radial(-30, 520, 380, '#882440', '#2c1030', '#100824', VOID), 4);
    inside(CRAG, () => {
      haze(-90, 554, 230, AMBER, 1, 0.22);
      for (const [curve, width] of FOLDS) {
        const shifted = (by: number) =>
          curve.map((n, i) => n + (i % 2 ? by * 0.7 : by * Math.sign(60 - curve[6])));
        fill(wisp(shifted(width * 0.7), width), alpha(VOID, 0.8));
        fill(wisp(curve, width * 0.5), linear(0, 550, 0, 720, RUST, WINE, NIGHT));
        fill(
          wisp(shifted(-width * 0.3), 1.6),
          linear(0, 550, 0, 700, BLAZE, AMBER, alpha(DUSK, 0.6)),
        );
      }
      stroke('M-246 578Q-200 590 -120 592T40 560', AMBER, 1.6, [8, 6]);
      fill(
        `M${LONELY.x - 44} ${LONELY.y}h84l-6 70h-150Z`,
        linear(0, LONELY.y, 0, LONELY.y + 70, alpha(VOID, 0.7), alpha(VOID, 0)),
      );
    });
  });
}

/** The fighter is left holding an end that is tied to nothing. */
function lastThread(): void {
  const [x, y] = handOf(LONELY);
  cord([x, y, x - 12, y + 40, x - 20, y + 76, x + 30, y + 92], (t) => 3.6 * (1 - t ** 2));
  looseEnd([x, y, x - 6, y - 80, x + 120, y - 80, x + 58, y - 174], 3.8);
}

function embers(): void {
  const roll = random(21);
  for (const i of range(230)) {
    const angle = roll(0, 6.3);
    const [x, y] = polar(...HEART, roll(190, 420) + roll() ** 3 * 340, angle);
    if ((x < -290 && y < 210) || (x > 290 && y < 60)) continue;
    const size = 0.6 + roll() ** 4 * 2;
    at(x, y, angle - 0.5, size, () => {
      if (i % 16 === 0) stroke(cubic([0, 0, 6, -8, 8, 8, 16, 0]), alpha(BLAZE, 0.7), 0.6);
      else
        lit(AMBER, 6, () =>
          fill(
            tube([0, 0, 2, 0, 3, 0, 5, 0], (t) => Math.sin(t * 3)),
            i % 3 ? BLAZE : WHITE_HOT,
          ),
        );
    });
  }
}

export function looseEnds(): void {
  at(640, 0, 0, 1, () => {
    rent();
    glow(0, 700, 900, DUSK, 0.6, 0.2);
    lastThread();
    at(132, 326, 0.16, 1.04, shears);
    crag();
    for (const [x, y] of UNDER_WORDS) haze(x, y, 220, VOID, 0.9, 0.6);
    embers();
    wash(radial(...HEART, 900, alpha(INK, 0), alpha(INK, 0), alpha(INK, 0.5)));
    fill(box(-840, 640, 1680, 140), linear(0, 640, 0, 740, alpha(VOID, 0), VOID));
    fadeMargins();
  });
}
