// What the Descent's own figures have in common.
import { mixHex } from '../../../engine/graphics/palette';
import type { Face, Mood } from './faces';
import { diamond, oval, polar, type Spot } from './paths';
import { INK, type Part, type Pen, type Stuff, type Tone } from './pen';

export const dye = (base: string, shadow = '#2a0f66'): Tone => ({
  base,
  shade: mixHex(base, shadow, 0.4),
  edge: mixHex(base, '#ffffff', 0.42),
});

export const CRIMSON = dye('#c8244f');
export const TEAL = dye('#1a8490', '#0c1448');
export const WOOD = dye('#a8683c');
export const LINEN = dye('#e6dcec', '#6a54b0');
export const BLUSH = '#ff7a96';

/** A face drawn in each expression. It cries out when it is fierce, hurt or glad. */
export function expressive(
  calm: Mood,
  draw: (pen: Pen, mood: Mood, isCrying: boolean) => void,
): Face {
  return {
    calm: (pen) => draw(pen, calm, false),
    blink: (pen) => draw(pen, 'shut', false),
    fierce: (pen) => draw(pen, 'fury', true),
    hurt: (pen) => draw(pen, 'hurt', true),
    glad: (pen) => draw(pen, 'glad', true),
  };
}

export const iris = (pen: Pen, colour: string) => (width: number, height: number) => {
  pen.flat(oval(-1, height * 0.1, width * 0.76, height * 0.72), colour);
  pen.flat(oval(-0.6, -height * 0.08, width * 0.46, height * 0.46), INK);
  pen.flat(diamond(2, -2.6, 2.8, 3.2), '#ffffff');
};

function edged(
  [x, y]: Spot,
  rx: number,
  ry: number,
  count: number,
  piece: (spot: (step: number, rise: number) => string, i: number) => string,
): string {
  const spot = (step: number, rise: number) => {
    const [across, down] = polar(1, (step * 360) / count);
    return `${x + across * (rx + rise)} ${y + down * (ry + rise)}`;
  };
  return `M${spot(0, 0)}${Array.from({ length: count }, (_, i) => piece(spot, i)).join('')}Z`;
}

/** An oval whose edge is `count` lobes. */
export const frill = (x: number, y: number, rx: number, ry: number, count: number) =>
  edged([x, y], rx, ry, count, (spot, i) => `C${spot(i, 6)} ${spot(i + 1, 6)} ${spot(i + 1, 0)}`);

/** An oval whose edge is `count` tufts. */
export const tufted = (x: number, y: number, rx: number, ry: number, count: number) =>
  edged(
    [x, y],
    rx,
    ry,
    count,
    (spot, i) => `Q${spot(i + 0.2, 6)} ${spot(i + 0.9, 7)}L${spot(i + 1, 0)}`,
  );

/** Stitches across the straight seam between two spots. */
export function stitches([x0, y0]: Spot, [x1, y1]: Spot, count: number): string {
  const scale = 3.2 / Math.hypot(x1 - x0, y1 - y0);
  const [dx, dy] = [(y0 - y1) * scale, (x1 - x0) * scale];
  const bars = Array.from({ length: count }, (_, i) => {
    const t = (i + 0.5) / count;
    return `M${x0 + (x1 - x0) * t - dx} ${y0 + (y1 - y0) * t - dy}l${dx * 2} ${dy * 2}`;
  });
  return `M${x0} ${y0}L${x1} ${y1}${bars.join('')}`;
}

export function pin(pen: Pen, [x, y]: Spot, degrees: number, length: number, head: Stuff): void {
  pen.at(x, y, degrees, 1, () => {
    pen.line(`M0 0V${-length}`, INK, 4.6);
    pen.line(`M0 0V${-length}`, '#e4e6ff', 1.8);
    pen.solid(oval(0, -length, 4.4), head, 2);
  });
}

/** A windowed lamp that hangs from the origin. */
export const lamp: Part = (pen) => {
  pen.line(oval(0, 5, 6), INK, 5);
  pen.line(oval(0, 5, 6), pen.tones.gold.base, 2);
  pen.solid('M-13 18H13L10 42H-10Z', 'dark', 2);
  pen.lit('M-11 19H11L8 41H-8Z');
  pen.flat(diamond(0, 31, 4.5, 8), '#ffffff');
  pen.solid('M0 8L16 20H-16ZM-12 41H12V46H-12Z', 'gold', 3);
};
