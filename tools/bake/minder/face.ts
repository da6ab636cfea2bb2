// The Minder's face, about the bridge of her nose. Her eyes and her works show through its holes.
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
} from '../kit/paint';
import { alpha, GOLD, INK } from '../kit/palette';
import { along, cubic, oval, polar, range, TAU } from '../kit/paths';
import { sculpt } from '../kit/sculpt';
import {
  BROWS,
  bust,
  type Face,
  GRIN,
  HAIRLINES,
  HOLES,
  LASH_LINES,
  OUTLINE,
  SPLITS,
  socket,
} from './features';
import { BRASS, LACQUER } from './glazes';
import { cogwheel, GILT, HOLLOW, LIME, PORCELAIN, RIBBON, softly } from './materials';

/** Where her lips meet. */
const LIPS_Y = 80;
/** Her whole chin drops, as a ventriloquist's doll's does. */
const CHIN = 'M-62 54C-44 76 -22 79 0 79C22 79 44 76 62 54Q62 84 48 130H-48Q-62 84 -62 54Z';
const LOWER_LIP = [0, 97, 26, 97, 50, 86, 60, 56];
const PARTED = 'M-70 40H70L60 56C50 86 26 97 0 97C-26 97 -50 86 -60 56Z';
const TEETH = 6;

function sleepingLashes(): void {
  const shut = [16, 20, 30, 36, 70, 40, 80, 6];
  stroke(socket('mended'), PORCELAIN.shade, 2);
  stroke(cubic(shut), INK, 7);
  for (const i of range(6))
    at(...along(shut, 0.3 + i * 0.13), 1, () => fill('M-2.6 0L0 13L2.6 0Z', INK));
  fill(BROWS.mended, '#200818');
}

function lashes(face: Face): void {
  if (face === 'mended') {
    sleepingLashes();
    return;
  }
  stroke(socket(face), INK, 4);
  stroke(LASH_LINES[face], INK, 8);
  for (const [x, y, turn] of [
    [60, -11, -0.4],
    [71, -14, -0.1],
    [80, -13, 0.3],
  ])
    at(x, y, turn, 1, () => fill('M-4 2Q10 -2 17 -16Q14 2 2 7Z', INK));
  for (const i of range(4))
    at(42 + i * 10.5, 30 - i * i * 1.9, -i * 0.3, 1, () => fill('M-2 0L0 11L2 0Z', INK));
  fill(BROWS[face], '#200818');
}

/** Along the right half of a lip. They point down if `way` is 1, and up if it is −1. */
function teeth(lip: readonly number[], way: number): void {
  for (const i of range(TEETH).reverse()) {
    const [x, y, heading] = along(lip, (i + 0.42) / (TEETH + 0.3));
    at(x, y, heading * 0.4, [1 - i * 0.03, way * (1 - i * 0.07)], () => {
      const tooth = 'M-5.4 -4H5.4Q5.6 7 0 13Q-5.6 7 -5.4 -4Z';
      stroke(tooth, INK, 2.6);
      fill(tooth, linear(0, 0, 0, 10, '#c8a0b0', '#fff8ec', '#ffffff'));
    });
  }
}

function upperLip(face: Face): void {
  if (face === 'mended') {
    sculpt('M-30 74Q-20 75 -12 69Q-5 66 0 71Q5 66 12 69Q20 75 30 74Q0 88 -30 74Z', LACQUER, 4, {
      ink: 2,
    });
    return;
  }
  both(() => teeth(GRIN, 1));
  sculpt(
    'M-66 48C-48 68 -26 69 -13 65Q-5 63 0 69Q5 63 13 65C26 69 48 68 66 48C48 78 22 79 0 80C-22 79 -48 78 -66 48Z',
    LACQUER,
    4,
    { ink: 2.6 },
  );
  both(() => stroke('M59 46Q68 44 72 53', INK, 2.4));
}

function damage(face: Face): void {
  const isMended = face === 'mended';
  for (const split of SPLITS) {
    at(1.2, 1.2, 0, 1, () => fill(split, '#ffffff'));
    fill(split, isMended ? GOLD : HOLLOW);
  }
  stroke(HAIRLINES, isMended ? GILT.base : '#401434', 1.1);
  if (isMended) stroke(HOLES.broken[0], GILT.base, 3);
  for (const hole of HOLES[face]) {
    stroke(hole, INK, 3.6);
    at(-2.5, 3, 0, 1, () => {
      stroke(hole, '#ffffff', 5);
      stroke(hole, INK, 2);
      fill(hole, '#b86c70');
    });
    stroke(hole, INK, 3);
  }
}

