/** The keepsakes that their owners were merely fond of. */
import { at, fill, glow, linear, stroke } from '../kit/paint';
import { alpha, dyed } from '../kit/palette';
import { mirrored, oval, range } from '../kit/paths';
import { EBONY, GILT, IVORY, NIGHT, PURE, SILVER, SOUL, VELVET, WOOD } from './materials';
import {
  band,
  bead,
  chain,
  type Drawing,
  deathsHead,
  etch,
  gem,
  glassware,
  glint,
  part,
  scroll,
  shine,
  studs,
  wire,
} from './parts';

function topHat(colour: string): void {
  wire('M-42 42L36 -26C44 -34 34 -48 25 -39', IVORY, 4);
  bead(-42, 42, 3.6, GILT);
  at(-2, 2, -0.2, 1, () => {
    const silk = { ...EBONY, base: '#4a48a8', shade: '#241c60' };
    part('M-42 12Q-34 8 -22 14H22Q34 8 42 12C42 36 -42 36 -42 12Z', silk, 3, () =>
      stroke('M42 12C42 36 -42 36 -42 12', GILT.base, 3),
    );
    part(mirrored('M0 -34L26 -32Q19 -6 21 17Q12 23 0 23'), silk, 7, () => {
      stroke('M-15 -26Q-11 -10 -13 4', alpha('#b8c8ff', 0.6), 4);
      shine('M-9 -24Q-6 -10 -8 4', 1, 0.5);
      part('M-24 3Q0 13 24 3V15Q0 25 -24 15Z', dyed(colour), 2);
    });
    part(oval(0, -33, 26, 6), { ...silk, base: '#6a6cd0' }, 2);
    at(13, -2, 0.25, 1, () => {
      part('M-6 -11H6V8H-6Z', IVORY, 1);
      gem(0, -3, 2.6, 4, '#ff3d6e');
    });
    deathsHead(-2, 13, 7.5, colour, SILVER);
  });
  chain([38, 10, 48, 22, 44, 30, 36, 33], 7, GILT, 0.6);
  fill(oval(27, 37, 8), alpha(SOUL, 0.55));
  wire(oval(27, 37, 8.5), GILT, 2);
  glint(24, 34, 5);
}

function balloon(colour: string): void {
  wire('M-2 22C-12 32 12 34 2 42Q-8 48 -18 42', IVORY, 1.3);
  at(2, -13, 0.14, 1, () => {
    const rubber = dyed('#6fe0ff');
    for (const x of [-21, 21])
      part(oval(x, -24, 10), rubber, 3, () => fill(oval(x, -24, 5), '#ff9ac8'));
    part('M0 30L6 38Q0 36 -6 38Z', rubber, 1);
    part(mirrored('M0 -29C18 -29 29 -16 29 -2C29 16 12 30 0 32'), rubber, 6, () => {
      glow(-8, -12, 26, PURE, 0.35);
      shine('M-22 -6Q-21 -19 -9 -23', 3);
      for (const x of [-11, 11]) {
        fill(oval(x, 1, 6, 7), NIGHT);
        fill(oval(x - 1.6, -1.4, 2.2) + oval(x + 2, 4, 1), PURE);
        fill(oval(x * 1.7, 11, 4, 2.4), alpha('#ff6fb0', 0.6));
      }
      part('M-3.6 16H3.6V22H-3.6Z', IVORY, 0.5);
      etch('M0 16v6M-9 14Q0 18 9 14M-1.4 10.5L0 8l1.4 2.5Z', 1.2, 1);
      at(14, -17, 0.7, 1, () => {
        band(0, 0, 6, 5.4, IVORY);
        studs('M-2 0H3', WOOD.base, 1, 2);
      });
    });
  });
  part('M-3 28L-17 21Q-20 29 -15 35ZM-3 28L12 24Q14 32 8 37Z', dyed(colour), 2);
  bead(-3, 28, 3, GILT);
  glint(38, 12, 6, colour);
  glint(-36, 4, 5, colour);
}

