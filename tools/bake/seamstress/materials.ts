import { atop, stroke, wash } from '../kit/paint';
import { alpha, type Tone } from '../kit/palette';
import { along, type Curve, line, polar, random, range, tube } from '../kit/paths';

export const NIGHT = '#0a0720';
export const LILAC = '#c9b4ff';
export const GLEAM = '#ffe9a8';
/** The light that she is stuffed with, which is the colour of all that hurts, and its core. */
export const FURY = '#ff3d9e';
export const BLUSH = '#ffc4e2';
export const OUTLINE = '#0b0522';

const stuff = (base: string, shade: string, rim: string, under: string): Tone => ({
  base,
  shade,
  rim,
  under,
  ink: OUTLINE,
});

export const LINEN = stuff('#ece2f0', '#8068b8', '#ffffff', '#f2a0cc');
export const GILT = stuff('#f0b848', '#a85a24', '#fff4c8', '#ffcf70');
export const VELVET = stuff('#a01848', '#480c3c', '#ff8cb0', '#d83468');
export const WALNUT = stuff('#5c2c3c', '#2a1230', '#d8a0a8', '#8c3c5c');
export const SILVER = stuff('#c4ccf0', '#565c9c', '#ffffff', '#9ca4e0');

/** Sinks all that has been drawn so far in the void's shadow. */
export const sink = (depth: number) => atop(() => wash(alpha('#140a38', depth)));

/** She comes undone as the fight goes on. */
export type Wear = 0 | 1 | 2;

/** The grain of coarse cloth, over the square that reaches so far from the origin. */
export function weave(reach: number, colour: string, strength: number, pitch = 3.2): void {
  const roll = random(reach);
  for (const i of range(Math.ceil((reach * 2) / pitch))) {
    const place = i * pitch - reach;
    for (const d of [`M${-reach} ${place}H${reach}`, `M${place} ${-reach}V${reach}`])
      stroke(d, alpha(colour, strength * roll(0.3, 1)), 0.8);
  }
}

/** Gold thread, with the shadow that lifts it off the cloth. */
export function goldThread(d: string, width = 2, dash: readonly number[] = []): void {
  stroke(d, alpha('#4a1c20', 0.85), width + 1.6, dash);
  stroke(d, GILT.base, width, dash);
  stroke(d, GLEAM, width * 0.35, dash);
}

/** Short stitches across a curve. */
export function sutures(curve: Curve, count: number, reach: number, slant = 1.25): string {
  return range(count)
    .map((i) => {
      const [x, y, heading] = along(curve, (i + 0.5) / count);
      return line([polar(x, y, reach, heading + slant), polar(x, y, -reach, heading + slant)]);
    })
    .join('');
}

/** A cubic thickened to a point at each end. */
export const sliver = (curve: Curve, radius: number) =>
  tube(curve, (t) => Math.sin(t * Math.PI) * radius);
