// The Minder's face, about the bridge of her nose. Her eyes and her works show through its holes.
import { EYE } from '../../../renderer/modes/run/descent/minder/parts';
import {
  at,
  both,
  erased,
  fill,
  haze,
  inside,
  layer,
  linear,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, GOLD, INK } from '../kit/palette';
import { box, mirrored, oval, polar, range, TAU } from '../kit/paths';
import { edgeLight, multiplied } from '../stage/shading';
import { cogwheel, GILT, HOLLOW, LIME, PORCELAIN, RIBBON, softly } from './materials';

export type Face = 'crazed' | 'chipped' | 'broken' | 'mended';

export const OUTLINE = mirrored(
  'M0 -88C56 -88 96 -62 99 -14C100 4 98 16 101 34C106 72 76 98 42 111C28 119 14 122 0 122',
);
const SHADOW = '#7c4478';
const MOUTH = 'M-30 76Q-14 82 0 80Q14 82 30 76L27 116Q0 128 -27 116Z';
/** The top of the right eye, and the brow over it. */
const LASH_LINES: Record<Face, string> = {
  crazed: 'M17 18C24 -8 54 -24 80 -9',
  chipped: 'M17 17C28 -2 56 -20 80 -12',
  broken: 'M17 18C24 -6 54 -26 80 -14',
  mended: 'M17 16C20 -18 60 -22 78 4',
};
const BROWS: Record<Face, string> = {
  crazed: 'M10 -9C26 -26 54 -58 87 -36C56 -48 34 -22 13 -2Z',
  chipped: 'M9 -6C28 -20 56 -48 88 -36C58 -40 34 -16 12 1Z',
  broken: 'M9 -4C28 -22 56 -54 88 -42C58 -45 34 -16 12 3Z',
  mended: 'M16 -42C36 -46 62 -38 82 -20C60 -34 38 -41 17 -38Z',
};
const FIRST_CRACKS = [
  'M34 -70L26 -52L36 -42L31 -30L41 -17L36 -31L42 -43L33 -53L44 -70Z',
  'M58 30L53 46L64 56L57 72L66 98L63 73L70 55L59 45L64 28Z',
  'M-102 46L-84 50L-76 64L-60 68L-77 67L-87 55L-101 54Z',
];
const HAIRLINES =
  'M36 -42L54 -48L60 -58M64 56L82 52L90 60M57 72L44 80M-76 64L-78 80L-68 90M-30 -58L-22 -44L-28 -36' +
  'M26 -52L10 -48L4 -38';
const CHIP = 'M54 38L74 32L82 20L112 18V84L72 112L60 92L48 84L54 68L42 54Z';
const BREACH = 'M18 -92L8 -56L18 -40L6 -20L13 4L9 24L26 42L24 58L42 70L40 88L56 116L116 90V-92Z';
const HOLES: Record<Face, readonly string[]> = {
  crazed: [],
  chipped: [CHIP, 'M-52 -62L-44 -44L-26 -46L-14 -34L-8 -52L-20 -72Z'],
  broken: [BREACH, 'M-110 40L-82 46L-72 62L-58 66L-68 82L-64 104L-110 90Z'],
  mended: [],
};

const socket = (face: Face) => `${LASH_LINES[face]}C78 22 62 33 46 33C34 33 24 28 17 18Z`;

/** The light of her toys, from below: it takes every plane that faces down. */
function uplight(): void {
  multiplied(() => wash(linear(0, 16, 0, 112, '#ffffff', '#e4f8b0', '#a8dc48')));
  edgeLight(OUTLINE, alpha('#8cd020', 0.75), 0, -24, 7);
  edgeLight(OUTLINE, '#e8ff80', 0, -7);
  both(() => {
    softly(3, () => fill('M18 26Q46 52 80 20Q74 46 46 48Q26 46 18 26Z', alpha(LIME, 0.8)));
    softly(2, () => fill('M16 -2Q46 -44 84 -26L78 -12Q46 -28 18 12Z', alpha(LIME, 0.5)));
  });
  fill('M-12 49Q0 43 12 49Q0 62 -12 49Z', '#e8ff80');
}