function coin(x: number, y: number, r: number, tilt: number): void {
  at(x, y, tilt, [0.85, 1], () => {
    part(oval(0, 0, r), GILT, 2, () => studs(oval(0, 0, r * 0.8), GILT.shade, 0.9, 2.2));
    part(`M-2 -2h4v4h-4Z`, { ...GILT, base: NIGHT }, 0.5);
  });
}

function purse(colour: string): void {
  coin(-10, -32, 9, -0.3);
  coin(7, -38, 9, 0.4);
  part('M-13 -12L-26 -29Q-16 -24 -10 -28Q0 -22 8 -28Q16 -24 24 -31L12 -12Z', VELVET, 3);
  part(mirrored('M0 -15L12 -15C24 -6 37 10 35 27Q32 43 0 43'), VELVET, 7, () => {
    etch('M-8 -12Q-17 -2 -20 8M0 -12V-2M8 -12Q17 -2 19 6', 1.2);
    stroke('M-36 28Q0 42 36 28', GILT.base, 1.6);
    scroll(-12, 18, 3.4, 0.9, GILT.base);
    part('M14 10L28 7L31 22L17 25Z', dyed('#2cc9e6'), 2);
    stroke('M16 12L26.5 9.5L29 20.5L18.5 23Z', PURE, 0.7, [1.4, 1.8]);
    shine('M-28 16Q-26 6 -20 0', 2, 0.5);
  });
  deathsHead(0, 15, 11, colour, GILT);
  band(0, -13, 13, 5, IVORY);
  wire('M12 -13Q26 -20 32 -14', IVORY, 1.4);
  at(38, -6, -0.5, 1, () => {
    part('M0 -11L7 -4V12H-7V-4Z', dyed(colour), 2);
    etch(`M-4 9L4 -2${oval(-2.6, 0, 1.5)}${oval(2.6, 7, 1.5)}`, 1.1, 1);
  });
  coin(-34, 37, 10, -0.5);
  glint(13, -43, 6);
}

function flask(colour: string): void {
  at(0, 2, 0.14, 1, () => {
    wire('M0 -32C0 -52 26 -48 26 -36C26 -28 38 -30 38 -22C38 -14 28 -18 30 -8', GILT, 2.2);
    glassware(mirrored('M0 -30L9 -30L9 -10L34 34Q37 43 27 43L0 43'), SOUL, () => {
      fill('M-30 12Q-12 4 0 10T30 6L40 46H-40Z', linear(0, 6, 0, 44, '#e0ffd0', colour, '#14a08c'));
      glow(0, 8, 26, colour, 0.6);
      for (const [x, y, r] of [
        [-3, 1, 2.6],
        [3, -8, 1.8],
        [-1, -17, 1.4],
        [20, 33, 2.4],
        [-21, 35, 2],
      ]) {
        stroke(oval(x, y, r), PURE, 0.8);
      }
      for (const i of range(5)) shine(`M${8 + i * 3.6} ${i * 6.4}h5`, 0.8);
    });
    for (const tilt of [-0.6, 0.6])
      at(0, 27, tilt, 1, () => stroke(oval(0, 0, 15, 5.4), NIGHT, 1.2));
    bead(0, 27, 4, dyed('#ff3d9e'));
    shine('M-10 0L-22 22', 2.2);
    band(0, -30, 10, 6, SILVER);
    band(0, -18, 8.5, 3.4);
    part('M-17 -38L-32 -26L-25 -24L-40 -6L-19 -25L-26 -28Z', dyed('#fff07a'), 1);
    bead(31, -1, 3, dyed(colour));
  });
}

export const KEEPSAKE_TRINKETS: Record<string, Drawing> = {
  'keepsake-classic': topHat,
  'keepsake-little': balloon,
  'keepsake-undersell': purse,
  'keepsake-scientist': flask,
};
