// The embroidery frame that the arena is laced into. Only its right half is drawn.
import { at, fill, glow, haze, linear, solid, stroke } from '../kit/paint';
import { alpha, type Tone } from '../kit/palette';
import { box, line, oval, polar, poly, random, range, TAU } from '../kit/paths';
import { BLUSH, FURY, GILT, goldThread, LILAC, OUTLINE, SILVER } from './materials';

const TOP_LIT = { light: [0, -1] };
const EBONY: Tone = {
  base: '#1c1048',
  shade: '#0c0624',
  rim: LILAC,
  under: '#50308c',
  ink: OUTLINE,
};
const YARNS = ['#6c50d8', '#9c80f8'];
const REEL = { width: 50, radius: 12 };

/** A rack of reels, on a spindle. */
export function roller(): void {
  solid(box(-8, -6, 336, 22), EBONY, 4, TOP_LIT);
  const { width, radius } = REEL;
  for (const i of range(6))
    at(i * width, -1, 0, 1, () => {
      const barrel = box(4, -radius, width - 8, radius * 2);
      stroke(barrel, OUTLINE, 3);
      fill(barrel, linear(0, -radius, 0, radius, '#f0e8ff', YARNS[i % 2], '#28146c', '#a02890'));
      for (const turn of range(12))
        stroke(
          `M${7 + turn * 3.3} ${-radius}q3 ${radius} 1 ${radius * 2}`,
          alpha(OUTLINE, 0.4),
          0.9,
        );
    });
  for (const i of range(7))
    solid(oval(i * width, -1, 4.5, radius + 4), GILT, 6, { ...TOP_LIT, ink: 3, rim: 1 });
  solid('M306 -7H336L372 0L336 7H306Z', GILT, 5, TOP_LIT);
  solid(oval(321, 0, 17), GILT, 5, { ...TOP_LIT, ink: 5 });
  solid(oval(321, 0, 9), { ...GILT, base: FURY, shade: '#840c54', under: BLUSH }, 4, TOP_LIT);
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
  stroke(line(lacing), '#7c64d8', 1.4);
  for (const y of holes) solid(oval(1, y, 2.6), SILVER, 1, { ink: 2, rim: 0.6 });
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

/** It trails to the left of a needle. */
export const streak = () =>
  fill('M-20 -5L-130 0L-20 5Z', linear(-20, 0, -130, 0, '#ffffff', '#ffffff00'));