function glaze(face: Face): void {
  multiplied(() => {
    wash(linear(0, -66, 0, 52, '#50285c', '#c898b8', '#ffffff'));
    both(() => softly(2, () => fill('M102 62Q84 90 46 88Q40 100 34 116L102 116Z', '#c898b4')));
    edgeLight(OUTLINE, '#b884a8', -13, -5, 3);
    edgeLight(OUTLINE, '#d8a8bc', 8, -3, 3);
    both(() => haze(EYE.x, EYE.y - 4, 56, face === 'mended' ? '#c890b0' : SHADOW, 1, 0.86));
  });
  edgeLight(OUTLINE, '#ff8a64', -4, 0);
  edgeLight(OUTLINE, '#ffb888', 4, 0);
  if (face !== 'mended') uplight();
  both(() => {
    fill(oval(65, 60, 22, 19), radial(65, 60, 24, '#f0405a', '#f2566a', alpha('#f8808a', 0.55)));
    stroke('M26 34Q48 46 72 30', alpha(SHADOW, 0.55), 1.5);
    stroke('M34 68Q41 72 40 81', SHADOW, 1.8);
  });
  for (const x of [-72, 57]) at(x, 52, -0.6, 1, () => fill(oval(0, 0, 8, 4), '#fff8f0'));
  softly(1.5, () => fill('M4 14C6 30 16 42 14 52L0 58L7 46Z', alpha(SHADOW, 0.5)));
  stroke('M-12 50Q-9 55 -5 53Q0 58 5 53Q9 55 12 50', '#54244c', 2.4);
  fill(oval(-2, 43, 4, 3) + oval(-3, 26, 1.5, 9), '#ffffff');
}

function lashes(face: Face): void {
  stroke(socket(face), '#b02848', 5);
  stroke(LASH_LINES[face], INK, 8);
  const lift = face === 'mended' ? 8 : face === 'crazed' ? 3 : -3;
  for (const [x, y, turn] of [
    [56, -17, -0.5],
    [67, -14, -0.15],
    [76, -9, 0.25],
  ])
    at(x, y + lift, turn, 1, () => fill('M-4 2Q10 -2 17 -16Q14 2 2 7Z', INK));
  for (const i of range(5))
    at(34 + i * 9, 34 - (i - 1.3) ** 2 * 0.8, 0.2 - i * 0.2, 1, () =>
      fill('M-1.6 0L0 10L1.6 0Z', INK),
    );
  fill(BROWS[face], '#2c0c1c');
}

function upperLip(): void {
  for (const i of range(6)) {
    const x = i * 8 - 24;
    solid(`M${x} 76h8v10q-4 4 -8 0Z`, PORCELAIN, 1.5, { ink: 1.6, rim: 0.5 });
  }
  solid(mirrored('M0 69Q8 60 15 68Q24 76 36 72Q26 83 12 81Q5 79 0 82'), RIBBON, 2, { ink: 2.4 });
  stroke('M-12 69q3 -3 7 0', '#ffd0c0', 1.8);
}

export function mask(face: Face): void {
  const holes = HOLES[face];
  layer(() => {
    solid(OUTLINE, PORCELAIN, 3, { ink: 4.5, detail: () => glaze(face) });
    both(() => lashes(face));
    stroke(MOUTH, INK, 3);
    inside(OUTLINE, () => {
      const seam = face === 'mended' ? GOLD : HOLLOW;
      for (const crack of FIRST_CRACKS) {
        at(1.4, 1.4, 0, 1, () => fill(crack, '#ffffff'));
        fill(crack, seam);
      }
      stroke(HAIRLINES, face === 'mended' ? GILT.base : '#54244c', 1.3);
      if (face === 'mended') stroke(BREACH, GILT.base, 3);
      for (const hole of holes) {
        stroke(hole, INK, 11);
        stroke(hole, '#d89888', 8);
        stroke(hole, INK, 2.5);
      }
    });
    erased(() => {
      both(() => fill(socket(face), INK));
      for (const hole of [MOUTH, ...holes]) fill(hole, INK);
    });
    both((side) => {
      if (face !== 'broken' || side < 0)
        inside(socket(face), () =>
          softly(2, () => stroke(LASH_LINES[face], alpha(HOLLOW, 0.7), 13)),
        );
    });
    upperLip();
  });
}

