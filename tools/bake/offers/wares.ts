/** What the shop sells besides relics, in a relic's 100-unit square, and what wares rest on. */
import { at, both, fill, glow, haze, linear, stroke } from '../kit/paint';
import { dyed, INK, MINT } from '../kit/palette';
import { mirrored, oval } from '../kit/paths';
import { BLOOD, CORK, GILT, IVORY, SILVER, SOUL, VELVET } from '../relics/materials';
import {
  band,
  bead,
  chain,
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
} from '../relics/parts';

export function tonic(): void {
  both(() => wire('M10 -24C36 -36 42 -8 28 2', GILT, 3));
  part('M-8 -46H8L6 -32H-6Z', CORK);
  part(mirrored('M0 34L8 36Q10 42 22 43L22 48L0 48'), GILT);
  glassware(mirrored('M0 -34L8 -34L8 -18C40 -10 38 36 0 39'), SOUL, () => {
    fill('M-36 -2Q-16 -10 0 -3T36 -4V44H-36Z', linear(0, -8, 0, 40, '#c8fbff', SOUL, '#1454a8'));
    for (const [x, y, r] of [
      [-16, 22, 2],
      [18, 6, 2.4],
      [2, -12, 1.6],
    ])
      stroke(oval(x, y, r), '#fff', 0.8);
  });
  at(0, 14, 0, 1, () => part(heart(15), BLOOD, 3, () => shine('M0 -3V7M-5 2H5', 3, 1)));
  shine('M-23 6Q-21 -5 -13 -10', 2.4);
  band(0, -33, 9, 5);
  band(0, -21, 8, 4, IVORY);
  glint(24, -10, 7);
}

/** Laid over a curse's own icon. */
export function shears(): void {
  chain([-46, 30, -36, 40, -24, 42, -12, 38], 7, SILVER);
  chain([46, 30, 36, 40, 24, 42, 12, 38], 7, SILVER);
  at(0, 2, Math.PI, 1, () => {
    both(() =>
      at(0, 0, 0.42, 1, () => {
        part('M-4 8L-5 -10Q-4 -32 3 -46L5 8Z', SILVER, 3, () => etch('M1 -38V-6'));
        wire(`M0 8V22${oval(2, 32, 8, 10)}`, GILT, 3.6);
      }),
    );
    gem(0, 0, 4.6, 5.6, MINT);
  });
  glint(0, 38, 10, MINT);
}

export function cushion(): void {
  haze(0, 14, 68, INK, 0.9, 0.2);
  part('M-56 -8Q0 -20 56 -8Q50 0 58 10Q0 22 -58 10Q-50 0 -56 -8Z', VELVET, 5, () => {
    haze(0, -5, 40, INK, 0.6, 0.22);
    glow(0, 8, 40, '#ff6a4a', 0.3, 0.2);
    stroke('M-56 2Q0 14 56 2', GILT.base, 1.4);
    studs('M-52 7Q0 19 54 7', GILT.base, 1.6, 4);
    both(() => scroll(28, -3, 0, 0.8, GILT.base));
  });
  both(() => {
    part('M57 6l5 15h-10Z', dyed(GILT.base), 1);
    bead(57, 6, 3, GILT);
  });
}
