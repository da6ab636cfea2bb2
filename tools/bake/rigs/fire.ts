// What burns in a rig, in the colour of its act's bullets.
import { COATS, fireball } from '../foes/fire';
import { WHITE_HEAT } from '../foes/materials';
import { at, fill, haze, linear, lit, radial, solid, stroke } from '../kit/paint';
import { alpha, BRASS, EMBER, FLAME, INK, mix, VIOLET } from '../kit/palette';
import { arc, box, diamond, oval, polar, poly, range, star, TAU, tube } from '../kit/paths';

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

/** A blast's points, from its middle out: each one's angle in radians, and its reach. */
const BLAST_POINTS = [
  [0, 104],
  [0.27, 76],
  [0.54, 92],
  [0.82, 62],
  [1.12, 62],
];
const BLAST_ROOT_X = -18;

function burst(size: number): string {
  const points = [
    ...BLAST_POINTS.slice(1)
      .map(([turn, reach]) => [-turn, reach])
      .reverse(),
    ...BLAST_POINTS,
  ];
  const spot = (reach: number, turn: number) => polar(BLAST_ROOT_X, 0, reach * size, turn);
  const edge = points.map(([turn, reach]) => `Q${spot(22, turn - 0.14)} ${spot(reach, turn)}`);
  return `M${BLAST_ROOT_X} 0${edge.join('')}Q${spot(22, 1.26)} ${BLAST_ROOT_X} 0Z`;
}

/** It bursts to the right, from a mouth, in flat coats. Only its very root is as pale as a bullet. */
export function blast([edge, body, core, heart]: Fire): void {
  const cone = [0.6, 0.3, 0.1, 0].map((strength) => alpha(edge, strength));
  fill('M-16 -22L112 -60Q150 0 112 60L-16 22Z', radial(-10, 0, 136, ...cone));
  stroke(burst(1), mix(edge, INK, 0.7), 3);
  for (const [colour, size] of [
    [edge, 1],
    [body, 0.8],
    [core, 0.56],
    [heart, 0.34],
  ] as const)
    fill(burst(size), colour);
  for (const turn of [-0.68, -0.4, -0.14, 0.14, 0.4, 0.68])
    at(BLAST_ROOT_X, 0, turn, 1, () => fill(diamond(100 - Math.abs(turn) * 34, 0, 11, 1.5), body));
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

/** A tongue of a fierce form's fire, which is black and burns only at its edge. */
export function wrath([edge, body, core]: Fire): void {
  const tongues = [
    tube([-10, 30, -44, -10, -16, -44, -36, -92], (t) => 17 * (1 - t) ** 1.1),
    tube([12, 30, 44, -16, 18, -40, 38, -104], (t) => 17 * (1 - t) ** 1.1),
    tube([0, 30, -22, -50, 28, -76, -2, -142], (t) => 25 * (1 - t) ** 0.9),
  ];
  for (const d of tongues) lit(body, 7, () => stroke(d, body, 6));
  for (const d of tongues) stroke(d, core, 2.4);
  for (const d of tongues) fill(d, linear(0, -140, 0, -10, edge, '#1c0620', INK));
  for (const [x, y] of [
    [-24, -122],
    [26, -134],
  ])
    lit(body, 4, () => fill(star(x, y, 4, 9), core));
}

/** A star in an eye, whose longest ray streams to the right. */
export function glare([, body, core, heart]: Fire): void {
  haze(0, 0, 33, body, 0.9);
  haze(40, 0, 80, body, 0.6, 0.13);
  const rays = 'M-22 0Q-2 -2 0 -28Q2 -3 24 -3L120 0L24 3Q2 3 0 28Q-2 2 -22 0Z';
  lit(body, 4, () => fill(rays, core));
  fill(star(0, 0, 16), heart);
}
