import { at, both, fill, glow, linear, stroke } from '../kit/paint';
import { alpha, dyed, FLAME, INK } from '../kit/palette';
import { arc, mirrored, oval, polar, poly, range, TAU } from '../kit/paths';
import { BLOOD, EBONY, GILT, IVORY, NIGHT, PURE, SILVER, SOUL } from './materials';
import {
  band,
  bead,
  chain,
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

const MOONSTONE = { ...SILVER, base: '#e6eeff', shade: '#8494e0' };

/** The far or the near half of a ring that is seen from a little above. */
function halfRing(w: number, h: number, isNear: boolean): string {
  return `M${-w} 0A${w} ${h} 0 0 ${isNear ? 0 : 1} ${w} 0`;
}

function moon(colour: string): void {
  at(0, 10, -0.3, 1, () => wire(halfRing(47, 14, false), dyed(colour), 1.8));
  stroke('M13 -38V-22', GILT.base, 0.9);
  const face = 'C0 -34 -6 -24 -6 -14L3 -1L-5 2L-3 7L-8 10L-3 13C2 26 20 30 35 20';
  part(`M16 -41${face}A42 42 0 1 1 16 -41Z`, MOONSTONE, 4, () => {
    stroke(arc(0, -2, 38, 1.2, 4.9), alpha(colour, 0.45), 7);
    for (const [x, y, r] of [
      [-29, 6, 4.6],
      [-14, 27, 4],
      [-19, -27, 3],
      [4, 32, 2.4],
      [-32, -9, 2],
    ]) {
      fill(oval(x, y, r), MOONSTONE.shade);
      fill(oval(x + r * 0.25, y + r * 0.25, r * 0.72), '#b9c8fa');
    }
    glow(-16, 3, 9, '#ff6fb0', 0.5);
    fill(oval(-17, 3, 5, 3.6), alpha('#ff8fc0', 0.5));
    etch(
      'M-22 -11Q-16 -5 -10 -10M-20 -9l-2 3M-16 -7.5l-0.5 3.5M-12 -8.5l1 3M-8 10Q-12 10 -14 7',
      1.2,
      0.95,
    );
    etch('M-22 -17Q-15 -21 -9 -16', 1);
  });
  at(0, 10, -0.3, 1, () => {
    wire(halfRing(47, 14, true), dyed(colour), 2.4);
    studs(halfRing(47, 14, true), PURE, 1.4, 7);
  });
  part(
    poly(range(10).map((i) => polar(13, -16, i % 2 ? 3.4 : 8, (i * TAU) / 10 - TAU / 4))),
    GILT,
    2,
  );
  glow(38, 4, 13, colour, 1);
  bead(38, 4, 7, dyed(colour));
  glint(34, -28, 6);
}

function plumb(colour: string): void {
  wire(arc(0, -40, 80, 1.03, 2.11), GILT, 4);
  stroke(arc(0, -40, 80, 1.05, 2.1), GILT.shade, 1.4, [0.01, 4]);
  both(() => {
    bead(41, 28.5, 4, dyed(colour));
    stroke('M4 -38L39 24', alpha(colour, 0.8), 1, [1, 3.5]);
  });
  chain([0, -40, 0, -35, 0, -30, 0, -25], 4, SILVER);
  wire(oval(0, -43, 5), GILT, 2.2);
  part(mirrored('M0 -16L16 -16L25 -3L0 40'), dyed(colour), 2, () => {
    fill('M-25 -3H-9L0 40Z', '#bcd8ff');
    fill('M25 -3H9L0 40Z', '#3a44b0');
    fill('M-9 -3H9L0 40Z', linear(0, -3, 0, 40, '#4f86f5', '#c9f4ff'));
    fill('M-16 -16H-6L-9 -3H-25Z', '#e6f2ff');
    shine('M-9 -3L0 40L9 -3', 0.6);
    fill('M-7 9Q0 1 7 9Q0 16 -7 9Z', PURE);
    fill(oval(0, 9, 2.8), NIGHT);
  });
  part(mirrored('M0 -25L7 -25Q9 -19 18 -17L19 -13Q8 -14 0 -8'), GILT, 2);
  band(0, -3, 24, 4.6);
  studs('M-21 -3H23', GILT.shade, 1.5, 4.2);
  part(mirrored('M0 31L6 28L0 45'), GILT, 2);
  gem(0, -17, 3, 4, SOUL);
  glint(-20, -13, 7);
}

function comet(colour: string): void {
  at(-20, 21, -0.78, 1, () => {
    const outer =
      'M-4 -22Q24 -30 54 -26L38 -18Q62 -20 78 -12L56 -8L90 0L58 7Q68 12 74 18Q54 18 40 16L52 27Q22 29 -4 22Z';
    part(outer, dyed('#5a62f0'), 2, () => {
      fill(outer, linear(0, 0, 90, 0, colour, alpha('#b06cff', 0.9)));
      fill(
        'M0 -19Q22 -22 42 -19L30 -12Q48 -13 60 -9L44 -4L72 0L42 6L54 13L28 12L36 20Q16 22 0 19Z',
        '#8fe6ff',
      );
      fill('M0 -15Q18 -17 32 -13L24 -8L52 -1L26 5L34 12Q14 17 0 15Z', PURE);
      studs('M46 -22L66 -14M56 12L66 16M64 -3L80 0', PURE, 1.2, 5);
    });
    glow(0, 0, 28, SOUL, 0.9);
  });
  at(-21, 21, 0.3, 1, () => deathsHead(0, 0, 20, SOUL, MOONSTONE));
  glint(-24, -26, 8, FLAME);
  glint(32, 26, 7, FLAME);
  glint(14, 40, 4);
  glint(-8, -38, 4);
}

function orrery(colour: string): void {
  const rings = [
    [45, 15, -0.36],
    [34, 12, 0.5],
  ];
  const drawRings = (isNear: boolean) => {
    for (const [w, h, tilt] of rings)
      at(0, -10, tilt, 1, () => wire(halfRing(w, h, isNear), GILT, 2));
  };
  part(poly(range(48).map((i) => polar(0, 33, i % 4 < 2 ? 13 : 10, (i * TAU) / 48))), SILVER, 2);
  part(mirrored('M0 20L4 20L3 32Q6 38 18 40L0 42'), GILT, 2);
  part(mirrored('M0 39L22 39L26 47L0 47'), EBONY, 2, () =>
    both(() => scroll(3, 44, 0, 0.7, GILT.base)),
  );
  fill(oval(0, -10, 31), alpha('#1c1a66', 0.85));
  studs('M-20 -26L-8 -34L14 -30L22 2L8 14L-18 8', PURE, 1, 9);
  wire(oval(0, -10, 31), dyed(colour), 3.6);
  studs(oval(0, -10, 31), INK, 1.1, 4);
  drawRings(false);
  glow(0, -10, 28, '#ff9a3c', 0.9);
  part(
    poly(range(24).map((i) => polar(0, -10, i % 2 ? 11 : 17, (i * TAU) / 24))),
    dyed('#ff8a3c'),
    1,
  );
  bead(0, -10, 10.5, GILT);
  etch('M-6 -11q2 2 4 0M2 -11q2 2 4 0M-3 -6q3 2.4 6 0', 1, 0.9);
  drawRings(true);
  bead(-39, 6, 7, dyed(colour));
  bead(39, -26, 5.6, BLOOD);
  bead(25, 9, 5, dyed('#5ff5ad'));
  bead(-28, -27, 3.6, IVORY);
  gem(0, -44, 3.6, 5, SOUL);
}

export const ORBIT: Record<string, Drawing> = {
  'pale-moon': moon,
  'plumb-line': plumb,
  'comet-tail': comet,
  'little-orrery': orrery,
};
