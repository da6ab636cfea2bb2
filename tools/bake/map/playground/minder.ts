// The Minder, who leans over the whole park. The bridge of her nose is the origin.
import { casting, relit } from '../../events/modelling';
import { at, erased, haze, linear, solid, wash } from '../../kit/paint';
import { alpha, fogged, INK, tone } from '../../kit/palette';
import { polar, range } from '../../kit/paths';
import { hand as chinaHand, sprigs } from '../../minder/body';
import { DRESS, LINEN, PORCELAIN, RIBBON, rod } from '../../minder/materials';
import { minderHead } from '../../minder/minder-still';
import { type Arm, cloth, cuff, puff, sleeve, wristHeading } from '../costume';
import { DUSK, NIGHT } from './toys';

const TAFFETA = tone('#1c4454', DRESS.shade, '#ffb080', '#38848c');
const APRON = { ...fogged(LINEN, DUSK, 0.5), under: '#d89898' };
const LEAN = -0.2;

const REACHING: Arm = [
  [-192, 34],
  [-284, -116],
  [-430, -128],
];
const RESTING: Arm = [
  [190, 96],
  [270, 190],
  [176, 166],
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

/** About the cuff, with the fingers toward +x and the thumb toward +y. */
function cuffedHand(): void {
  relit(
    () => {
      solid(rod([16, 0], [50, 0], 20, 18), PORCELAIN, 8);
      at(40, 0, -Math.PI / 2, 1, () => chinaHand(GRASPING));
      casting(6, () => cuff(29, LINEN, RIBBON));
    },
    // The sun is behind it, and her face must stay the brightest part of her.
    () => wash(linear(0, -50, 0, 80, ...[0, 0.2, 0.42].map((amount) => alpha('#6c1840', amount)))),
  );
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
    'M-190 50Q0 -10 200 60C200 150 170 200 156 250H-96C-110 190 -180 150 -190 50Z',
    TAFFETA,
    [[-150, 120, -120, 150, -100, 190, -84, 244]],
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
  for (const i of range(13).sort((a, b) => Math.abs(b - 6) - Math.abs(a - 6))) {
    const turn = i * 0.2 + 0.37 + LEAN / 2;
    const [x, y] = polar(14, 0, 100, turn);
    at(x * 1.15, y * 0.6 + 50, turn, 1, () =>
      solid('M0 -12L58 -19Q84 0 58 19L0 12Z', fogged(LINEN, DUSK, 0.25), 6, { ink: 3 }),
    );
  }
}

function arm(joints: Arm): void {
  const [shoulder, elbow] = joints;
  sleeve(joints, [36, 32, 27], TAFFETA, print);
  const heading = Math.atan2(elbow[1] - shoulder[1], elbow[0] - shoulder[0]);
  casting(8, () => at(...shoulder, heading, [0.98, 1.12], () => puff(TAFFETA, RIBBON)));
}

export function loft(): void {
  relit(
    () => {
      body();
      arm(REACHING);
      arm(RESTING);
    },
    () => {
      haze(20, 110, 210, NIGHT, 1);
      haze(-370, -20, 190, '#ff8a3c', 0.5);
      haze(24, 130, 130, '#c6f03c', 0.16);
      wash(linear(0, 170, 0, 420, alpha(NIGHT, 0), alpha('#1c0518', 0.94)));
    },
  );
  erased(() => wash(linear(0, 400, 0, 478, alpha(INK, 0), INK)));
}

export const head = () => casting(14, () => at(0, 10, LEAN, 1, minderHead));

/** About its cuff. It hangs over the landings. */
export const hand = () => at(0, 0, wristHeading(REACHING) - 0.26, [0.94, -0.94], cuffedHand);

/** The one that lies on the roof of the doll's house. */
export const restingHand = () =>
  casting(8, () => at(...RESTING[2], wristHeading(RESTING) - 0.42, [0.74, -0.74], cuffedHand));
