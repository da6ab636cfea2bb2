// What the two endings that happen by night have in their skies. About x = 0.
import { atop, fill, layer, linear, lit, stroke, using, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { box, oval, random, range, star } from '../kit/paths';

export function stars(colour: string, lowest: number): void {
  const roll = random(9);
  for (const i of range(260)) {
    const [x, y] = [roll(-840, 840), roll(-120, lowest)];
    const isBehindWords = (x < -280 && y < 220) || (x > 280 && y < 56);
    if (isBehindWords) continue;
    const shape = i % 9 ? oval(x, y, roll(0.5, 1.3)) : star(x, y, roll(4, 8));
    fill(shape, alpha(colour, roll(0.3, 0.95)));
  }
}

/** A bank is shaded a strip at a time. Each is a whole number of pixels, or their joins would show. */
const STRIP = 10;

export interface Bank {
  readonly top: (x: number) => number;
  /** Of a billow. */
  readonly radius: number;
  readonly colours: readonly [lining: string, body: string, depths: string];
}

/** Billows, each with its lining toward the middle. */
export function cloudBank({ top, radius, colours: [lining, body, depths] }: Bank): void {
  const roll = random(radius);
  for (const tier of range(2))
    layer(() => {
      const billows: number[][] = [];
      for (let x = -900; x < 900; x += radius * roll(0.6, 1.3))
        billows.push([x, top(x) + radius * (tier + roll(0.6, 1)), radius * roll(0.5, 1.15)]);
      const heap = (inset: number) => {
        const style = inset ? body : lining;
        for (const [x, y, r] of billows) {
          fill(oval(x + (x / 900) * inset, y + inset, r * 1.35, r), style);
          fill(box(x - radius, y, radius * 2, 500), style);
        }
      };
      heap(0);
      atop(() => {
        heap(3 - tier);
        const shade = (y: number) => linear(0, y, 0, y + radius * 2.6, alpha(depths, 0), depths);
        for (const x of range(168).map((i) => i * STRIP - 840))
          fill(box(x, -120, STRIP, 900), shade(top(x) + tier * radius * 0.6));
        wash(linear(-840, 0, 840, 0, alpha(depths, 0.6), alpha(depths, 0), alpha(depths, 0.6)));
      });
    });
}

export function shiningThread(d: string, width: number): void {
  lit('#ff9028', 12, () => stroke(d, '#f08820', width + 2));
  stroke(d, '#fff4c0', width);
}

/** Darkness washes dyes out, and this puts them back. */
export const vivid = (draw: () => void) =>
  using({ filter: 'saturate(1.3) contrast(1.06)' }, () => layer(draw));
