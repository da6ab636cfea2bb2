// The toys in the stalls of a theatre, who have all turned round to look.
import { sausage } from '../foes/modelling';
import { at, fill, lit, solid, stroke } from '../kit/paint';
import { alpha, INK, tone } from '../kit/palette';
import { oval, polar, range, TAU } from '../kit/paths';
import { type Glaze, sculpt } from '../kit/sculpt';
import { SHERBET } from '../rigs/fire';
import { edgeLight } from '../stage/shading';

const [, LIME] = SHERBET;
const PLUSH: Glaze = {
  colour: '#381838',
  shadows: ['#302040', '#605078', '#b0a0c0'],
  rim: '#c04850',
  gleam: '#381838',
};
const FUR = '#5c3030';
const BOW = '#8c1434';

/** Each is drawn about the middle of its head, and the horn's light comes from above its right. */
function plush(d: string, depth: number, colour = PLUSH.colour): void {
  sculpt(d, { ...PLUSH, colour, gleam: colour }, depth, { ink: 5 });
  edgeLight(d, alpha('#78a030', 0.3), -depth * 1.1, depth * 0.9);
  edgeLight(d, alpha('#98c038', 0.55), -depth * 0.45, depth * 0.4);
  edgeLight(d, '#dcf870', -2, 2);
}

const shoulders = () => plush('M-26 24H26C58 40 62 80 62 150H-62C-62 80 -58 40 -26 24Z', 9);

/** An eye, with the horn's fire in it. */
function button(x: number, y: number, r: number): void {
  stroke(oval(x, y, r), INK, 4);
  lit(LIME, 9, () => fill(oval(x, y, r), LIME));
  for (const i of range(4))
    fill(oval(...polar(x, y, r * 0.44, (i + 0.5) * (TAU / 4)), r * 0.19), INK);
}

function bear(): void {
  shoulders();
  for (const side of [-1, 1]) {
    plush(oval(side * 33, -32, 17), 9, FUR);
    fill(oval(side * 34, -33, 8), alpha(INK, 0.5));
  }
  plush(oval(0, 0, 46, 40), 16, FUR);
  fill(oval(-4, 15, 19, 14), '#98785c');
  fill(oval(-4, 9, 7, 5), INK);
  stroke('M-4 12V19M-13 23Q-4 16 5 23M0 -40V-12', INK, 2);
  stroke('M-27 -12l12 11M-15 -12l-12 11', '#f0d8b8', 2.8);
  button(16, -7, 8);
}

function rabbit(): void {
  shoulders();
  plush(sausage([-12, -20, -26, -50, -28, -76, -20, -96], 8, 12), 8);
  plush(sausage([12, -20, 18, -76, 42, -86, 54, -52], 8, 11), 8);
  plush(oval(0, 0, 34, 32), 14);
  for (const x of [-10, 15]) button(x, -4, 5.4);
  stroke('M-2 8H8L3 13ZM3 13V17M-9 17Q3 25 15 17', INK, 2.4);
  solid('M-2 20H8V29H-2Z', tone('#c8c098', '#585040', '#e8f0a0', '#787048'), 1, { ink: 2 });
}

function doll(): void {
  shoulders();
  for (const side of [-1, 1])
    plush(sausage([side * 28, 0, side * 52, 0, side * 54, 24, side * 50, 44], 11, 5), 6);
  plush(oval(0, 0, 35), 14);
  plush('M-27 0Q-8 -6 2 -22Q10 -6 29 0C30 42 -28 42 -27 0Z', 8, '#987068');
  for (const x of [-11, 14]) button(x, 5, 5.4);
  stroke('M-10 19Q2 28 14 19M-5 19v7M2 20v7M9 19v7', INK, 1.8);
  sculpt(
    'M0 -36L26 -56Q34 -40 28 -24L0 -36L-28 -26Q-34 -42 -24 -58Z',
    { ...PLUSH, colour: BOW },
    6,
  );
}

/** The rows behind are only ears and eyes in the mist. */
function backRow(x: number, y: number, size: number, hasLongEars: boolean): void {
  at(x, y, Math.sin(x) * 0.25, size, () => {
    const ear = (side: number) =>
      hasLongEars ? oval(side * 13, -50, 9, 30) : oval(side * 25, -25, 13);
    fill(oval(0, 0, 33, 30) + oval(0, 90, 44, 70) + ear(-1) + ear(1), '#200820');
    lit(LIME, 5, () => fill(oval(-12, -2, 3.6) + oval(12, -2, 3.6), '#90c030'));
  });
}

export function audience(): void {
  for (const [i, x] of [-660, -540, -408, -366, 366, 478, 524, 572, 618, 668].entries())
    backRow(x, 150 + (i % 2) * 12, 0.6, i % 6 === 2);
  at(-590, 140, -0.08, 0.95, rabbit);
  at(-476, 132, -0.14, 1.1, bear);
  at(420, 160, 0.14, [-0.86, 0.86], doll);
}
