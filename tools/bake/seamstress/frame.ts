// The embroidery frame that the arena is laced into. Only its right half is drawn.
import { fill, glow, haze } from '../kit/paint';
import { box, oval, polar, poly, random, range, TAU } from '../kit/paths';
import { sculpt } from '../minder/sculpt';
import { BULLION, LACQUER, ROUGE } from './glazes';
import { BLUSH, FURY } from './materials';
import { braid, vine } from './sleeves';

function boss(x: number, y: number): void {
  const points = range(16).map((i) => polar(x, y, i % 2 ? 16 : 25, (i * TAU) / 16));
  sculpt(poly(points), BULLION, 7, { ink: 4 });
  sculpt(oval(x, y, 10), ROUGE, 8, { ink: 3 });
}

export function roller(): void {
  sculpt(box(-20, -17, 340, 22), LACQUER, 5, {
    paint: () => vine([0, -6, 100, -6, 200, -6, 300, -6], 14),
  });
  for (const y of [-17, 3]) sculpt(box(-20, y - 2, 340, 4), BULLION, 2, { ink: 2.6 });
  boss(321, -4);
}

/** About the middle of the bar, which is 21 pixels outside the arena's wall. */
export function upright(): void {
  sculpt(box(-18, -216, 32, 428), LACQUER, 6, {
    paint: () => vine([-4, 200, -4, 70, -4, -70, -4, -200], 18),
  });
  sculpt(box(-19, -216, 4, 428), BULLION, 2, { ink: 2.4 });
  braid([12, -216, 12, -72, 12, 72, 12, 212], 4.4, 36);
  sculpt('M-19 200H17L22 222H-22Z', BULLION, 6, { ink: 3.4 });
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