/** From the line of her lips. `isLit` by the green glow of her battle. */
export function jaw(isLit = true): void {
  for (const i of range(5))
    solid(`M${i * 8 - 20} 6v-10q4 -4 8 0v10Z`, PORCELAIN, 1.5, { ink: 1.6 });
  const chin = 'M-29 0Q0 6 29 0L27 34Q0 48 -27 34Z';
  solid(chin, PORCELAIN, 4, {
    ink: 3,
    detail: () =>
      isLit && wash(linear(0, 0, 0, 42, alpha(LIME, 0.3), alpha('#9cd830', 0.75), '#e8ff80')),
  });
  solid('M-24 0Q0 5 24 0Q16 16 0 16Q-16 16 -24 0Z', RIBBON, 3, { ink: 2.4 });
  fill(oval(-5, 8, 6, 1.8) + oval(-3, 29, 6, 3), '#fff4ec');
}

export function works(): void {
  at(0, 0, 0, 0.96, () => {
    fill(OUTLINE, radial(50, 40, 130, '#5c1018', '#240616', HOLLOW));
    inside(OUTLINE, () => {
      for (const [x, y, r] of [
        [30, -30, 30],
        [92, 0, 26],
        [44, 92, 22],
        [-80, 80, 26],
      ])
        solid(cogwheel(x, y, r, 10), { ...GILT, base: '#48200f', shade: '#200a14' }, 3);
      fill(box(-32, 70, 64, 60), radial(0, 100, 36, '#7c9c1c', '#1c2408', HOLLOW));
    });
    stroke(OUTLINE, INK, 9);
    stroke(OUTLINE, GILT.shade, 5);
  });
}

export function eyeball(): void {
  solid(oval(0, 0, 35, 33), GILT, 3);
  fill(oval(0, 0, 31, 29), radial(0, 6, 34, '#38501c', '#1c1420', HOLLOW));
}

export function iris(): void {
  fill(oval(0, 0, 22), INK);
  fill(oval(0, 0, 19.5), radial(0, 5, 22, '#ffffff', '#f1ffb8', LIME, '#4c8c10'));
  for (const i of range(16)) {
    const [from, to] = [10, 19].map((r) => polar(0, 0, r, (i / 16) * TAU));
    stroke(`M${from}L${to}`, alpha('#3c7410', 0.6), 1);
  }
  fill(oval(0, 0, 6), INK);
  fill(oval(-8, -7, 4.6, 3.6) + oval(9, 9, 2), '#ffffff');
}

/** It hangs from the top of its eye, as a sleeping doll's does. */
export function lid(): void {
  const edge = 'M-34 38Q0 72 34 38';
  fill(`${edge}V14Q0 -12 -34 14Z`, linear(0, 0, 0, 56, '#6c3c6c', '#c890b0', '#f0ccd0'));
  stroke(edge, INK, 6);
}

export function cog(): void {
  solid(cogwheel(0, 0, 35, 12), GILT, 3, { ink: 2.6 });
  for (const i of range(5)) fill(oval(...polar(0, 0, 16, (i / 5) * TAU), 6.5), HOLLOW);
  stroke(oval(0, 0, 25), GILT.shade, 1.4);
  solid(oval(0, 0, 5.5), RIBBON, 2, { ink: 2 });
}

export const shard = () => solid('M-16 -6L2 -19L17 2L4 6L-2 19Z', PORCELAIN, 4, { ink: 2.4 });
