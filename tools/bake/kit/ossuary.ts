// The Ossuary's air and light.
import { added, at, fill, glow, H, haze, linear, radial, stroke, W, wash } from './paint';
import { alpha, DEEP, FOG, INK, MINT, mix } from './palette';
import { lancet, oval, polar, poly, random, range, TAU } from './paths';

const PETALS = 24;
const PETAL = 'M-5 -60L-24 -208Q-24 -240 0 -258Q24 -240 24 -208L5 -60Z';
const TRACERY =
  'M0 -60V-200M-23 -186Q-20 -204 -11 -210Q-2 -204 0 -190Q2 -204 11 -210Q20 -204 23 -186';

export function roseWindow(x: number, y: number, size: number, colour = MINT, body = '#1fb59f') {
  const roll = random(9);
  const lead = mix(body, DEEP, 0.76);
  glow(x, y, size * 2.3, body, 0.6);
  at(x, y, 0, size / 300, () => {
    fill(oval(0, 0, 312), lead);
    stroke(oval(0, 0, 312), alpha(colour, 0.6), 2);
    for (const i of range(PETALS)) {
      at(0, 0, (i * TAU) / PETALS, 1, () => {
        fill(PETAL, linear(0, -60, 0, -300, '#f0fff4', colour, mix(colour, body, roll(0.2, 1))));
        stroke(`${TRACERY}${oval(0, -228, 10)}M-18 -150H18`, lead, 2.4);
        fill(lancet(0, -272, 7, 28), mix(body, colour, 0.3));
      });
      at(0, 0, ((i + 0.5) * TAU) / PETALS, 1, () => {
        for (const k of range(4)) {
          fill(oval(...polar(0, -274, 11, (k * TAU) / 4), 9), mix(body, colour, 0.5));
        }
        fill(oval(0, -274, 4), lead);
      });
    }
  });
  glow(x, y, size * 1.3, colour, 0.3);
}

export function rays(
  x: number,
  y: number,
  reach: number,
  colour: string,
  strength: number,
  count = 26,
): void {
  const roll = random(4);
  for (const i of range(count)) {
    const angle = ((i + roll(-0.3, 0.3)) * TAU) / count;
    const edges = [angle, angle + roll(0.03, 0.12)].map((edge) => polar(x, y, reach, edge));
    const light = radial(x, y, reach, alpha(colour, strength * roll(0.4, 1)), alpha(colour, 0));
    added(() => fill(poly([[x, y], ...edges]), light));
  }
}

export function vault(x: number, y: number): void {
  wash(radial(x, y, 900, FOG, mix(FOG, DEEP, 0.45), '#0b1a33', '#090a1e'));
}

export function dust(
  count: number,
  colour: string,
  [left, top, right, bottom]: readonly number[] = [0, 0, W, H],
  seed = 3,
): void {
  const roll = random(seed);
  for (const _ of range(count)) {
    const [x, y, r] = [roll(left, right), roll(top, bottom), roll(0.5, 1.6)];
    glow(x, y, r * 5, colour, 0.35);
    fill(oval(x, y, r * 0.8), alpha(colour, roll(0.3, 0.9)));
  }
}

export const mist = (x: number, y: number, r: number, strength = 0.5) =>
  haze(x, y, r, '#1b8a8c', strength, 0.32);

export function vignette(strength = 0.7): void {
  const shades = [0, 0, 0, 0.3, 1].map((amount) => alpha(INK, amount * strength));
  at(W / 2, 330, 0, [1, 0.66], () => wash(radial(0, 0, 860, ...shades)));
}
