/** What relics are put together from. A relic is drawn in a 100-unit square about its centre. */
import { at, both, fill, glow, inside, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, dyed, INK, mix, type Tone } from '../kit/palette';
import { along, type Curve, diamond, mirrored, oval, polar, range, star } from '../kit/paths';
import { GILT, IVORY, NIGHT, PURE, SILVER } from './materials';

/** Draws a relic, given its family's colour. */
export type Drawing = (colour: string) => void;

export function part(d: string, tone: Tone, depth = 3, detail?: () => void): void {
  solid(d, tone, depth, { light: [-0.7, -0.6], rim: 0.8, ink: 2.4, detail });
}

export function etch(d: string, width = 0.7, strength = 0.55): void {
  stroke(d, alpha(NIGHT, strength), width);
}

export function shine(d: string, width = 1.4, strength = 0.85): void {
  stroke(d, alpha(PURE, strength), width);
}

export function studs(d: string, colour: string, size = 1.6, gap = 4): void {
  stroke(d, colour, size, [0.01, gap]);
}

export function wire(d: string, tone: Tone, width = 2): void {
  stroke(d, INK, width + 2.2);
  stroke(d, tone.shade, width);
  at(-width * 0.12, -width * 0.14, 0, 1, () => stroke(d, tone.base, width * 0.66));
  at(-width * 0.2, -width * 0.22, 0, 1, () => stroke(d, alpha(tone.rim, 0.8), width * 0.2));
}

export function glint(x: number, y: number, size: number, colour = PURE): void {
  glow(x, y, size * 1.1, colour, 0.5);
  fill(star(x, y, size), colour);
}

export function bead(x: number, y: number, r: number, tone: Tone): void {
  solid(oval(x, y, r), tone, r * 0.45, { light: [-0.7, -0.6], rim: r * 0.1, ink: 1.8 });
  fill(oval(x - r * 0.35, y - r * 0.4, r * 0.26, r * 0.2), alpha(PURE, 0.9));
}

export function gem(x: number, y: number, w: number, h: number, colour: string): void {
  stroke(diamond(x, y, w, h), INK, Math.min(2.4, w * 0.6));
  fill(diamond(x, y, w, h), colour);
  fill(`M${x} ${y - h}v${h}h${-w}Z`, mix(colour, PURE, 0.55));
  fill(`M${x} ${y + h}v${-h}h${w}Z`, dyed(colour).shade);
  fill(diamond(x, y, w * 0.42, h * 0.42), mix(colour, PURE, 0.85));
}

export function drop(x: number, y: number, size: number, tone: Tone): void {
  at(x, y, 0, size / 5, () => {
    part(mirrored('M0 -8C2 -3 5 -1 5 2.5C5 6 2 7.5 0 7.5'), tone, 2);
    shine('M-2.6 1.5v1.6', 1.3);
  });
}

/** An engraver's scroll, about 20 units long at full size. */
export function scroll(x: number, y: number, angle: number, size: number, colour: string): void {
  at(x, y, angle, size, () => {
    stroke('M0 0C5 2 8 -5 14 -5C20 -5 20 3 15 3C12 3 12 -1 15 -1', colour, 1.1);
    fill('M4 0Q8 0 10 5Q5 5 4 0ZM5 -1Q4 -5 8 -8Q9 -4 5 -1Z', colour);
  });
}

export function chain(curve: Curve, links: number, tone: Tone, size = 1): void {
  for (const isFlat of [true, false]) {
    for (const i of range(links).filter((link) => (link % 2 === 0) === isFlat)) {
      const [x, y, heading] = along(curve, i / (links - 1));
      at(x, y, heading, size, () => wire(isFlat ? oval(0, 0, 3.4, 2.3) : 'M-3 0H3', tone, 1.4));
    }
  }
}

export function glassware(d: string, tint: string, contents: () => void): void {
  stroke(d, INK, 3);
  fill(d, linear(-20, -30, 25, 40, mix(tint, NIGHT, 0.55), mix(tint, NIGHT, 0.85)));
  inside(d, () => {
    contents();
    wash(linear(-36, -10, 10, 6, alpha(PURE, 0.22), alpha(PURE, 0)));
    stroke(d, alpha(tint, 0.4), 6);
    stroke(d, mix(tint, PURE, 0.65), 2.2);
  });
}

