// The fire that a foe throws.
import { at, fill, linear, lit, radial, solid, stroke } from '../kit/paint';
import { alpha, BRASS, EMBER, FLAME, INK, VIOLET } from '../kit/palette';
import { arc, box, oval, polar, poly, random, range, TAU, tube } from '../kit/paths';
import { WHITE_HEAT } from './materials';

export const COATS = [
  ['#d8283c', 1],
  [EMBER, 0.84],
  [FLAME, 0.6],
  [WHITE_HEAT, 0.36],
] as const;

const TONGUES = [
  [-38, -66],
  [38, -74],
  [-18, -96],
  [10, -116],
];

/** Its tongues rise. */
export function fireball(): void {
  for (const [colour, size] of COATS) {
    at(0, 0, 0, size, () =>
      lit(colour, 5, () => {
        for (const [x, top] of TONGUES) {
          const tongue = [x * 0.5, 0, x * 1.5, top * 0.4, x * 0.4 - 10, top * 0.62, x + 6, top];
          fill(
            tube(tongue, (t) => 24 * (1 - t) ** 1.2),
            colour,
          );
        }
        fill(oval(0, 0, 42), colour);
      }),
    );
  }
}

/** A length of a thread of fire, which runs to the right. */
export function streak(): void {
  const edge = [alpha(EMBER, 0), alpha('#ff3810', 0.7), '#ff8a10', '#ffd830'];
  fill(box(-4, -16, 40, 32), linear(0, -16, 0, 16, ...edge, WHITE_HEAT, ...[...edge].reverse()));
}

/** It bursts to the right, from a mouth. */
export function blast(): void {
  fill(
    'M-16 0L120 -62Q146 0 120 62Z',
    radial(-10, 0, 140, alpha(EMBER, 0.6), alpha(EMBER, 0.2), alpha(EMBER, 0)),
  );
  for (const [colour, size] of COATS.slice(1)) {
    const roll = random(2);
    for (const i of range(9)) {
      const reach = (i % 2 ? roll(52, 62) : 104 - Math.abs(i - 4) * 11) * size;
      at(-18, 0, (i - 4) * 0.23, 1, () =>
        fill(`M0 0L${reach * 0.35} ${-7 * size}L${reach} 0L${reach * 0.35} ${7 * size}Z`, colour),
      );
    }
  }
}

export function sigil(): void {
  stroke(oval(0, 0, 33), VIOLET, 1.6, [6, 5]);
  stroke(poly(range(7).map((i) => polar(0, 0, 28, (i * 3 * TAU) / 7))), alpha(VIOLET, 0.7), 1.2);
}

/** The right half of the crown of blades behind a champion's head. */
export function halo(): void {
  for (const i of range(8)) {
    const reach = i % 2 ? 214 : 262;
    at(0, 0, 0.12 + i * 0.21, 1, () =>
      solid(`M-12 -160L0 ${-reach}L12 -160L0 -130Z`, BRASS, 6, { light: [1, 0] }),
    );
  }
  const ring = arc(0, 0, 166, -1.7, 0.2);
  stroke(ring, INK, 15);
  stroke(ring, BRASS.base, 10);
  stroke(ring, BRASS.rim, 3);
}
