// What burns in a rig, in the colour of its act's bullets.
import { COATS, fireball } from '../foes/fire';
import { WHITE_HEAT } from '../foes/materials';
import { at, fill, linear, lit, radial, solid, stroke } from '../kit/paint';
import { alpha, BRASS, EMBER, FLAME, INK, mix, VIOLET } from '../kit/palette';
import { arc, box, oval, polar, poly, random, range, star, TAU, tube } from '../kit/paths';

/** From the outside in. */
export type Fire = readonly [edge: string, body: string, core: string, heart: string];

export const EMBERS: Fire = ['#d8283c', EMBER, FLAME, WHITE_HEAT];
export const SHERBET: Fire = ['#3c9420', '#a8e028', '#e0ff78', '#fcffe8'];
export const FLOSS: Fire = ['#a81484', '#ff3d9e', '#ffa8d4', '#fff0f8'];

const coatsOf = (fire: Fire) => COATS.map(([, size], i) => [fire[i], size] as const);

export const flameOf = (fire: Fire) => fireball(coatsOf(fire));

/** An opening, `r` in reach about (x, y). Unless it is lit, it only smoulders. */
export function aperture(
  fire: Fire,
  d: string,
  [x, y, r]: readonly number[],
  isLit: boolean,
): void {
  const [edge, body, core, heart] = fire;
  const shades = isLit
    ? [heart, core, body, edge, mix(edge, INK, 0.6)]
    : [mix(edge, INK, 0.62), mix(edge, INK, 0.88), INK];
  stroke(d, INK, 4);
  fill(d, radial(x, y, r, ...shades));
}

/** A length of a thread of fire, which runs to the right. */
export function streak([edge, body, core, heart]: Fire): void {
  const side = [alpha(body, 0), alpha(edge, 0.7), body, mix(body, core, 0.7)];
  fill(box(-4, -16, 40, 32), linear(0, -16, 0, 16, ...side, heart, ...[...side].reverse()));
}

/** It bursts to the right, from a mouth. */
export function blast(fire: Fire): void {
  const cone = [0.6, 0.2, 0].map((strength) => alpha(fire[1], strength));
  fill('M-16 0L120 -62Q146 0 120 62Z', radial(-10, 0, 140, ...cone));
  for (const [colour, size] of coatsOf(fire).slice(1)) {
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

/** A tongue of a fierce form's fire, which is black at heart. */
export function wrath([edge, body, core]: Fire): void {
  const d =
    'M-30 32Q-50 -10 -38 -58Q-30 -40 -22 -34Q-30 -78 -6 -102Q6 -118 0 -142Q34 -108 20 -58' +
    'Q32 -66 36 -88Q54 -26 30 32Z';
  stroke(d, INK, 8);
  fill(d, linear(0, -130, 0, 10, core, body, edge));
  at(0, 18, 0, [0.66, 0.78], () =>
    fill(d, linear(0, -130, 0, 0, mix(edge, INK, 0.5), '#14061c', INK)),
  );
}

/** It streams to the right, from an eye. */
export function glare([edge, body, core, heart]: Fire): void {
  const trail = [0, 0, 40, 8, 70, -22, 116, -20];
  for (const [colour, size] of [
    [edge, 10],
    [body, 7.5],
    [core, 3.6],
  ] as const)
    lit(body, 3, () =>
      fill(
        tube(trail, (t) => size * (1 - t) ** 0.8 * Math.min(1, 0.3 + t * 8)),
        colour,
      ),
    );
  fill(star(0, 0, 8, 14), heart);
}
