// What she holds, and what stands or drifts about her.
import { BLOCK } from '../../../renderer/modes/run/descent/minder/parts';
import { at, both, erased, fill, layer, linear, radial, solid, stroke } from '../kit/paint';
import { alpha, dyed, INK, mix } from '../kit/palette';
import { box, mirrored, oval, polar, range, star } from '../kit/paths';
import { CHALK, GILT, HAIR, HOLLOW, LIME, PORCELAIN, RIBBON, rod, SUNSET } from './materials';

export function keyShaft(): void {
  solid(box(-9, -148, 18, 150), GILT, 6);
  for (const y of [-138, -124, -70]) solid(rod([-9, y], [9, y], 5), GILT, 3, { ink: 2.6 });
}

export function keyBow(): void {
  const wings = mirrored(
    'M0 -20C14 -22 22 -56 58 -57C112 -56 114 40 60 43C32 44 22 20 12 30L10 46L0 46',
  );
  layer(() => {
    solid(wings, GILT, 7, { ink: 4, rim: 2.4 });
    both(() => {
      stroke(oval(60, -7, 31, 38), GILT.shade, 2, [1, 6]);
      stroke(oval(60, -7, 21, 27), GILT.rim, 9);
      stroke(oval(60, -8.5, 21, 27), INK, 5);
      erased(() => fill(oval(60, -8, 20, 26), INK));
    });
  });
  solid(oval(0, 2, 10), RIBBON, 3);
}

/** From its grip. */
export function handbell(): void {
  solid(rod([0, -18], [0, 40], 9, 5), HAIR, 4);
  solid(oval(6, 106, 10), GILT, 3);
  solid(mirrored('M0 34C22 34 26 54 28 70C30 86 38 92 46 100Q24 108 0 108'), GILT, 10, {
    detail() {
      stroke('M-34 88Q0 98 34 88M-26 60Q0 66 26 60', GILT.shade, 2);
      stroke('M-12 46Q-18 62 -20 84', GILT.rim, 4);
    },
  });
}

/** From the lip of its spout. */
export function teapot(): void {
  for (const [colour, width] of [
    [INK, 13],
    [GILT.base, 7],
  ] as const)
    stroke('M128 -22C176 -44 172 34 126 34', colour, width);
  solid('M0 -4Q22 -14 32 6Q38 16 50 12L56 42Q26 44 18 18Q14 4 0 4Z', PORCELAIN, 4);
  solid(oval(92, -52, 8), GILT, 3);
  solid(oval(92, 8, 50, 52), PORCELAIN, 12, {
    detail() {
      stroke('M40 -26Q92 -12 144 -26M40 40Q92 58 144 40', GILT.base, 5);
      for (const i of range(6))
        solid(oval(...polar(92, 14, 12, i * 1.047), 8), RIBBON, 2, { ink: 1.4 });
      fill(oval(92, 14, 6), GILT.base);
    },
  });
}

/** From the ring that it hangs by. */
export function nightLight(): void {
  stroke(`${oval(0, 10, 11)}M0 21V34`, GILT.base, 4);
  const globe = oval(0, 84, 40, 44);
  stroke(globe, INK, 4);
  fill(globe, radial(0, 88, 46, '#ffffff', '#ffe8a8', '#ffa050', '#c8403c'));
  fill('M6 62A24 24 0 1 0 22 98A20 20 0 0 1 6 62Z', '#7c2444');
  fill(star(20, 74, 8) + star(-26, 66, 5), '#7c2444');
  solid('M-26 48Q0 16 26 48Q0 54 -26 48Z', GILT, 4);
  solid('M-22 122H22L28 136H-28Z', GILT, 4);
}

export function pullRing(): void {
  stroke(oval(0, 0, 19), INK, 11);
  stroke(oval(0, 0, 19), GILT.base, 7);
  stroke(oval(-0.8, -1, 19), GILT.rim, 2);
}

export const chalk = () => solid(rod([0, -19], [0, 15], 5.5), dyed(LIME), 3, { ink: 2.4 });

const LETTERS: Record<string, string> = {
  A: 'M-8 10L0 -10L8 10M-5 4H5',
  C: 'M7 -7C-12 -20 -12 20 7 7',
  E: 'M6 -10H-6V10H6M-6 0H4',
  H: 'M-7 -10V10M7 -10V10M-7 0H7',
  I: 'M0 -10V10M-5 -10H5M-5 10H5',
  L: 'M-5 -10V10H7',
  N: 'M-7 10V-10L7 10V-10',
  P: 'M-6 10V-10C11 -12 11 4 -6 2',
  R: 'M-6 10V-10C11 -12 11 3 -6 1M0 2L7 10',
  S: 'M6 -8C-8 -15 -10 -2 0 0S8 15 -7 8',
  T: 'M0 -10V10M-8 -10H8',
  U: 'M-7 -10V3C-7 13 7 13 7 3V-10',
  Y: 'M-8 -10L0 1L8 -10M0 1V10',
};
const PAINTS = ['#c81e44', '#2c7c84', '#e89838', '#6c48a8'];

/** The side that is towards the arena catches its light. */
function block(letter: string, paint: string, inward: number): void {
  const half = BLOCK.size / 2;
  const [front, top] = [0.42, 0.2].map((dark) => mix(paint, HOLLOW, dark));
  at(0, 0, 0, [inward, 1], () => {
    const side = `M${half} ${-half}l12 -8v${BLOCK.size}l-12 8Z`;
    const lid = `M${-half} ${-half}l12 -8h${BLOCK.size}l-12 8Z`;
    const face = box(-half, -half, BLOCK.size, BLOCK.size);
    stroke(side + lid + face, INK, 4);
    fill(side, mix(top, LIME, 0.42));
    fill(lid, mix(top, SUNSET, 0.4));
    fill(face, linear(-half, 0, half, 0, mix(front, HOLLOW, 0.4), top));
    stroke(`M${half} ${2 - half}V${half - 2}`, alpha(LIME, 0.7), 1.4);
    const panel = box(6 - half, 6 - half, BLOCK.size - 12, BLOCK.size - 12);
    fill(panel, linear(-half, 0, half, 0, '#7c4c58', '#c8ac8c'));
    stroke(panel, mix(paint, HOLLOW, 0.75), 2);
  });
  at(0, 0, 0, 1.3, () => stroke(LETTERS[letter], mix(paint, HOLLOW, 0.86), 4.8));
}

/** Eight letters in a row: four for the tower on her left, and four for the other. */
export function blocks(word: string): void {
  for (const [i, letter] of [...word].entries())
    at(i * BLOCK.pitch, 0, 0, 1, () =>
      block(letter, PAINTS[(i + (i >> 2)) % PAINTS.length], i < 4 ? 1 : -1),
    );
}

export function balloon(): void {
  stroke('M0 26C-8 48 8 66 -2 92', alpha(CHALK, 0.6), 1);
  solid('M0 24C-30 8 -26 -27 0 -27S30 8 0 24l4 5h-8Z', RIBBON, 6, { ink: 2 });
  at(-8, -13, 0.5, 1, () => fill(oval(0, 0, 3, 7), '#ffd0b8'));
}

export function emptySwing(): void {
  stroke('M-20 0V142M20 0V142', HOLLOW, 3, [5, 3]);
  fill(box(-27, 140, 54, 8), HOLLOW);
  stroke('M-26 140H26', SUNSET, 1.6);
}
