// Cloth and hair, for the bosses as the endings show them: whole, and at rest.
import { atop, fill, lit, solid, stroke } from '../kit/paint';
import { alpha, INK, mix, type Tone, tone } from '../kit/palette';
import { type Curve, cubic, oval, random, range, type Spot, tube } from '../kit/paths';
import { goldThread } from '../seamstress/materials';

const LACE = tone(
  '#fff0e8',
  '#b898c8',
  mix('#fff0e8', '#ffc878', 0.7),
  mix('#b898c8', '#f06890', 0.3),
);

export const HAIR = tone('#24145c', '#100830', '#7860d0', '#24145c');

/** It shades whatever it is laid over. */
export function shape(d: string, look: Tone, detail?: () => void): void {
  atop(() => lit(alpha('#14042c', 0.8), 12, () => fill(d, look.shade)));
  solid(d, look, 12, { light: [0.3, -0.9], ink: 3.6, rim: 1.8, detail });
}

/** A hank of her hair, with a strand of gold in it. */
export function tress(curve: Curve, radius: number): void {
  const roll = random(radius);
  const outline = tube(curve, (t) => radius * (1 - t ** 2.4) + 0.6);
  shape(outline, HAIR, () => {
    for (const i of range(7)) {
      const strand = cubic(curve.map((n, k) => n + (k < 6 ? (i - 3) * radius * 0.24 : 0)));
      const colour = alpha(i % 2 ? INK : '#a088f8', 0.5);
      if (i === 2) goldThread(strand, 1);
      else stroke(strand, colour, 1.3, [roll(40, 120), roll(10, 50)]);
    }
  });
}

export function lace(curve: (t: number) => Spot, count: number, radius: number): void {
  const spots = range(count).map((i) => curve(i / (count - 1)));
  const scallops = spots.map((spot) => oval(...spot, radius));
  solid(scallops.join(''), LACE, radius / 3, { ink: 2.6, rim: 0, light: [0, -1] });
  for (const spot of spots) fill(oval(...spot, radius / 6), LACE.shade);
}
