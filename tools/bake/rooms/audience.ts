// Toys in the front row of a theatre, seen from behind. One has turned round to look.
import { sausage } from '../foes/modelling';
import { at, fill, lit, stroke } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { oval, range } from '../kit/paths';
import { type Glaze, sculpt } from '../minder/sculpt';
import { SHERBET } from '../rigs/fire';

const [, LIME] = SHERBET;
const PLUSH: Glaze = {
  colour: '#2c1030',
  shadows: ['#403050', '#706080', '#b0a0c0'],
  rim: '#e85c50',
  gleam: '#34163c',
  glare: '#88b030',
};
const BOW = '#6c1030';

/** Each is drawn about the middle of its head, and the horn's light comes from its right. */
function plush(d: string, depth: number): void {
  sculpt(d, PLUSH, depth, { ink: 5, glareFrom: [0.96, -0.2, 0] });
}

const shoulders = () => plush('M-26 24H26C58 40 62 80 62 150H-62C-62 80 -58 40 -26 24Z', 18);

function bear(): void {
  shoulders();
  for (const side of [-1, 1]) {
    plush(oval(side * 33, -32, 17), 9);
    fill(oval(side * 34, -33, 8), alpha(INK, 0.5));
  }
  plush(oval(0, 0, 46, 40), 16);
  fill(oval(-4, 15, 19, 14), '#4c2444');
  fill(oval(-4, 9, 7, 5), INK);
  stroke('M-4 12V19M-13 23Q-4 16 5 23M0 -40V-12', INK, 2);
  stroke('M-27 -12l12 11M-15 -12l-12 11', '#a05868', 2.4);
  stroke(oval(16, -7, 8), INK, 4);
  lit(LIME, 9, () => fill(oval(16, -7, 8), LIME));
  for (const i of range(4)) fill(oval(13.5 + (i % 2) * 5, i < 2 ? -9.5 : -4.5, 1.5), INK);
}

function rabbit(): void {
  shoulders();
  plush(sausage([-12, -20, -26, -50, -28, -76, -20, -96], 8, 12), 8);
  plush(sausage([12, -20, 18, -76, 42, -86, 54, -52], 8, 11), 8);
  plush(oval(0, 0, 34, 32), 14);
  stroke('M0 -30Q-4 0 0 30', alpha('#a05868', 0.7), 1.6, [4, 5]);
}

function doll(): void {
  shoulders();
  for (const side of [-1, 1])
    plush(sausage([side * 28, 0, side * 52, 0, side * 54, 24, side * 50, 44], 11, 5), 6);
  plush(oval(0, 0, 35), 14);
  stroke(
    'M0 -34V34M0 -20Q-22 -8 -30 16M0 -20Q22 -8 30 16M0 4Q-12 14 -22 26M0 4Q12 14 22 26',
    INK,
    2,
  );
  sculpt(
    'M0 -36L26 -56Q34 -40 28 -24L0 -36L-28 -26Q-34 -42 -24 -58Z',
    { ...PLUSH, colour: BOW },
    6,
  );
}

export function audience(): void {
  at(-392, 142, 0.12, 0.92, doll);
  at(-598, 128, -0.08, 1.05, rabbit);
  at(-496, 126, -0.14, 1.12, bear);
}
