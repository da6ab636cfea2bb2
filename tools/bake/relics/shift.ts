import { at, both, fill, glow, linear, stroke, wash } from '../kit/paint';
import { alpha, dyed, EMBER, INK, MAGENTA } from '../kit/palette';
import { mirrored, oval, polar, range, TAU } from '../kit/paths';
import { EBONY, GILT, IVORY, LEAD, NIGHT, PURE, SILVER, VELVET } from './materials';
import {
  band,
  bead,
  type Drawing,
  deathsHead,
  etch,
  gem,
  glint,
  part,
  scroll,
  shine,
  studs,
  wire,
} from './parts';

const GREAVE = 'M5 -30H27Q22 -12 24 6L7 10Q2 -10 5 -30Z';
const SABATON = 'M6 4L24 2Q28 13 38 16Q46 18 50 9Q53 27 40 29H4Q1 16 6 4Z';

/** Its heel is toward x = 0. */
function boot(colour: string): void {
  const sheen = (from: number, to: number) =>
    wash(linear(from, 0, to, 0, alpha(NIGHT, 0.6), alpha(PURE, 0.45), alpha(NIGHT, 0.3)));
  part('M2 27H43L40 35H20L18 32H14L13 37H3Z', GILT, 2, () => studs('M6 31H38', GILT.shade, 1.6));
  part(SABATON, LEAD, 4, () => {
    sheen(0, 46);
    for (const x of [20, 27, 34])
      wire(`M${x + 5} ${x * 0.7 - 10}Q${x - 3} 18 ${x - 1} 30`, SILVER, 0.9);
    part('M42 12Q36 20 39 30H56V4Z', GILT, 2);
  });
  part(GREAVE, LEAD, 4, () => {
    sheen(3, 28);
    shine('M18 -20Q16 -10 17 -3', 1.3);
  });
  band(15, 4, 9, 4.6, GILT);
  part('M2 -38L10 -34L18 -45L24 -34L35 -38L28 -22Q16 -17 4 -22Z', VELVET, 3, () =>
    stroke('M2 -38L10 -34L18 -45L24 -34L35 -38', GILT.base, 3.6),
  );
  deathsHead(16.5, -23, 7.5, colour);
  bead(11, 17, 4.4, GILT);
  gem(11, 17, 2, 2.8, colour);
}

function boots(colour: string): void {
  glow(0, 36, 50, EMBER, 0.9, 0.36);
  both(() => {
    part('M0 47L14 41L24 48L27 40L44 43L36 35L0 30Z', dyed('#ffa030'), 2);
    at(1.5, 0, 0.09, 0.95, () => boot(colour));
  });
  glint(0, 38, 11);
}

const MASK = mirrored('M0 -28Q12 -27 22 -33C28 -10 24 10 14 23Q7 32 0 33');

function masks(colour: string): void {
  wire('M32 -20C50 -20 36 2 45 12Q50 22 40 30', dyed(MAGENTA), 2.6);
  wire('M-36 -6C-52 2 -38 18 -44 28Q-46 38 -34 43', dyed(colour), 2.6);
  at(16, -10, 0.32, 1, () => {
    part(MASK, { ...EBONY, base: '#7a3cc0', shade: '#3d1a78' }, 4, () => {
      stroke(MASK, GILT.base, 3.6);
      both(() => scroll(2, -18, -0.2, 0.8, MAGENTA));
    });
    both(() => {
      part('M4 -9Q14 -9 18 0Q7 2 4 -9Z', { ...dyed(MAGENTA), base: '#ffb0d8' }, 2);
      gem(13, 7, 2, 3.6, MAGENTA);
    });
    fill('M-10 21Q0 6 10 21Q0 17 -10 21Z', INK);
  });
  at(-14, 9, -0.26, 1.04, () => {
    part(MASK, IVORY, 4, () => {
      fill('M0 -34H-30V4Q-12 8 0 -2Z', linear(0, -30, 0, 4, colour, '#2a8ae0'));
      etch('M-26 -20L-8 -30M-26 -10L0 -24M-22 -30L0 -14M-26 -20L-6 -8', 0.6, 0.35);
      stroke(MASK, GILT.base, 3.6);
      scroll(3, -17, -0.3, 0.85, GILT.shade);
      fill(oval(15, 6, 4.6, 3), alpha(MAGENTA, 0.4));
      etch('M0 -6L3 6H-2', 1);
    });
    both(() => {
      part('M4 -4Q10 -15 19 -5Q11 -7 4 -4Z', { ...EBONY, base: NIGHT }, 1);
      fill(oval(11.5, -7.6, 1.6), colour);
    });
    part('M-14 10Q0 17 14 10Q9 25 0 25Q-9 25 -14 10Z', { ...VELVET, base: NIGHT }, 1, () => {
      stroke('M-13 11Q0 18 13 11', PURE, 4);
      etch('M-7 12v5M-2.4 13v5M2.4 13v5M7 12v5');
    });
    gem(0, -27, 4.6, 6.5, colour);
  });
}

