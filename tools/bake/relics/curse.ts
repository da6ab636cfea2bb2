import { at, both, fill, glow, linear, stroke } from '../kit/paint';
import { dyed, INK, MINT } from '../kit/palette';
import { along, type Curve, mirrored, oval, polar, range, TAU, tube } from '../kit/paths';
import { BLOOD, EBONY, GILT, IVORY, NIGHT, PURE, SILVER, SOUL, VELVET, WOOD } from './materials';
import {
  band,
  bead,
  chain,
  type Drawing,
  deathsHead,
  drop,
  etch,
  gem,
  glassware,
  glint,
  heart,
  part,
  scroll,
  shine,
  studs,
  wire,
} from './parts';

function coffin(colour: string): void {
  at(0, 0, 0.18, 1, () => {
    const shell = mirrored('M0 -47L16 -47L29 -23L17 46L0 46');
    part(shell, IVORY, 3, () =>
      studs(mirrored('M0 -44L14 -44L26 -23L15 43L0 43'), GILT.shade, 1.3, 5),
    );
    part(mirrored('M0 -41L12 -41L23 -22L12 40L0 40'), { ...VELVET, base: '#4a1680' }, 3, () => {
      for (const i of range(8))
        etch(`M${-56 + i * 10} -44l40 44M${56 - i * 10} -44l-40 44`, 0.7, 0.6);
      glow(0, -20, 26, colour, 0.8);
    });
    gem(0, -20, 12, 16, SOUL);
    stroke('M-6.5 -23l3.4 2l-3.4 2M6.5 -23l-3.4 2l3.4 2M-2.4 -14q2.4 -2 4.8 0', INK, 1.1);
    part('M-27 -6L26 2L17 46H-17Z', WOOD, 4, () => {
      etch('M-9 -4L-6 47M9 0L6 47M-17 2q2 6 0 10M15 6q-2 4 0 8');
      stroke('M-27 -4L26 4', GILT.base, 2.4);
      both(() => scroll(1, 39, -0.3, 0.65, GILT.base));
    });
    band(0, 19, 22, 8, SILVER);
    both(() => {
      part('M25 16H40V22H25Z', SILVER, 2, () => etch('M28 15l2 8M32 15l2 8M36 15l2 8', 1, 0.9));
      part('M22 9H27V29H22Z', EBONY, 2);
      part('M39 17C33 2 50 2 45 17V21C50 36 33 36 39 21Z', GILT, 2);
      wire('M31 -36l5 -4M34 -27l7 -1', dyed(colour), 1.6);
    });
    deathsHead(0, 18, 9, colour, GILT);
  });
}

function glassHeart(colour: string): void {
  chain([-4, -27, -14, -50, -36, -48, -44, -30], 11, GILT, 0.85);
  at(0, 7, 0.1, 1, () => {
    glassware(heart(40), colour, () => {
      const facets: [string, string][] = [
        ['M0 -20L-20 -36L-20 -14Z', '#e9dcff'],
        ['M-20 -36L-44 -16L-20 -14Z', '#c9aaff'],
        ['M-44 -16L-28 16L-20 -14Z', '#9a6cf5'],
        ['M-20 -14L-28 16L0 20Z', '#7a48d8'],
        ['M-28 16L0 42V20Z', '#b48cff'],
        ['M0 -20L20 -36L20 -14Z', '#a67cff'],
        ['M20 -36L44 -16L20 -14Z', '#8fdcff'],
        ['M44 -16L28 16L20 -14Z', '#5a34b8'],
        ['M20 -14L28 16L0 20Z', '#40208c'],
        ['M28 16L0 42V20Z', '#ff8fd8'],
      ];
      for (const [facet, tint] of facets) {
        fill(facet, tint);
        shine(facet, 0.5, 0.6);
      }
      glow(0, -2, 26, '#ff3d9e', 1);
      at(0, -2, 0, 1, () => part(heart(11), dyed('#ff6fb8'), 2, () => shine('M-7 -4q1 -3 4 -3')));
      const crack = 'M36 -24L24 -12L26 -4L15 4L16 14L8 22M24 -12L14 -14M26 -4L35 2';
      stroke(crack, NIGHT, 2);
      shine(crack, 0.8, 1);
    });
    both(() => part('M0 -18Q4 -32 17 -33Q12 -29 13 -24Q6 -25 0 -14Z', GILT, 1.5));
    bead(0, -29, 4, GILT);
  });
  part('M40 -22L47 -33L48 -20Z', dyed(colour), 1);
  glint(-26, -14, 11);
  glint(22, 32, 5);
}

