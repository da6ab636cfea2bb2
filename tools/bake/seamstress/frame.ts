// The embroidery frame that the arena is laced into. Only its right half is drawn.
import { fill, glow, haze, solid, stroke } from '../kit/paint';
import type { Tone } from '../kit/palette';
import { box, line, oval, polar, poly, random, range, TAU } from '../kit/paths';
import { sculpt } from '../minder/sculpt';
import { BULLION, ROUGE } from './glazes';
import { BLUSH, FURY, GILT, goldThread, LILAC, OUTLINE } from './materials';

const EBONY: Tone = {
  base: '#280c28',
  shade: '#0c0624',
  rim: LILAC,
  under: '#50308c',
  ink: OUTLINE,
};

/** It is slim, so that it hides little of her. */
export function roller(): void {
  sculpt(box(-20, -3, 340, 6), BULLION, 3, { ink: 3.4 });
  sculpt('M321 -7Q340 -7 360 0Q340 7 321 7Z', BULLION, 5, { ink: 3.4 });
  sculpt(oval(321, 0, 13), BULLION, 9, { ink: 4 });
  sculpt(oval(321, 0, 7), ROUGE, 6, { ink: 2 });
}

/** About the middle of the bar, which is 21 pixels outside the arena's wall. */
export function upright(): void {
  fill(box(-22, -216, 20, 428), OUTLINE);
  solid(box(-5, -220, 12, 432), EBONY, 4, { light: [-1, 0] });
  const holes = range(15).map((i) => -196 + i * 28);
  const lacing = holes.flatMap((y) => [
    [-20, y - 14],
    [0, y],
  ]);
  stroke(line(lacing), GILT.shade, 1.4);
  for (const y of holes) solid(oval(1, y, 2.6), GILT, 1, { ink: 2, rim: 0.6 });
  goldThread('M8 -212V208', 1.4);
  solid('M-9 206H11L14 222H-12Z', GILT, 4);
}

/** Where her bullets are born. */
export function flare(): void {
  const roll = random(7);
  const rays = range(28).map((i) => (i % 2 ? 0.3 : roll(0.6, 1)));
  glow(0, 0, 76, FURY, 0.9);
  for (const [colour, size] of [
    [FURY, 62],
    [BLUSH, 44],
    ['#ffffff', 28],
  ] as const)
    fill(poly(rays.map((ray, i) => polar(0, 0, ray * size, (i * TAU) / rays.length))), colour);
  haze(0, 0, 30, '#ffffff', 1);
}
