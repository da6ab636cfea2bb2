// Painted wood, wool and chalk, in the light of the sunset.
import { at, fill, linear, solid, stroke } from '../../kit/paint';
import { alpha, INK, mix, type Tone, tone } from '../../kit/palette';
import { box, oval, polar, poly, range, TAU } from '../../kit/paths';
import { rounded, sliver } from '../modelling';

export const CHALK = '#f4cfc4';
export const DUSK = '#16050f';
export const DUSK_SHADOW = '#34082c';
export const WINE = '#6e1230';
export const SUNLIGHT = '#ff6b57';

export const painted = (hex: string) =>
  tone(hex, mix(hex, '#3a0a34', 0.58), mix(hex, '#ffe2b8', 0.8), mix(hex, SUNLIGHT, 0.55));

export const RED = painted('#e0383e');
export const TEAL = painted('#2f8f96');
export const YELLOW = painted('#f7bd3c');
export const CREAM = painted('#fbe9d8');
export const PINK = painted('#f58fa8');
export const WOOD = painted('#b06a40');
export const NAVY = painted('#1f4a56');
export const PAINTBOX = [RED, YELLOW, TEAL, CREAM];

/** A box with rounded corners. */
export const slab = (x: number, y: number, w: number, h: number, r = 8) =>
  `M${x + r} ${y}h${w - 2 * r}q${r} 0 ${r} ${r}v${h - 2 * r}q0 ${r} ${-r} ${r}h${2 * r - w}` +
  `q${-r} 0 ${-r} ${-r}v${2 * r - h}q0 ${-r} ${r} ${-r}Z`;

export const fivePointed = (x: number, y: number, r: number) =>
  poly(range(10).map((i) => polar(x, y, i % 2 ? r * 0.48 : r, ((i - 2.5) * TAU) / 10)));

export function chalk(d: string, width = 3, strength = 0.8, colour = CHALK): void {
  stroke(d, alpha(colour, strength * 0.5), width);
  at(0.8, -0.6, 0, 1, () => stroke(d, alpha(colour, strength), width * 0.55, [13, 4, 5, 3, 21, 5]));
}

export const TALLY = 'M-15 -16l1 32M-5 -17v33M5 -16l-1 32M15 -17l1 32M-22 10L22 -9';

export function marble(x: number, y: number, r: number, look: Tone): void {
  at(x, y, x, r / 20, () => {
    solid(oval(0, 0, 20), CREAM, 4, { ink: 60 / r });
    sliver([-18, 6, -6, -22, 6, 22, 18, -6], 7, look.base);
    fill(oval(-7, -10, 5, 3), '#ffffff');
  });
}

export function block(x: number, y: number, size: number, look: Tone, angle = 0): void {
  at(x, y, angle, size / 50, () => {
    solid('M-25 -25L-14 -35H35L25 -25Z', { ...look, base: look.rim }, 1, { ink: 3 });
    solid('M25 -25L35 -35V14L25 25Z', { ...look, base: look.shade }, 1, { ink: 3 });
    solid(box(-25, -25, 50, 50), look, 3, { ink: 3 });
    stroke(slab(-18, -18, 36, 36, 4), look.rim, 2);
    stroke('M7 -11Q-8 -10 -8 4a7.5 7.5 0 1 0 1 -3', look.rim, 4.5);
  });
}

/** A luggage label, hanging by its eyelet. */
export function label(x: number, y: number, angle: number, size = 1, look = CREAM): void {
  at(x, y, angle, size, () => {
    solid('M-7 -6H7L15 5V46H-15V5Z', look, 3, { ink: 2.4, rim: 0.8 });
    solid(oval(0, 1, 3.4), RED, 1, { ink: 1.4, rim: 0.2 });
    stroke('M-9 16q3 -6 5 0t5 0t7 -1M-9 26q4 -5 6 0t9 -1M-9 36q3 -5 8 -1', WINE, 1.5);
  });
}

export function mitten(x: number, y: number, angle: number, size: number, look = RED): void {
  at(x, y, angle, size, () => {
    const detail = () => stroke('M-24 22l8 8l8 -8l8 8l8 -8l8 8l8 -8', CREAM.base, 3.5);
    const hand = 'M-17 6C-26 30 -24 62 0 64C16 64 20 52 20 42C36 46 42 30 30 22L17 6Z';
    rounded(hand, look, 4, { detail, ink: 3.4 });
    solid(slab(-20, -8, 40, 17, 5), CREAM, 3);
    for (const i of range(5)) stroke(`M${i * 7 - 14} -5v11`, CREAM.shade, 1.3);
  });
}

export function partyHat(x: number, y: number, angle: number, size: number, look: Tone): void {
  at(x, y, angle, size, () => {
    const detail = () => stroke('M-30 0L30 -22M-30 -26L30 -48M-30 -50L30 -72', CREAM.base, 8);
    rounded('M-28 0L0 -78L28 0Q0 12 -28 0Z', look, 4, { detail, ink: 3.4 });
    solid(oval(0, -80, 9), YELLOW, 3);
  });
}

/** A round eye, whose pupil is off its middle by shares of its radius. */
export function eye(x: number, y: number, r: number, [across, down]: number[], iris = '#1f4a56') {
  at(x, y, 0, r / 20, () => {
    stroke(oval(0, 0, 20, 22), INK, 70 / r);
    fill(oval(0, 0, 20, 22), linear(0, -22, 0, 8, '#c98a9a', '#fff8ec'));
    at(across * 20, down * 20, 0, 1, () => {
      fill(oval(0, 0, 12.5, 13.5), linear(0, -12, 0, 14, INK, iris));
      fill(oval(0, 0, 7, 8), INK);
      fill(oval(-5, -6, 4.4) + oval(5, 6, 2), '#ffffff');
    });
  });
}
