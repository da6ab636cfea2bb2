import { at, both, fill, glow, stroke } from '../../kit/paint';
import { alpha, dyed, EMBER, FLAME } from '../../kit/palette';
import { oval } from '../../kit/paths';
import { BLOOD, CORK, EBONY, ENAMEL, GILT, IVORY, PURE, SILVER, WOOD } from '../materials';
import {
  bead,
  bow,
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
} from '../parts';

function tightrope(colour: string): void {
  wire('M-48 26Q0 46 48 22', CORK, 5);
  stroke('M-48 26Q0 46 48 22', CORK.shade, 4, [0.6, 5]);
  for (const [x, y, tone] of [
    [-36, 33, ENAMEL],
    [-22, 37, GILT],
    [22, 36, dyed(colour)],
    [36, 31, ENAMEL],
  ] as const)
    at(x, y, -x / 130, 1, () => part('M-5.6 0H5.6L0 13Z', tone, 1.6));
  at(0, 33, 0.1, 1, () => {
    wire('M0 0L-1 -24M0 -22L15 -13L24 -19', IVORY, 3.6);
    for (const [x, y] of [
      [0, -2],
      [25, -20],
    ])
      bead(x, y, 3, dyed(colour));
    part('M-6 -46H6L5 -30H-5Z', ENAMEL, 2);
    part(
      'M-5 -34H5Q18 -32 23 -24L16 -24L13 -18L6 -21L0 -16L-6 -21L-13 -18L-16 -24L-23 -24Q-18 -32 -5 -34Z',
      dyed(colour),
      2.4,
      () => studs('M-17 -26Q0 -19 17 -26', PURE),
    );
    wire('M-44 -32Q0 -46 44 -40', GILT, 2.6);
    bead(-44, -32, 5, ENAMEL);
    bead(44, -40, 5, dyed(colour));
    both(() => wire('M5 -44L12 -36L17 -41', IVORY, 2.4));
    deathsHead(0, -56, 11, colour);
    part('M-9 -65L-2 -80L10 -64Q0 -62 -9 -65Z', ENAMEL, 2);
    bead(-2, -79, 2.6, GILT);
  });
  glint(-30, -28, 7);
}

/** It stands on (x, y). */
function blaze(x: number, y: number, angle: number, height: number): void {
  at(x, y, angle, height / 30, () => {
    part(
      'M0 0C-13 -1 -12 -12 -9 -18L-6 -13Q-5 -24 3 -30Q2 -21 7 -17L9 -21C14 -10 12 -1 0 0Z',
      dyed(EMBER),
      0.5,
    );
    fill('M0 -1C-8 -2 -6 -10 0 -18C2 -11 9 -3 0 -1Z', FLAME);
    fill(oval(0, -4, 2.4, 3), PURE);
  });
}

function hotCoal(colour: string): void {
  blaze(0, 6, 0, 56);
  const cracks =
    'M-22 -2L-10 4L-2 -6L8 0L20 -6M-10 4L-8 16L4 20L8 0M4 20L18 14M-8 16L-20 18M-2 -6L0 -16';
  part('M-25 -2L-14 -15L6 -18L22 -8L26 10L14 26L-10 27L-24 16Z', EBONY, 4, () => {
    glow(0, 10, 30, EMBER, 0.7);
    stroke(cracks, EMBER, 3.4);
    stroke(cracks, '#fff0b0', 1.2);
  });
  both(() => {
    wire('M28 -2C42 16 22 32 0 37Q-12 40 -18 46', SILVER, 4.6);
    part('M20 -6L32 -10L35 4L27 8L27 2L21 2Z', SILVER, 1.6);
    wire('M14 43L21 47', dyed(colour), 6);
  });
  bead(0, 37, 5.6, GILT);
  gem(0, 37, 2.2, 3, colour);
  glint(-32, -26, 7, FLAME);
  glint(34, -32, 5, colour);
}

function redRag(colour: string): void {
  both(() =>
    part('M8 -22C22 -18 30 -26 26 -46C42 -34 42 -10 12 -10Z', IVORY, 3, () =>
      etch('M17 -22l1 12M23 -24l4 11M27 -29l8 6'),
    ),
  );
  const cape =
    'M-38 -14L36 -22C32 0 48 16 42 34Q32 28 26 42Q14 34 4 46Q-6 34 -20 42Q-26 30 -42 32C-32 16 -40 0 -38 -14Z';
  part(cape, BLOOD, 6, () => {
    fill(
      'M-22 -14Q-26 14 -20 42L-12 38Q-22 14 -22 -14ZM22 -20Q20 14 26 42L32 32Q24 10 22 -20Z',
      alpha(BLOOD.shade, 0.8),
    );
    stroke('M42 34Q32 28 26 42Q14 34 4 46Q-6 34 -20 42Q-26 30 -42 32', GILT.base, 7);
    shine('M-31 -6Q-31 8 -32 16', 1.6, 0.5);
    at(1, 18, -0.06, 1, () => both(() => scroll(3, 4, -0.3, 0.95, GILT.base)));
  });
  wire(oval(1, 8, 7), GILT, 2.6);
  wire('M-45 -13L45 -23', WOOD, 4);
  bead(-45, -13, 4, GILT);
  bead(45, -23, 4, GILT);
  bow(0, -17, -0.1, 13, dyed(colour));
}

export const DEEP_NERVE: Record<string, Drawing> = {
  tightrope,
  'hot-coal': hotCoal,
  'red-rag': redRag,
};
