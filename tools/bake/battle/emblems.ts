// What each of a turn's choices shows. Each is about 110 across, round the origin.
import { at, both, fill, glow, linear, stroke } from '../kit/paint';
import { alpha, CYAN, dyed, FLAME, INK, MAGENTA, MINT, VIOLET } from '../kit/palette';
import { diamond, mirrored, oval, polar, poly, range, star, TAU } from '../kit/paths';
import { GILT, IVORY, PURE, SILVER } from '../relics/materials';
import { bead, deathsHead, etch, gem, glint, heart, part, shine, wire } from '../relics/parts';

export function sword(): void {
  fill('M-54 16Q-48 -52 22 -62Q-30 -38 -54 16Z', linear(-54, 16, 22, -62, alpha(FLAME, 0.2), PURE));
  at(0, 0, 0.5, 0.94, () => {
    part(mirrored('M0 -76L11 -58L9 22L0 22'), SILVER, 2, () => {
      fill('M0 -80H14V24H0Z', linear(0, -70, 0, 20, '#aab4f0', '#4d4a94'));
      fill('M-14 -30L14 -44V-36L-14 -22ZM-14 -18L14 -32V-29L-14 -15Z', alpha(PURE, 0.7));
      etch('M0 -70V20', 1);
    });
    part('M-4.5 26H4.5V52H-4.5Z', IVORY, 2, () =>
      etch('M-5 36l10 -3M-5 42l10 -3M-5 48l10 -3', 1.2),
    );
    part(mirrored('M0 16Q16 20 27 10Q34 14 30 22Q18 30 0 30'), GILT, 3);
    gem(0, 23, 5, 6.5, CYAN);
    deathsHead(0, 58, 9, CYAN);
  });
  glint(33, -56, 17);
  glint(-30, -22, 7, FLAME);
}

export function starburst(): void {
  const points = range(16).map((i) => polar(0, 0, i % 2 ? 19 : i % 4 ? 40 : 24, (i / 16) * TAU));
  wire(oval(0, 0, 41, 41), GILT, 2.6);
  part(poly(points), dyed(MAGENTA), 3);
  part(star(0, 0, 56, 70), GILT, 4, () => fill('M0 0V-70H56ZM0 0V70H-56Z', alpha(PURE, 0.4)));
  glow(0, 0, 40, FLAME, 0.6);
  gem(0, 0, 13, 17, CYAN);
  for (const i of range(4)) bead(...polar(0, 0, 50, ((i + 0.5) / 4) * TAU), 3.6, dyed(VIOLET));
  glint(26, -44, 10);
  glint(-32, 40, 7);
}

export function mendedHeart(): void {
  const seam = 'M1 -22L-7 -8L6 4L-5 18L1 40';
  at(0, 2, -0.12, 1, () => {
    part(heart(44), dyed('#ff4f7a'), 7, () => {
      stroke(seam, INK, 5.5);
      stroke(seam, GILT.base, 2.4);
      shine('M-32 -10Q-32 -24 -19 -25', 4);
    });
    for (const [x, y] of [
      [-3, -12],
      [1, 0],
      [0, 12],
      [-2, 24],
    ])
      wire(`M${x - 9} ${y - 2}L${x + 9} ${y + 2}`, IVORY, 2.2);
  });
  wire('M8 -10C44 -8 58 -34 36 -56', GILT, 1.8);
  at(30, -50, 0.9, 1, () => {
    part('M-3 -14Q0 -20 3 -14L2 16L0 34L-2 16Z', SILVER, 1);
    fill(oval(0, -10, 1, 3.5), INK);
  });
  glint(-34, -42, 11, MINT);
  glint(36, 36, 8, MINT);
}

export function talkingSkull(): void {
  const bubble =
    'M-22 -62H34Q50 -62 50 -46V-28Q50 -12 34 -12H22L4 6L6 -12H-22Q-38 -12 -38 -28V-46Q-38 -62 -22 -62Z';
  deathsHead(-16, 20, 27, CYAN);
  part(bubble, IVORY, 4);
  for (const x of [-16, 6, 28]) part(diamond(x, -37, 7, 9), dyed('#3a55d8'), 1.5);
  glint(38, 26, 9);
}

export function dove(): void {
  glow(0, -4, 60, FLAME, 0.5);
  wire(oval(0, -38, 17, 17), GILT, 2.4);
  both(() => {
    for (const feather of range(5))
      at(9, -4, -0.95 + feather * 0.32, 1 - feather * 0.11, () =>
        part('M0 0Q26 -17 64 -8Q44 12 0 8Z', IVORY, 2.5, () => etch('M8 3L52 -5')),
      );
    part('M0 20L17 50Q9 58 0 50Z', IVORY, 2);
  });
  part('M-7 22L0 60L7 22Z', IVORY, 2);
  part(mirrored('M0 -44Q10 -44 10 -32Q8 -22 14 -10Q18 12 0 32'), IVORY, 4);
  part('M-3.5 -32H3.5L0 -24Z', GILT, 1);
  both(() => fill(oval(5, -35, 1.5, 2), INK));
  gem(0, 0, 6, 8, MINT);
}
