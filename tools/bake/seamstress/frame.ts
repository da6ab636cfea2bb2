// The embroidery frame that the arena is laced into. Only its right half is drawn.
import { LENGTHS } from '../../../renderer/modes/run/descent/seamstress/parts';
import { atop, fill, glow, haze, linear, lit, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { box, oval, polar, poly, random, range, TAU } from '../kit/paths';
import { sculpt } from '../kit/sculpt';
import { BULLION, LACQUER, ROUGE } from './glazes';
import { BLUSH, FURY, NIGHT, sink } from './materials';

function boss(x: number, y: number): void {
  const points = range(16).map((i) => polar(x, y, i % 2 ? 16 : 25, (i * TAU) / 16));
  sculpt(poly(points), BULLION, 7, { ink: 4 });
  sculpt(oval(x, y, 10), ROUGE, 8, { ink: 3 });
}

export function roller(): void {
  sculpt(box(-20, -17, 340, 22), LACQUER, 5);
  for (const y of [-17, 3]) sculpt(box(-20, y - 2, 340, 4), BULLION, 2, { ink: 2.6 });
  boss(321, -4);
  sink(0.4);
  atop(() => haze(210, 8, 130, FURY, 0.6));
}

/** About the middle of the bar, which is 21 pixels outside the arena's wall. */
export function upright(): void {
  sculpt(box(-18, -216, 32, 428), LACQUER, 6);
  sculpt(box(-19, -216, 4, 428), BULLION, 2, { ink: 2.4 });
  sculpt(box(10, -216, 4, 428), BULLION, 2, { ink: 2.4 });
  sculpt('M-19 200H17L22 222H-22Z', BULLION, 6, { ink: 3.4 });
  atop(() => {
    wash(linear(0, -216, 0, 222, alpha(NIGHT, 0.4), alpha(NIGHT, 0.85)));
    haze(-16, 40, 170, FURY, 0.6);
  });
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

/** The light that a bullet leaves behind it, to its left. */
export function streak(): void {
  const { streak: length } = LENGTHS;
  const fading = (colour: string) =>
    linear(0, 0, -length, 0, colour, alpha(colour, 0.45), alpha(colour, 0));
  lit(FURY, 5, () => fill(`M0 -9Q9 0 0 9L${-length} 0Z`, fading(FURY)));
  fill(`M0 -2.6V2.6L${-length * 0.8} 0Z`, fading(BLUSH));
}