function salver(colour: string): void {
  at(-4, 4, -0.5, [0.84, 1], () => {
    both(() => wire('M6 -36C16 -50 4 -50 0 -47M6 36C16 50 4 50 0 47', GILT, 2.6));
    for (const i of range(18)) part(oval(...polar(0, 0, 34, (i * TAU) / 18), 7), SILVER, 2);
    part(oval(0, 0, 35), SILVER, 3);
    studs(oval(0, 0, 32), GILT.shade, 2, 4.2);
    part(oval(0, 0, 28), SILVER, 1, () => {
      fill(oval(0, 0, 28), linear(-20, -20, 20, 20, '#5560b0', '#c4d4ff', '#8fe6ff', '#7a84cc'));
      fill('M-30 6L6 -30H16L-30 16ZM-26 22L22 -26h3L-23 22Z', alpha(PURE, 0.55));
      for (const i of range(8)) {
        scroll(...polar(0, 0, 20, (i * TAU) / 8), (i * TAU) / 8 + 1.9, 0.72, alpha(NIGHT, 0.6));
      }
      etch(oval(0, 0, 14));
    });
    deathsHead(0, -1, 10, colour, SILVER);
  });
  stroke('M47 6L17 -5', alpha('#ff8a3c', 0.9), 2.4, [3, 4.4]);
  part('M14 -6L33 -41L43 -33Z', dyed(colour), 2);
  glow(38, -38, 12, colour, 0.9);
  bead(38, -38, 6.4, dyed(colour));
  glint(15, -6, 13);
}

function top(colour: string): void {
  stroke('M-4 44C-30 46 -30 37 -8 37S24 46 -2 48', alpha(colour, 0.9), 1.3);
  at(0, -1, 0.26, 1, () => {
    wire('M-45 4A45 14 0 0 1 45 -2', dyed(colour), 1.6);
    part(mirrored('M0 28L5 28L0 46'), SILVER, 2);
    part(mirrored('M0 -8L35 -6C34 12 12 18 5 33L0 34'), IVORY, 5, () => {
      for (const x of [-38, -16, 6, 28])
        fill(`M${x} -4h11Q${x * 0.5 + 12} 16 0 36Q${x * 0.5 + 4} 16 ${x} -4Z`, MAGENTA);
      fill('M36 -6C34 12 12 18 5 34H0Q20 12 24 -6Z', alpha(NIGHT, 0.35));
      stroke('M-14 23Q0 28 14 23', GILT.base, 2.4);
    });
    part('M-36 -11V-2C-22 10 22 10 36 -2V-11Z', GILT, 2);
    part(oval(0, -12, 36, 12), dyed(colour), 2, () => {
      stroke('M0 -12C14 -18 22 -8 2 -6C-26 -5 -26 -19 0 -20C36 -21 38 -3 0 -2', PURE, 1.8);
    });
    for (const x of [-28, -15, 0, 15, 28]) gem(x, 3.6 - (x * x) / 190, 2.4, 2.8, colour);
    part(mirrored('M0 -34L3.4 -34Q2 -18 8 -13Q4 -10 0 -10'), GILT, 2);
    deathsHead(0, -38, 8.5, colour);
    wire('M-45 4Q-44 16 -22 19M45 -2Q47 10 28 16', dyed(colour), 2.4);
    wire('M-30 24Q-24 29 -16 29M30 23Q25 28 17 29', dyed(colour), 1.4);
  });
  glint(-30, -24, 7);
}

export const SHIFT: Record<string, Drawing> = {
  'lead-boots': boots,
  'second-face': masks,
  'silver-salver': salver,
  'spinning-top': top,
};
