import { at, both, fill, glow, linear, radial, stroke } from '../kit/paint';
import { alpha, dyed, EMBER, FLAME, INK } from '../kit/palette';
import { arc, diamond, mirrored, oval, range } from '../kit/paths';
import { BLOOD, EBONY, GILT, IVORY, NIGHT, PURE, SILVER } from './materials';
import {
  band,
  bead,
  type Drawing,
  deathsHead,
  drop,
  etch,
  gem,
  glint,
  part,
  scroll,
  shine,
  studs,
  wire,
} from './parts';

function razor(colour: string): void {
  at(-33, 20, -0.78, 1, () => {
    part('M-14 -9Q-8 1 2 -4L22 -6V4L2 5Q-13 7 -14 -9Z', SILVER, 2, () =>
      etch('M9 -6v4M12 -6v4M15 -6v4M18 -6v4', 0.9),
    );
    part('M20 -8L80 -11Q86 -8 82 -2Q79 4 85 16L32 17Q22 16 24 6L20 4Z', SILVER, 2, () => {
      fill('M20 -3H90V10H20Z', linear(0, -3, 0, 10, '#4d4a94', '#b8c2f5', '#f2c4ec'));
      fill('M20 10H90V20H20Z', PURE);
      fill('M46 -4h7l-7 14h-7ZM56 -4h2.5l-7 14h-2.5Z', alpha(PURE, 0.6));
      stroke('M20 -6L84 -7.5', GILT.base, 4);
      studs('M24 -6L84 -7.5', GILT.shade, 1.5, 3.5);
      scroll(58, 4, 0, 0.85, alpha(NIGHT, 0.6));
      etch('M20 -3.5L84 -5M24 10H84');
    });
  });
  at(-33, 21, 0.17, 1, () => {
    part(
      'M-8 -5Q30 -2 70 -9Q82 -6 79 5Q76 12 66 12Q26 15 -7 7Q-13 1 -8 -5Z',
      dyed(colour),
      4,
      () => {
        scroll(31, 4, -0.1, 0.9, IVORY.base);
        scroll(31, 4, 3.14, 0.9, IVORY.base);
        part('M60 -12Q54 2 61 16H90V-12Z', GILT);
        part('M5 -8Q10 2 4 12H-16V-8Z', GILT);
        shine('M12 -1.5Q34 -1 52 -4', 1, 0.6);
      },
    );
    gem(31, 4, 3.5, 4.5, FLAME);
    bead(-1, 1, 3, SILVER);
    deathsHead(69, 1, 6.5, colour);
  });
  drop(33, -3, 4.4, dyed(colour));
  drop(24, 9, 2.6, dyed(colour));
  glint(38, -27, 12);
  glint(-18, -22, 5, colour);
}

function bell(colour: string): void {
  both(() => {
    wire(arc(0, 0, 40, -0.75, -0.05), dyed(colour), 2.2);
    wire(arc(0, 0, 47, -0.6, -0.2), dyed(colour), 1.6);
  });
  at(0, 0, 0.22, 1, () => {
    both(() => part('M2 -33Q18 -32 22 -20L32 -12L25 -11L25 -4Q12 -14 2 -28Z', dyed(colour), 2));
    part(oval(0, 29, 35, 9), { ...GILT, base: '#51182f', shade: '#8a3428' }, 2);
    wire('M2 20L7 36', IVORY, 3);
    const body = mirrored('M0 -31C18 -31 20 -16 22 0Q24 17 35 24L36 29Q20 22 0 22');
    part(body, GILT, 7, () => {
      stroke('M-30 15Q0 7 30 15', INK, 8);
      stroke('M-30 15Q0 7 30 15', colour, 6.4);
      studs('M-28 14.5Q0 7 30 15', IVORY.base, 2, 5);
      etch('M-22 -19Q0 -24 22 -19M-22 -16Q0 -21 22 -16M-36 24Q0 14 36 24');
      both(() => scroll(5, 2, -0.8, 0.8, GILT.shade));
      shine('M-13 -22Q-17 -14 -18 2', 2.4);
      stroke('M19 26L15 16L20 9L16 2', INK, 1.3);
    });
    gem(0, -6, 5.5, 8, colour);
    deathsHead(8, 37, 8.5, colour);
    both(() =>
      part('M0 -34C8 -52 30 -48 23 -32Q12 -29 0 -34Z', dyed(colour), 3, () =>
        fill('M3 -35Q12 -42 19 -35Q11 -33 3 -35Z', alpha(NIGHT, 0.6)),
      ),
    );
    bead(0, -34, 4.6, GILT);
  });
}