export function mask(face: Face): void {
  layer(() => {
    bust(face);
    both(() => lashes(face));
    inside(OUTLINE, () => {
      stroke(CHIN, face === 'mended' ? PORCELAIN.shade : INK, 3);
      damage(face);
    });
    erased(() => {
      both(() => fill(socket(face), INK));
      for (const hole of [CHIN, ...HOLES[face]]) fill(hole, INK);
    });
    both((side) => {
      if (face !== 'mended' && side < 0)
        inside(socket(face), () => softly(1.5, () => stroke(LASH_LINES[face], INK, 11)));
    });
    upperLip(face);
  });
}

/** From the line of her lips. It bares its teeth only when it `isLit` by her battle. */
export function jaw(isLit = true): void {
  at(0, -LIPS_Y, 0, 1, () => {
    if (isLit) both(() => teeth(LOWER_LIP, -0.8));
    layer(() => {
      inside(CHIN, () => bust(isLit ? 'crazed' : 'mended'));
      if (!isLit) return;
      inside(OUTLINE, () => stroke(CHIN, INK, 3));
      erased(() => fill(PARTED, INK));
    });
    const lip = isLit
      ? 'M-60 57C-50 86 -26 96 0 96C26 96 50 86 60 57C53 92 28 107 0 107C-28 107 -53 92 -60 57Z'
      : 'M-26 77Q0 83 26 77Q16 94 0 94Q-16 94 -26 77Z';
    sculpt(lip, LACQUER, 5, { ink: 2.6 });
    if (isLit) stroke('M-22 98Q-12 101 -4 101', '#ffd8d0', 2);
  });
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
        solid(cogwheel(x, y, r, 10), { ...GILT, base: '#34140f', shade: '#200a14' }, 3);
      at(0, 96, 0, [1, 0.6], () =>
        fill(
          oval(0, 0, 72),
          radial(0, 0, 72, '#ffffff', '#f1ffb8', LIME, '#3c6410', HOLLOW, HOLLOW),
        ),
      );
    });
    stroke(OUTLINE, INK, 9);
    stroke(OUTLINE, GILT.shade, 5);
  });
}

export function eyeball(): void {
  sculpt(cogwheel(0, 0, 34, 16), BRASS, 12, { ink: 2.6, swellings: [[oval(0, 0, 26), 2, -5]] });
  stroke(oval(0, 0, 27), INK, 4);
  fill(oval(0, 0, 26), radial(0, 6, 28, '#4c7c14', '#14200c', INK));
}

export function iris(): void {
  haze(0, 0, 23, LIME, 1);
  fill(oval(0, 0, 16), radial(0, 0, 16, '#ffffff', '#ffffff', '#f1ffb8', LIME, '#78b818'));
  stroke(oval(0, 0, 10.5), alpha('#4c8c10', 0.6), 1);
  fill(oval(0, 0, 4.2), INK);
}

/** It hangs from the top of its eye, as a sleeping doll's does. */
export function lid(): void {
  const edge = 'M-34 38Q0 72 34 38';
  fill(`${edge}V14Q0 -12 -34 14Z`, linear(0, 0, 0, 56, '#6c3c6c', '#c890b0', '#f0ccd0'));
  stroke(edge, INK, 6);
}

export function cog(): void {
  sculpt(cogwheel(0, 0, 35, 12), BRASS, 7, { ink: 2.6, swellings: [[oval(0, 0, 25), 1.5, -3]] });
  for (const i of range(5)) fill(oval(...polar(0, 0, 16, (i / 5) * TAU), 6.5), HOLLOW);
  stroke(oval(0, 0, 25), GILT.shade, 1.4);
  solid(oval(0, 0, 5.5), RIBBON, 2, { ink: 2 });
}

export const shard = () => solid('M-16 -6L2 -19L17 2L4 6L-2 19Z', PORCELAIN, 4, { ink: 2.4 });
