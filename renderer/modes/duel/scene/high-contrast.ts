import { HIGH_CONTRAST_COLOUR, type Rgba } from '../../../engine/effects/sprites';
import type { Canvas } from '../../../engine/effects/strokes';
import { soot } from './colours';

const EDGE_METRES = 0.028;
const EDGE_COLOUR = soot(1);

/** Shade that can be seen through. Made solid, it would hide the fighters. */
function isVeil([red, green, blue, cover]: Rgba): boolean {
  return red + green + blue === 0 && cover < 1;
}

/** Redraws a picture in yellow with one black edge round it, for yellow alone is lost in haze. */
export function inHighContrast(canvas: Canvas, draw: (canvas: Canvas) => void): void {
  const solid: Parameters<Canvas['add']>[] = [];
  draw({ add: (...stroke) => (isVeil(stroke[1]) ? canvas.add(...stroke) : solid.push(stroke)) });
  for (const [curve, , width, ...rest] of solid)
    canvas.add(curve, EDGE_COLOUR, width + EDGE_METRES, ...rest);
  for (const [curve, , ...rest] of solid) canvas.add(curve, HIGH_CONTRAST_COLOUR, ...rest);
}
