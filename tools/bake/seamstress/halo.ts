// The round of lace that is lit from behind her, in its hoop. About its middle.
import { at, fill, inside, radial, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { oval, random, range, TAU } from '../kit/paths';
import { GILT, goldThread, LINEN, OUTLINE, type Wear } from './materials';
import { pin } from './notions';

const RADIUS = 268;
/** From the middle outward, and then the colour of the lace against that light. */
const LIGHTS = [
  ['#ffffff', '#f4f0ff', '#d4c8ff', '#9c88f8', '#5c3cb8'],
  ['#ffffff', '#fff0fc', '#ecc8ff', '#b080f0', '#6830b0'],
  ['#ffffff', '#ffffff', '#ffffff', '#bca4ff', '#6444d0'],
];

function round(count: number, radius: number, draw: (place: number) => void): void {
  for (const place of range(count))
    at(0, 0, (place * TAU) / count, 1, () => at(radius, 0, 0, 1, () => draw(place)));
}

function lace(colour: string): void {
  for (const radius of [128, 134, 206, 212, 256]) stroke(oval(0, 0, radius), colour, 2);
  round(24, 134, () => {
    const petal = 'M0 0C20 -22 52 -20 72 0C52 20 20 22 0 0Z';
    fill(petal, '#ffffff55');
    stroke(`${petal}M8 0H60M22 0l12 -9M22 0l12 9M38 0l10 -7M38 0l10 7`, colour, 1.7);
    stroke(oval(62, 25, 5), colour, 1.5);
  });
  round(36, 212, () => {
    stroke(
      'M0 -18C44 -20 44 20 0 18M0 -10C26 -11 26 11 0 10M20 0H32M16 -7l10 -6M16 7l10 6',
      colour,
      1.5,
    );
    fill(oval(36, 21, 3), colour);
  });
}

export function halo(wear: Wear): void {
  const lights = LIGHTS[wear];
  const roll = random(4);
  round(44, RADIUS, (place) => {
    const length = place % 2 ? 24 : 46 + wear * roll(0, 6);
    at(length, 0, TAU / 2 + roll(-0.1, 0.1) * wear, 1, () =>
      pin(length, place % 2 ? LINEN : GILT, place % 2 ? 3.5 : 5.5),
    );
  });
  fill(oval(0, 0, RADIUS), radial(0, 0, RADIUS, ...lights.slice(0, 4)));
  inside(oval(0, 0, RADIUS), () => {
    lace(alpha(lights[4], 0.65));
  });
  for (const [colour, width] of [
    [OUTLINE, 13],
    [GILT.shade, 9],
    [GILT.base, 5],
  ] as const)
    stroke(oval(0, 0, RADIUS), colour, width);
  goldThread(oval(0, 0, RADIUS), 2, [8, 8]);
}