function mothWings(colour: string): void {
  part(
    'M3 2C18 0 38 6 36 20C35 29 25 28 23 35Q21 42 28 48C12 46 5 26 3 2Z',
    dyed(colour),
    3,
    () => {
      stroke('M36 14C38 29 25 28 23 35Q21 42 28 48', '#3a1250', 7);
      studs('M33.5 16C34 27 23 27 21 35', FLAME, 1.4, 3.6);
      etch('M4 4Q18 8 32 14M4 4Q12 20 19 33M4 4Q8 24 15 40');
      gem(20, 18, 4, 6, FLAME);
    },
  );
  const wing = { ...IVORY, shade: '#e0a0ae' };
  part('M3 -8C14 -26 32 -36 49 -34C50 -18 44 -2 35 5Q18 8 3 2Z', wing, 5, () => {
    fill(oval(0, 0, 32), radial(0, 0, 32, '#5a1060', alpha(colour, 0.85), alpha(colour, 0)));
    stroke('M40 -36l-3 6l3 3l-4 5l2 4l-4 4l1 5l-5 4l0 5l-5 4', colour, 2);
    stroke('M49 -34C50 -18 44 -2 35 5', '#3a1250', 12);
    studs('M46 -32C46 -18 41 -4 33 4', FLAME, 2, 4.6);
    etch('M4 -4Q22 -26 42 -31M4 -3Q24 -10 42 -14M4 -1Q20 2 34 -1M4 -4Q22 -18 42 -24');
    bead(26, -14, 8, GILT);
    bead(26, -14, 5.6, dyed(colour));
    fill(diamond(26, -14, 2.4, 4.6), INK);
  });
  for (const i of range(6))
    stroke(`M${4 + i * 2.3} ${-24 - i * 3}l4 1.5m-4 -1.5l-1 -3`, FLAME, 0.8);
  wire('M2 -18Q6 -32 17 -41', IVORY, 0.9);
}

function moth(colour: string): void {
  both(() => mothWings(colour));
  part(mirrored('M0 -8L6 -6C9 8 6 24 0 33'), IVORY, 2, () => {
    for (const y of [9, 15, 21, 27]) stroke(`M-8 ${y}Q0 ${y + 3} 8 ${y}`, '#7a1c66', 2);
  });
  part(mirrored('M0 -10L10 -9L8 -5L12 -2L7 0L8 5L3 3L0 8'), dyed(colour), 2);
  deathsHead(0, -12, 9.5, colour);
  glow(0, -31, 20, EMBER, 0.7);
  part('M0 -23C-8 -25 -6 -33 -2 -37Q1 -41 1 -47C7 -38 9 -25 0 -23Z', dyed(EMBER), 0.5);
  fill('M0 -24C-4 -26 -3 -31 0 -36C4 -31 4 -26 0 -24Z', FLAME);
}

function catSkull(colour: string): void {
  part('M-23 20Q0 36 23 20L22 30Q0 44 -22 30Z', dyed(colour), 3, () =>
    studs('M-19 27Q0 40 19 27', FLAME),
  );
  bead(0, 41, 6.5, GILT);
  etch('M-6 40H6M0 43V47', 1.1, 0.9);
  both(() => {
    part('M8 -24Q20 -40 32 -45Q37 -26 29 -8Z', IVORY, 3);
    part('M17 -24Q22 -33 29 -37Q31 -27 28 -17Z', dyed(colour), 3);
    part('M5 18H12Q12 27 8 32Z', IVORY, 1);
  });
  const head = mirrored('M0 -28C18 -28 31 -19 31 -4L35 5Q28 15 16 15Q15 23 7 23Q2 23 0 20');
  part(head, IVORY, 4, () => {
    both(() => scroll(2, -15, -0.5, 0.85, alpha(colour, 0.9)));
    etch('M0 12V21M-3.5 19v5M3.5 19v5M20 -26l-2 6l4 3', 0.9, 0.8);
  });
  gem(0, -19, 3.2, 5, colour);
  both(() => {
    part('M5 3Q8 -11 27 -11Q28 6 15 7Q9 7 5 3Z', { ...EBONY, base: NIGHT }, 1);
    fill(oval(16.5, -1.5, 6), radial(16.5, 1, 8, '#ffe3ee', colour));
    fill(oval(16.5, -1.5, 1.6, 5.6), INK);
    fill(oval(14, -4, 1.2), PURE);
    glow(16, -1, 14, colour, 0.4);
    for (const whisker of ['M12 13Q32 4 48 8', 'M12 16Q34 13 48 23', 'M11 19Q30 21 40 36']) {
      wire(whisker, SILVER, 1.3);
    }
  });
  fill(mirrored('M0 9Q4 6 4.5 9L0 14'), BLOOD.shade);
  band(0, 35, 1.5, 3);
  glint(44, 7, 6, '#ffe3ee');
}

export const NERVE: Record<string, Drawing> = {
  'close-shave': razor,
  'passing-bell': bell,
  'moths-wager': moth,
  'cats-whisker': catSkull,
};
