// Canvas 2D verbs. Everything draws to `g`, the layer being baked.
import { alpha, type Tone } from './palette';
import type { Box } from './picture';

export type Style = string | CanvasGradient | CanvasPattern;
type Draw = () => void;

export const [W, H] = [1280, 720];
const EVERYWHERE = 'M-4000 -4000H5000V5000H-4000Z';
const HAZE_FALLOFF = [1, 0.56, 0.25, 0.07, 0];

export let g: CanvasRenderingContext2D;
let density = 2;

export function paintCanvas(box: Box, pixelsPerUnit: number, draw: Draw): HTMLCanvasElement {
  const [left, top, width, height] = box;
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(width * pixelsPerUnit);
  canvas.height = Math.round(height * pixelsPerUnit);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no 2D canvas');
  const outer = [g, density] as const;
  [g, density] = [context, pixelsPerUnit];
  Object.assign(g, { lineJoin: 'round', lineCap: 'round', imageSmoothingQuality: 'high' });
  g.scale(density, density);
  g.translate(-left, -top);
  draw();
  [g, density] = outer;
  return canvas;
}

/** Draws on a clear sheet and lays that down whole, so that it fades, tints or casts as one. */
export function layer(draw: Draw): void {
  const transform = g.getTransform();
  const { width, height } = g.canvas;
  const sheet = paintCanvas([0, 0, width / density, height / density], density, () => {
    g.setTransform(transform);
    draw();
  });
  using({}, () => {
    g.resetTransform();
    g.drawImage(sheet, 0, 0);
  });
}

export function using(state: Partial<CanvasRenderingContext2D>, draw: Draw): void {
  g.save();
  Object.assign(g, state);
  draw();
  g.restore();
}

export const added = (draw: Draw) => using({ globalCompositeOperation: 'lighter' }, draw);
export const atop = (draw: Draw) => using({ globalCompositeOperation: 'source-atop' }, draw);
export const erased = (draw: Draw) => using({ globalCompositeOperation: 'destination-out' }, draw);
export const lit = (colour: string, blur: number, draw: Draw) =>
  using({ shadowColor: colour, shadowBlur: blur * density }, draw);

export function inside(d: string, draw: Draw): void {
  using({}, () => {
    g.clip(new Path2D(d));
    draw();
  });
}

export function at(
  x: number,
  y: number,
  angle: number,
  scale: number | readonly number[],
  draw: Draw,
): void {
  const [across, down] = typeof scale === 'number' ? [scale, scale] : scale;
  using({}, () => {
    g.translate(x, y);
    g.rotate(angle);
    g.scale(across, down);
    draw();
  });
}

export function both(draw: (side: number) => void): void {
  for (const side of [-1, 1]) at(0, 0, 0, [side, 1], () => draw(side));
}

export function fill(d: string, style: Style): void {
  g.fillStyle = style;
  g.fill(new Path2D(d));
}

export function stroke(d: string, style: Style, width = 1, dash: readonly number[] = []): void {
  Object.assign(g, { strokeStyle: style, lineWidth: width });
  g.setLineDash(dash);
  g.stroke(new Path2D(d));
}

export const wash = (style: Style) => fill(EVERYWHERE, style);

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [i, colour] of colours.entries()) {
    gradient.addColorStop(i / (colours.length - 1), colour);
  }
  return gradient;
}

export const linear = (x0: number, y0: number, x1: number, y1: number, ...colours: string[]) =>
  withStops(g.createLinearGradient(x0, y0, x1, y1), colours);
export const radial = (x: number, y: number, r: number, ...colours: string[]) =>
  withStops(g.createRadialGradient(x, y, 0, x, y, r), colours);

export function haze(x: number, y: number, r: number, colour: string, strength = 1, squash = 1) {
  const falloff = HAZE_FALLOFF.map((amount) => alpha(colour, amount * strength));
  at(x, y, 0, [1, squash], () =>
    fill(`M${-r} ${-r}H${r}V${r}H${-r}Z`, radial(0, 0, r, ...falloff)),
  );
}

export const glow = (...where: Parameters<typeof haze>) => added(() => haze(...where));

export interface Look {
  /** The way that the base coat slides, which leaves the shadow on the other side. */
  readonly light?: readonly number[];
  readonly rim?: number;
  readonly ink?: number;
  /** Drawn last, within the shape. */
  readonly detail?: Draw;
}

/** The one lighting rule: ink, rim, bounce, cel shadow and base, from offset copies of a path. */
export function solid(d: string, tone: Tone, depth = 5, look: Look = {}): void {
  const { light = [0.5, 0.8], rim = 1.6, ink = 3.4, detail } = look;
  const path = new Path2D(d);
  if (ink) stroke(d, tone.ink, ink);
  using({}, () => {
    const local = g.getTransform();
    const unit = Math.hypot(local.a, local.b);
    const coats = [
      [tone.rim, 0, 0],
      [tone.under, light[0] * rim, rim],
      [tone.shade, -light[0] * rim * 0.6, -rim],
      [tone.base, light[0] * depth, light[1] * depth],
    ] as const;
    for (const [colour, dx, dy] of coats) {
      g.setTransform(new DOMMatrix().translate(dx * unit, dy * unit).multiply(local));
      g.fillStyle = colour;
      g.fill(path);
      g.clip(path);
    }
  });
  if (detail) inside(d, detail);
}
