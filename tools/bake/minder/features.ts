// The modelling of her face, its paint, and where it breaks.
import { both, fill, haze, linear, radial, stroke, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { mirrored, oval } from '../kit/paths';
import type { Swelling } from '../kit/relief';
import { sculpt } from '../kit/sculpt';
import { multiplied } from '../stage/shading';
import { CHINA, LIT_CHINA } from './glazes';
import { softly } from './materials';

export type Face = 'crazed' | 'chipped' | 'broken' | 'mended';

export const OUTLINE = mirrored(
  'M0 -88C56 -88 96 -62 99 -14C100 4 98 14 101 30C104 62 82 86 56 104C38 117 20 123 0 123',
);
/** The right half of her upper lip. */
export const GRIN = [0, 79, 22, 79, 44, 76, 62, 54];
/** The top of the right eye, and the brow over it. */
export const LASH_LINES: Record<Face, string> = {
  crazed: 'M16 20C30 0 56 -12 82 -13',
  chipped: 'M16 20C32 4 56 -10 82 -14',
  broken: 'M16 20C26 -4 54 -18 82 -15',
  mended: 'M17 16C20 -18 60 -22 78 4',
};
export const BROWS: Record<Face, string> = {
  crazed: 'M8 0C24 -20 50 -50 88 -40C56 -42 34 -16 11 8Z',
  chipped: 'M8 3C28 -14 54 -42 88 -38C58 -35 34 -10 11 10Z',
  broken: 'M8 0C26 -22 52 -54 88 -46C58 -46 34 -16 11 8Z',
  mended: 'M16 -42C36 -46 62 -38 82 -20C60 -34 38 -41 17 -38Z',
};
export const SPLITS = [
  'M70 40L72 54L82 60L78 74L84 84L81 73L86 58L76 51L76 38Z',
  'M26 -40L10 -46L2 -38L-12 -50L-24 -48L-11 -53L2 -43L9 -51L28 -47Z',
  'M-102 40L-88 46L-84 62L-74 72L-86 64L-91 50L-102 47Z',
];
export const HAIRLINES =
  'M82 60L94 54M2 -40L0 -26L5 -18M-12 -51L-16 -64L-10 -72M-84 62L-88 72M30 38L27 48L33 56M-50 32L-53 44L-47 50';
const EYE_HOLE =
  'M34 -74L24 -46L33 -35L19 -18L21 -4L12 16L24 37L46 43L56 38L72 44L83 25L92 20L89 -8L98 -30L74 -74Z';
export const HOLES: Record<Face, readonly string[]> = {
  crazed: [EYE_HOLE],
  chipped: [
    `${EYE_HOLE.replace('L72 44L83 25L92 20', 'L72 46L68 64L74 76L66 98L112 84L108 20')}`,
    'M-52 -62L-44 -48L-30 -48L-18 -36L-10 -52L-20 -72Z',
  ],
  broken: [
    'M18 -92L8 -56L18 -40L6 -20L13 4L9 24L26 42L24 58L42 70L40 88L56 116L116 90V-92Z',
    'M-110 40L-86 46L-78 60L-68 66L-72 82L-64 104L-110 90Z',
  ],
  mended: [],
};

export const socket = (face: Face) => `${LASH_LINES[face]}C78 18 64 31 46 31C34 31 24 28 16 20Z`;

/** Each of these, on both sides of her face. */
const paired = (shape: (side: number) => string, softness: number, height: number): Swelling => [
  shape(-1) + shape(1),
  softness,
  height,
];

const BONES: readonly Swelling[] = [
  [oval(0, -46, 56, 30), 14, 10],
  paired((side) => oval(side * 46, 8, 30, 22), 7, -15),
  paired((side) => oval(side * 66, 42, 25, 17), 7, 15),
  paired((side) => oval(side * 76, 80, 14, 14), 8, -7),
  ['M-3 4H3L9 46H-9Z', 4, 10],
  [oval(0, 46, 9, 8), 3, 10],
  paired((side) => oval(side * 12, 50, 6, 5), 2, 4),
  [oval(0, 62, 3, 5), 2, -2],
  [oval(0, 112, 20, 6), 5, 3],
];
const SCOWL: readonly Swelling[] = [
  paired(
    (side) =>
      `M${side * 6} 2L${side * 8} -18L${side * 56} -50L${side * 86} -42L${side * 84} -28L${side * 52} -28Z`,
    4,
    8,
  ),
  paired(
    (side) => `M${side * 18} 44Q${side * 34} 56 ${side * 64} 52Q${side * 36} 68 ${side * 18} 44Z`,
    3,
    -2,
  ),
];

function paint(face: Face): void {
  both(() => {
    fill(
      oval(70, 44, 26),
      radial(72, 42, 22, '#f83050', '#f84864', alpha('#f8506c', 0.8), alpha('#f8808a', 0)),
    );
    if (face === 'mended') return;
    softly(5, () =>
      fill('M8 16C24 -16 56 -36 92 -28C90 20 68 40 44 38C28 38 16 30 8 16Z', '#480c2c'),
    );
  });
  haze(0, 46, 15, '#f87888', 0.5);
}

/** Her whole face, before it has eyes or a mouth. */
export function bust(face: Face): void {
  const isCalm = face === 'mended';
  sculpt(OUTLINE, isCalm ? CHINA : LIT_CHINA, 42, {
    swellings: isCalm ? BONES : [...BONES, ...SCOWL],
    paint() {
      paint(face);
      multiplied(() => wash(linear(0, -84, 0, -46, '#905878', '#ecd0d8', '#ffffff')));
    },
    ink: 5,
  });
  both(() => stroke('M4 55Q8 51 12 54', '#401434', 2.8));
}