function corpseCandle(colour: string): void {
  wire(oval(33, 29, 8), GILT, 3);
  part('M-34 36Q0 30 34 36Q26 47 0 47Q-26 47 -34 36Z', GILT, 3, () =>
    studs('M-26 40Q0 47 26 40', GILT.shade),
  );
  deathsHead(0, 17, 20, MINT);
  const wax = dyed(colour);
  const drips =
    'Q20 0 19 9Q16 13 15 6Q12 2 10 7Q7 10 6 4Q2 2 2 11Q-1 15 -3 10Q-3 2 -8 4Q-12 8 -14 4Q-16 16 -20 12Q-21 0 -11 -4Z';
  part(`M-10 -18Q0 -14 10 -20L11 -4${drips}`, wax, 3, () => {
    fill(
      'M-12 -22H12V-11Q9 -6 7 -12Q4 -13 3 -6Q0 -3 -1 -10Q-6 -14 -7 -8Q-10 -6 -12 -10Z',
      '#eee2ff',
    );
    shine('M-16 3q2 -4 6 -4', 1.2);
  });
  glow(0, -31, 22, MINT, 0.8);
  const tongue =
    'M0 -18C-14 -19 -14 -30 -8 -38Q-7 -33 -4 -33Q-6 -43 4 -50Q2 -42 8 -37Q11 -36 11 -40C17 -28 12 -19 0 -18Z';
  part(tongue, dyed('#3fe8b0'), 1);
  fill('M0 -19C-9 -21 -7 -29 -1 -37C7 -30 9 -21 0 -19Z', '#f0fff8');
  both(() => {
    fill(oval(2.6, -27, 1.1, 1.8), NIGHT);
    part('M29 -8C21 -10 24 -18 30 -25Q29 -19 33 -16Q36 -9 29 -8Z', dyed('#3fe8b0'), 1);
    fill(oval(29, -12, 2, 2.6), PURE);
  });
  fill(oval(0, -22.6, 1.1, 1.5), NIGHT);
  drop(-27, 27, 3, wax);
}

function leech(curve: Curve, girth: number): void {
  const skin = { ...EBONY, base: '#6a2a78', rim: '#ff9ac4' };
  const radius = (t: number) => girth * (0.35 + 0.65 * Math.sin(0.1 + t * 2.5));
  part(tube(curve, radius), skin, 2, () => {
    for (const i of range(13)) {
      const [x, y, heading] = along(curve, i / 13);
      at(x, y, heading, 1, () => {
        etch('M0 -8Q2 0 0 8', 0.7, 0.8);
        fill(oval(2, 0, 0.9), '#ffb36b');
      });
    }
  });
  const [x, y] = along(curve, 1);
  part(oval(x, y, girth * 0.95), dyed('#ff8fb0'), 1);
  fill(oval(x, y, girth * 0.6), INK);
  for (const i of range(7))
    fill(oval(...polar(x, y, girth * 0.48, (i * TAU) / 7), girth * 0.13), PURE);
}

function leechJar(colour: string): void {
  glassware(mirrored('M0 -26L20 -26L20 -20Q31 -16 31 -4L29 36Q28 45 18 45L0 45'), colour, () => {
    fill(
      'M-34 -6Q-16 -12 0 -6T34 -7V48H-34Z',
      linear(0, -10, 0, 46, '#ff7a6a', BLOOD.base, BLOOD.shade),
    );
    stroke('M-34 -6Q-16 -12 0 -6T34 -7', '#ffc4b8', 1.2);
    leech([-22, 36, 4, 44, -34, 6, -12, 3], 5.6);
    leech([22, 38, 30, 14, 0, 22, 14, 2], 5);
    for (const [x, y, r] of [
      [0, 6, 1.6],
      [3, -1, 1],
      [23, 2, 1.3],
    ])
      stroke(oval(x, y, r), '#ffd8d0', 0.6);
  });
  shine('M-25 -8Q-26 4 -25 16', 2.2);
  part('M-10 22H12V39H-10Z', IVORY, 1.5, () => etch('M-8 24H10V37H-8Z', 0.5));
  drop(1, 31, 3, BLOOD);
  band(0, -25, 21, 6);
  leech([4, -28, 12, -54, 46, -46, 38, -16], 6.4);
  at(-8, -33, -0.26, 1, () => {
    part('M-19 2Q-16 -8 0 -8Q16 -8 19 2Z', dyed(colour), 3, () => studs('M-13 -2H14', PURE, 1.3));
    band(0, 2, 19, 4);
    bead(0, -11, 4, GILT);
  });
  drop(39, -2, 3, BLOOD);
}

export const CURSE: Record<string, Drawing> = {
  'snug-coffin': coffin,
  'glass-heart': glassHeart,
  'corpse-candle': corpseCandle,
  'leech-jar': leechJar,
};
