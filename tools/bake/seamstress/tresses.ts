// Her hair as she fights: a black mane.
import { fill, inside, linear, lit, type Style, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { along, type Curve, lerp, line, oval, polar, poly, random, range, TAU } from '../kit/paths';
import { OUTLINE } from './materials';

const STEPS = 60;
const STRANDS = 9;
/** Back to front: each lock's course, its radius, and how far it waves. */
type Lock = readonly [course: Curve, radius: number, wave: number];

const MANE: readonly Lock[] = [
  [[70, 60, 130, 120, 180, 70, 240, 104], 24, 6],
  [[70, 30, 140, 90, 190, 30, 244, 60], 22, 7],
  [[0, -100, 130, -130, 110, 20, 226, -22], 24, 5],
  [[0, -96, 160, -110, 90, 70, 232, 22], 24, 6],
  [[20, -90, 170, -70, 80, 90, 200, 76], 22, 6],
  [[60, -70, 160, -10, 70, 70, 160, 112], 19, 5],
];

function lock([course, radius, wave]: Lock, seed: number, dye: Style, sheen: Style): void {
  const roll = random(seed + 1);
  const strand = (aside: number, from = 0, to = 1) =>
    range(STEPS + 1).map((i) => {
      const t = lerp(from, to, i / STEPS);
      const [x, y, heading] = along(course, t);
      const sway = Math.sin(t * wave * 1.2 + seed * 1.3) * wave * Math.sin(t * Math.PI);
      return polar(x, y, sway + aside * (radius * (1 - t ** 3) + 1), heading + TAU / 4);
    });
  const outline = poly([...strand(-1), ...strand(1).reverse()]);
  lit(OUTLINE, 5, () => stroke(outline, OUTLINE, 4.4));
  fill(outline, dye);
  inside(outline, () => {
    fill(poly([...strand(0.35), ...strand(1).reverse()]), alpha('#400c20', 0.45));
    stroke(line(strand(-1)), sheen, 3);
    for (const i of range(STRANDS)) {
      const aside = (i / (STRANDS - 1) - 0.5) * 1.7;
      stroke(line(strand(aside)), alpha('#28081c', 0.42), 0.9);
      if (aside > 0.3) continue;
      for (const middle of [0.3, 0.72])
        stroke(
          line(strand(aside + 0.1, middle - roll(0.02, 0.14), middle + roll(0.02, 0.14))),
          sheen,
          1.2,
        );
    }
  });
}

/** Its right half, about the bridge of her nose. */
export function wildMane(): void {
  const dye = linear(120, 0, 250, 0, '#120620', '#180a2c', '#28102c');
  const sheen = linear(100, 0, 220, 0, '#40307c', '#7860b8', '#c08838');
  fill(oval(0, 4, 132, 118), '#0a041c');
  for (const [seed, each] of MANE.entries()) lock(each, seed, dye, sheen);
}