export function quaver(x: number, y: number, angle: number, size: number, colour: string): void {
  const d = 'M2 -15C5 -11 11 -10 8 -3Q7 -8 4 -8V2C4 7 -5 8 -5 3C-5 0 -1 -1 2 0Z';
  at(x, y, angle, size, () => part(d, dyed(colour), 1));
}

export function heart(size: number): string {
  const numbers = [0, -0.5, 0.25, -1.1, 1.05, -0.95, 1, -0.2, 0.97, 0.3, 0.35, 0.65, 0, 1];
  const [x, y, ...rest] = numbers.map((value) => (value * size).toFixed(2));
  return mirrored(`M${x} ${y}C${rest.slice(0, 6).join(' ')}C${rest.slice(6).join(' ')}`);
}

const CRANIUM = mirrored('M0 -21C13 -21 20 -13 20 -3C20 2 17 4 19 9Q18 14 11 14L10 21Q5 24 0 24');

/** A skull with enough in it to be looked at closely. */
export function deathsHead(x: number, y: number, size: number, eyes: string, tone = IVORY): void {
  at(x, y, 0, size / 20, () => {
    part(CRANIUM, tone, 3.5, () => {
      shine('M-14 -9Q-12 -16 -4 -17', 2, 0.7);
      etch('M5 -21L3 -15L7 -12L5 -9', 0.9, 0.7);
    });
    both(() => {
      fill('M3 3Q5 -4 15 -3Q17 7 9 8Q4 8 3 3Z', NIGHT);
      etch('M3 -3Q8 -8 16 -6M17 10Q12 10 10 14M3.4 17V23M7 16.5V22', 1, 0.75);
      glow(9, 2.5, 9, eyes, 0.8);
      fill(diamond(9, 2.5, 2.3, 3.2), mix(eyes, PURE, 0.5));
    });
    fill('M0 7L3.2 13L0 12L-3.2 13Z', NIGHT);
    etch('M0 17V24M-10 16Q0 18 10 16', 1, 0.75);
  });
}

export function band(x: number, y: number, half: number, height: number, tone = GILT): void {
  const r = height / 2;
  const d = `M${x - half} ${y - r}h${half * 2}a${r} ${r} 0 0 1 0 ${height}h${-half * 2}`;
  part(`${d}a${r} ${r} 0 0 1 0 ${-height}Z`, tone, height * 0.4);
}

export function stitches(d: string, colour = IVORY.base, width = 1): void {
  stroke(d, colour, width, [2, 2.6]);
}

/** A dressmaker's pin, stuck in at (x, y). */
export function pin(x: number, y: number, angle: number, length: number, head: Tone): void {
  at(x, y, angle, 1, () => wire(`M0 0H${length}`, SILVER, 1.3));
  bead(...polar(x, y, length, angle), 4.2, head);
}

export function bow(x: number, y: number, angle: number, size: number, tone: Tone): void {
  at(x, y, angle, size / 16, () => {
    both(() => {
      part('M0 0L13 15L7 15L5 20L-2 3Z', tone, 1.6);
      part('M0 0C8 -14 20 -10 17 2Q14 9 0 0Z', tone, 2, () => etch('M2 -1Q8 -4 12 -2', 1.4));
    });
    part(oval(0, 0, 3.6, 4.2), tone, 1.4);
  });
}

export function button(x: number, y: number, r: number, tone: Tone): void {
  at(x, y, 0.3, r / 10, () => {
    part(oval(0, 0, 10), tone, 2.4, () => etch(oval(0, 0, 7), 1));
    etch('M-2.6 -2.6L2.6 2.6M2.6 -2.6L-2.6 2.6', 3, 0.9);
    shine('M-2.6 -2.6L2.6 2.6M2.6 -2.6L-2.6 2.6', 1.2);
  });
}
