// Toys in the front row of a theatre, seen from behind. One has turned round to look.
import { sausage } from '../foes/modelling';
import { at, fill, lit, stroke } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { oval, range } from '../kit/paths';
import { type Glaze, sculpt } from '../minder/sculpt';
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
  at(-590, 140, -0.08, 0.95, rabbit);
  at(-470, 130, -0.14, 1.15, bear);
  at(412, 166, -0.1, [-0.72, 0.72], doll);
}
