// What her games put on the arena's floor. All of it is dim, since bullets fly over it.
import { CHAIN_LENGTH, ROUNDABOUT_RADIUS } from '../../../renderer/modes/run/descent/minder/parts';
import { both, erased, fill, layer, linear, radial, solid, stroke } from '../kit/paint';
import { alpha, INK, tone } from '../kit/palette';
import { box, oval, polar, poly, random, range } from '../kit/paths';
import { CHALK, RIBBON } from './materials';

const NEON = '#e8305a';
const PLUSH = tone('#6c4444', '#341c30', '#ff9a70', '#48283c');

/** A quarter of it, as the faintest of spokes of light. */
export function roundabout(): void {
  const r = ROUNDABOUT_RADIUS;
  const light = radial(0, 0, r, ...[0, 0.08, 0.11, 0.08, 0].map((each) => alpha(NEON, each)));
  for (const spoke of range(3)) {
    const edges = [0.25, 0.75].map((edge) => polar(0, 0, r * 1.1, ((spoke + edge) * Math.PI) / 6));
    fill(poly([[0, 0], ...edges]), light);
  }
}

export function chalked(d: string, width: number): void {
  const roll = random(d.length);
  layer(() => {
    stroke(d, CHALK, width);
    erased(() => {
      for (const _ of range(1500)) fill(oval(roll(-62, 62), roll(-72, 72), roll(0.4, 1.2)), INK);
    });
  });
}

export const SQUARE = 'M-58 -66Q0 -69 57 -67Q59 0 57 67Q0 65 -57 68Q-55 0 -57 -69';
export const NUMERALS = {
  one: 'M-8 -10L2 -20V20',
  two: 'M-11 -11C-8 -26 16 -22 10 -5L-12 19H13',
  three: 'M-10 -17C14 -28 16 -2 -2 -2C20 -2 14 30 -11 17',
  four: 'M6 20V-20L-13 8H14',
  five: 'M11 -20H-7L-9 -3C20 -10 18 30 -11 17',
};

export function chain(): void {
  for (const i of range(CHAIN_LENGTH / 24 + 1)) {
    stroke(oval(i * 24, 0, 9, 4.5), '#8c6c78', 2.4);
    stroke(`M${i * 24 + 6} 0h12`, '#c09890', 3);
  }
}

export const plank = () => solid(box(-136, 0, 272, 16), RIBBON, 5);

export function tea(): void {
  fill(box(-60, 0, 120, 100), linear(0, 0, 0, 100, '#8c4420', '#54220f', '#38140c', '#240a0a'));
  fill(box(-60, 0, 120, 3), '#e8b088');
}

export const blank = () => fill(box(-6, -6, 12, 12), '#ffffff');

/** It sits on its origin. */
export function bear(): void {
  both(() => solid(oval(23, -80, 12), PLUSH, 3));
  solid(oval(0, -18, 31, 30), PLUSH, 7);
  both(() => {
    solid(oval(38, -26, 11, 17), PLUSH, 4);
    solid(oval(30, 0, 17, 13), PLUSH, 4);
    fill(oval(33, 0, 7), '#a07064');
  });
  solid(oval(0, -62, 29, 25), PLUSH, 6);
  fill(oval(0, -54, 12, 9), '#a07064');
  fill(oval(0, -57, 4, 3) + oval(-12, -67, 3.4), INK);
  stroke('M8 -71l8 8m0 -8l-8 8M0 -34V0', INK, 2);
  solid('M0 -37L-15 -44V-29L15 -44V-29Z', RIBBON, 2, { ink: 2 });
}

export function shadow(): void {
  fill(
    oval(0, 0, 63),
    radial(0, 0, 63, ...[1, 1, 1, 1, 1, 1, 1, 0].map((each) => alpha(INK, each))),
  );
}
