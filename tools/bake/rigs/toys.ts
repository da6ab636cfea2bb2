// Painted wood and tin, as the Playground's rigs and rooms are made of them.
import { rivet, slab, stripes } from '../foes/materials';
import { at, fill, lit, solid, stroke } from '../kit/paint';
import { alpha, INK, type Tone, tone } from '../kit/palette';
import { type Curve, cubic, oval, random, range } from '../kit/paths';
import { SHERBET } from './fire';
import { rod } from './fittings';

export const TEAL = tone('#2c98a0', '#143048', '#b8f4e4', '#ff7c60');
export const CHERRY = tone('#e03c48', '#64102c', '#ffc8a8', '#ff7050');
export const CUSTARD = tone('#f4b838', '#944020', '#fff4c8', '#ff8c40');
export const CHALK = tone('#f8e0cc', '#8c5468', '#ffffff', '#ff9c78');
export const NAVY = tone('#34488c', '#141430', '#a8c0f0', '#c04858');
export const PAINTS = [CHERRY, TEAL, CUSTARD, NAVY];

export const FROM_ABOVE = { light: [-0.5, -0.8] };

/** Each is in a square that reaches 10 from the origin. */
const LETTERS = {
  A: 'M-8 9L0 -9L8 9M-5 4H5',
  E: 'M6 -9H-6V9H6M-6 0H4',
  H: 'M-7 -9V9M7 -9V9M-7 0H7',
  I: 'M-5 -9H5M0 -9V9M-5 9H5',
  M: 'M-9 9V-9L0 4L9 -9V9',
  O: oval(0, 0, 8, 9),
  T: 'M-8 -9H8M0 -9V9',
  X: 'M-7 -9L7 9M7 -9L-7 9',
};

export type Letter = keyof typeof LETTERS;

/** An alphabet block, `r` from its middle to each side. */
export function block(
  x: number,
  y: number,
  r: number,
  paint: Tone,
  letter: Letter,
  tilt = 0,
): void {
  at(x, y, tilt, r / 24, () => {
    solid(slab(-24, -24, 24, 24, 4), paint, 4, { ...FROM_ABOVE, ink: 4.4 });
    solid(slab(-17, -17, 17, 17, 2), CHALK, 3, { ink: 2, rim: 0 });
    at(1, 1, 0, 1.1, () => stroke(LETTERS[letter], paint.shade, 5.4));
    at(0, 0, 0, 1.1, () => stroke(LETTERS[letter], paint.base, 4));
  });
}

export function toyWheel(x: number, y: number, r: number, paint: Tone): void {
  solid(oval(x, y, r), paint, r * 0.2, { ...FROM_ABOVE, ink: 4.4 });
  stroke(oval(x, y, r * 0.56), paint.shade, r * 0.4, [r * 0.02, r * 0.566]);
  rivet(x, y, CUSTARD, r * 0.2);
}

/** It stands on the origin. */
export function windingKey(): void {
  rod('M0 0V-14', CUSTARD, 6);
  solid(
    'M0 -14C-8 -4 -24 -8 -24 -20C-24 -32 -8 -34 0 -24C8 -34 24 -32 24 -20C24 -8 8 -4 0 -14Z',
    CUSTARD,
    3,
    FROM_ABOVE,
  );
  for (const x of [-13, 13]) fill(oval(x, -20, 4.6), INK);
}

/** Where paint has been knocked off whatever is being drawn, within a box. */
export function chips(
  seed: number,
  [left, top, right, bottom]: readonly number[],
  count = 7,
): void {
  const roll = random(seed);
  for (const _ of range(count))
    at(roll(left, right), roll(top, bottom), roll(0, 6), roll(0.5, 1.2), () =>
      fill('M-5 -1L-1 -3L2 -1L6 -2L3 2L-2 3Z', alpha('#38141c', 0.7)),
    );
}

/** Leaning stripes, as on a stick of rock. */
export function candyStripes(colour: string, width: number, lean = 0.5): void {
  at(0, 0, lean, 1, () => stripes(colour, -300, 300, width));
}

/** A run of marbles, which light up when it is live. */
export function marbleRun(curve: Curve, isLit: boolean, track: Tone, gap: number): void {
  const d = cubic(curve);
  const beads = [0.1, gap];
  rod(d, track, 22);
  stroke(d, INK, 14, gap > 16 ? beads : []);
  if (isLit) lit(SHERBET[1], 8, () => stroke(d, SHERBET[1], 11, beads));
  else stroke(d, '#2c4838', 10, beads);
  at(-1.5, -1.5, 0, 1, () => stroke(d, isLit ? SHERBET[3] : '#84a070', isLit ? 5 : 3, beads));
}

export function leaf(paint: Tone): void {
  const d = 'M-13 0L-13 -7L-7 -5L-5 -13L1 -7L9 -11L8 -4L19 0L8 4L9 11L1 7L-5 13L-7 5L-13 7Z';
  solid(d, paint, 2, { ink: 2, rim: 0.8 });
  stroke('M-19 1L12 0M-8 0L-4 -7M-8 0L-4 7M0 0L5 -6M0 0L5 6', paint.shade, 1.2);
}

export const LEAVES = { flake: () => leaf(CHERRY), otherFlake: () => leaf(CUSTARD) };
