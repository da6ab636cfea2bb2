// The Minder, who leans over the whole park. The bridge of her nose is the origin.
import { casting, relit } from '../../events/modelling';
import { at, erased, haze, linear, solid, wash } from '../../kit/paint';
import { alpha, fogged, INK, tone } from '../../kit/palette';
import { polar, range } from '../../kit/paths';
import { hand as chinaHand, sprigs } from '../../minder/body';
import { DRESS, GILT, LINEN, PORCELAIN, RIBBON, rod } from '../../minder/materials';
import { minderHead } from '../../minder/minder-still';
import { type Arm, cloth, cuff, puff, sleeve, wristHeading } from '../costume';
import { DUSK, NIGHT, SUNSET } from './toys';

const TAFFETA = tone(DRESS.base, DRESS.shade, '#ffb080', '#38848c');
const APRON = { ...fogged(LINEN, DUSK, 0.5), under: '#d89898' };
const LEAN = -0.2;

const REACHING: Arm = [
  [-180, 84],
  [-300, -112],
  [-470, -108],
];
const RESTING: Arm = [
  [190, 96],
  [262, 250],
  [150, 222],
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
  solid(rod([0, 0], [50, 0], 21, 18), PORCELAIN, 8);
  at(40, 0, -Math.PI / 2, 1, () => chinaHand(GRASPING));
  casting(6, () => cuff(30, LINEN, RIBBON));
}

function windingKey(): void {
  solid(rod([0, 0], [0, -110], 8), GILT, 5);
  const bow =
    'M0 -104C20 -84 62 -90 62 -122S20 -156 0 -134C-20 -156 -62 -154 -62 -122S-20 -84 0 -104Z';
  const holes = 'M22 -121a13 13 0 1 1 0 0.1ZM-48 -121a13 13 0 1 1 0 0.1Z';
  solid(bow + holes, GILT, 6, { ink: 5 });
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
  sleeve(joints, [44, 38, 29], TAFFETA, print);
  const heading = Math.atan2(elbow[1] - shoulder[1], elbow[0] - shoulder[0]);
  casting(8, () => at(...shoulder, heading, 1.12, () => puff(TAFFETA, RIBBON)));
}

export function loft(): void {
  relit(
    () => {
      at(110, 10, 0.2, 1.1, windingKey);
      body();
      arm(REACHING);
      arm(RESTING);
    },
    () => {
      haze(10, 70, 190, NIGHT, 1);
      haze(-300, 60, 240, SUNSET, 0.22);
      wash(linear(0, 170, 0, 420, alpha(NIGHT, 0), alpha('#2a0820', 0.85)));
    },
  );
  erased(() => wash(linear(0, 400, 0, 478, alpha(INK, 0), INK)));
}

export const head = () => casting(14, () => at(0, 10, LEAN, 1, minderHead));

/** About its cuff. It hangs over the landings. */
export const hand = () => at(0, 0, wristHeading(REACHING) - 0.12, [1, -1], cuffedHand);

/** The one that lies on the roof of the doll's house. */
export const restingHand = () =>
  casting(8, () => at(...RESTING[2], wristHeading(RESTING) - 0.2, [0.86, -0.86], cuffedHand));
