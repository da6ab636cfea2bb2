// What her games put on the arena's floor. All of it is dim, since bullets fly over it.
import {
  CHAIN_LENGTH,
  CORD_LENGTH,
  ROUNDABOUT_RADIUS,
} from '../../../renderer/modes/run/descent/minder/parts';
import {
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
import { alpha, INK, tone } from '../kit/palette';
import { arc, box, oval, polar, random, range } from '../kit/paths';
import { CHALK, cogwheel, RIBBON, SUNSET } from './materials';

const PLUSH = tone('#6c4444', '#341c30', '#ff9a70', '#48283c');

/** A quarter of it: painted boards, a handrail, and a rim of fairground lamps. */
export function roundabout(): void {
  const r = ROUNDABOUT_RADIUS;
  const quarter = Math.PI / 2;
  const ring = (radius: number) => arc(0, 0, radius, -0.05, quarter + 0.05);
  inside(box(-0.5, -0.5, r + 4, r + 4), () => {
    for (const i of range(4)) {
      const board = `${arc(0, 0, r, (i * quarter) / 4, ((i + 1) * quarter) / 4)}L0 0Z`;
      const paints = i % 2 ? ['#185868', '#0c2c40', '#081224'] : ['#b01c3c', '#640e30', '#2c081e'];
      fill(board, radial(0, 0, r, ...paints));
      stroke(board, alpha(INK, 0.7), 1.6);
    }
    for (const radius of [84, 132]) stroke(ring(radius), alpha(INK, 0.3), 1.2);
    for (const i of range(8)) {
      const scallop = oval(...polar(0, 0, r - 20, ((i + 0.5) * quarter) / 8), 16);
      fill(scallop, '#54303c');
      stroke(scallop, alpha(INK, 0.7), 1.6);
    }
    const bands = [
      [INK, 24],
      ['#a86838', 19],
      ['#5c1428', 14],
    ] as const;
    for (const [colour, width] of bands) stroke(ring(r - 10), colour, width);
    for (const i of range(8)) {
      const lamp = polar(0, 0, r - 10, ((i + 0.5) * quarter) / 8);
      haze(...lamp, 13, SUNSET, 0.6);
      fill(oval(...lamp, 2.4), '#ffb890');
    }
    fill(oval(0, 0, 42), INK);
    fill(cogwheel(0, 0, 40, 12), '#a86838');
  });
}

/** A length of twisted cord, which joins end to end. */
export function cord(): void {
  fill(box(-4, -4, CORD_LENGTH + 8, 8), INK);
  fill(box(-4, -2.6, CORD_LENGTH + 8, 5.2), CHALK);
  for (const i of range(CORD_LENGTH / 14 + 1)) fill(`M${i * 14} -2.6h7l-5 5.2h-7Z`, RIBBON.base);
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
/** A child's arrow round the roundabout. */
export const WHIRL = 'M-34 62Q26 20 30 -58M14 -40L30 -60L44 -38M-38 44Q4 12 12 -24';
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
