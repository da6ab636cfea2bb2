// The Minder, who leans over the whole park. The bridge of her nose is the origin.

import { LIMB_LENGTH } from '../../../../renderer/modes/run/descent/minder/parts';
import { casting, relit, strung } from '../../events/modelling';
import { at, erased, haze, linear, solid, wash } from '../../kit/paint';
import { alpha, fogged, INK, tone } from '../../kit/palette';
import { polar, range, type Spot, TAU, tube } from '../../kit/paths';
import { sculpt } from '../../kit/sculpt';
import { hand as chinaHand, DIM_LINEN, sprigs } from '../../minder/body';
import { CHINA, LACQUER, TAFFETA as SHOT_SILK } from '../../minder/glazes';
import { DRESS, RIBBON } from '../../minder/materials';
import { minderHead } from '../../minder/minder-still';
import { elbow, forearm, puff, upperArm, wrist } from '../../minder/sleeves';
import { type Arm, cloth, headingOf, wristHeading } from '../costume';
import { DUSK, NIGHT } from './toys';

const TAFFETA = tone('#182c40', DRESS.shade, '#f06858', '#2c4c64');
const APRON = fogged(DIM_LINEN, NIGHT, 0.45);
const LACE = tone('#d8a0a0', '#70345c', '#ffe0c8', '#ff8a6c');
const LEAN = -0.2;

const REACHING: Arm = [
  [-190, 112],
  [-292, -62],
  [-466, -116],
];
const RESTING: Arm = [
  [190, 70],
  [300, 190],
  [140, 164],
];

const STRAPS = [
  [-132, 70, -156, 120, -130, 180, -84, 236],
  [150, 70, 176, 120, 160, 180, 130, 236],
];

// biome-ignore format: a finger to a line, from the little one to the thumb.
const GRASPING = [
  [[25, 55], [42, 84], [42, 110], [30, 130]],
  [[9, 63], [18, 102], [10, 134], [-8, 154]],
  [[-8, 64], [-12, 106], [-26, 138], [-48, 154]],
  [[-25, 58], [-42, 94], [-62, 116], [-84, 124]],
  [[-20, 26], [-52, 34], [-76, 46], [-94, 64]],
] as const;

const print = () => sprigs(-480, -170, 30, 28);

/** About the wrist, with the fingers toward +x and the thumb toward +y. */
function wholeHand(): void {
  wrist();
  at(0, 0, -Math.PI / 2, 1, () => chinaHand(GRASPING));
}

function body(): void {
  cloth(
    'M-110 220C-200 270 -270 370 -290 480H290V260L170 210Z',
    TAFFETA,
    range(4).map((i) => [
      -100 + i * 14,
      240,
      -170 + i * 30,
      300,
      -220 + i * 40,
      380,
      -250 + i * 48,
      480,
    ]),
    print,
  );
  cloth(
    'M-84 110H140L124 236C170 300 200 400 210 480H-160C-150 380 -110 290 -60 240Z',
    APRON,
    [-1, -0.5, 0.6, 1].map((x) => [
      30 + x * 70,
      250,
      30 + x * 110,
      310,
      30 + x * 140,
      400,
      30 + x * 160,
      480,
    ]),
  );
  cloth('M-98 222Q30 246 160 216L160 244Q30 276 -104 250Z', RIBBON, []);
}

/** The yoke of her dress, which both sleeves are sewn to, and the straps of her apron. */
function shoulders(): void {
  const yoke =
    'M-172 84Q-90 60 0 60T196 76C190 150 170 200 156 240H-104C-130 210 -170 180 -172 84Z';
  sculpt(yoke, SHOT_SILK, 30, { paint: print });
  for (const strap of STRAPS) {
    strung(strap, 9, (x, y, heading, t) =>
      at(x, y, heading + (Math.sign(-x) * TAU) / 4, 1 - t * 0.5, () =>
        solid('M0 -10L20 -13C36 -13 36 13 20 13L0 10Z', LACE, 6, { ink: 3 }),
      ),
    );
    solid(
      tube(strap, () => 7),
      LACE,
      5,
      { ink: 3 },
    );
  }
}

function collar(): void {
  for (const i of range(13).sort((a, b) => Math.abs(b - 6) - Math.abs(a - 6))) {
    const turn = i * 0.2 + 0.37 + LEAN / 2;
    const [x, y] = polar(14, 0, 100, turn);
    at(x * 0.6 + 12, y * 0.4 + 96, turn, 0.74, () =>
      solid('M0 -12L58 -19Q84 0 58 19L0 12Z', LACE, 6, { ink: 3.6 }),
    );
  }
  sculpt('M-30 80H66V132Q26 166 -24 144Z', CHINA, 16, {
    paint: () => haze(16, 110, 80, DUSK, 0.9),
  });
  sculpt('M-28 138Q26 160 68 126L72 138Q28 176 -30 150Z', LACQUER, 5, { ink: 3 });
}

function limb(from: Spot, to: Spot, draw: () => void): void {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  at(...from, headingOf(from, to), [length / LIMB_LENGTH, 1], draw);
}

function sleeve([shoulder, bend]: Arm): void {
  limb(shoulder, bend, upperArm);
  casting(8, () => at(...shoulder, headingOf(shoulder, bend), 1.12, puff));
}

function china([, bend, end]: Arm): void {
  at(...bend, 0, 1, elbow);
  limb(bend, end, forearm);
}

export function loft(): void {
  relit(
    () => {
      body();
      sleeve(RESTING);
      sleeve(REACHING);
      china(REACHING);
      casting(8, shoulders);
      casting(6, collar);
    },
    () => {
      haze(20, 70, 170, NIGHT, 0.7);
      haze(-370, -40, 170, '#ff6b3c', 0.4);
      wash(linear(0, 170, 0, 420, alpha(NIGHT, 0), alpha('#1c0518', 0.94)));
    },
  );
  erased(() => wash(linear(0, 400, 0, 478, alpha(INK, 0), INK)));
}

export const head = () => casting(14, () => at(0, 10, LEAN, 1, minderHead));

/** About its wrist. It hangs over the landings. */
export const hand = () => at(0, 0, wristHeading(REACHING) - 0.5, [1, -1], wholeHand);

/** The one that lies on the roof of the doll's house. */
export function restingArm(): void {
  const whole = () => {
    china(RESTING);
    at(...RESTING[2], wristHeading(RESTING) - 0.42, [0.8, -0.8], wholeHand);
  };
  casting(8, () => relit(whole, () => wash(alpha(DUSK, 0.2))));
}
