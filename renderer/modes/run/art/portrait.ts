import { createCanvas } from '../../../engine/graphics/canvas';
import { designOf, figureLayers } from './figure';
import { paintCache } from './paint-cache';
import { Pen } from './pen';

export const PORTRAIT_PIXELS = 160;
const PIXELS_PER_UNIT = 1.35;
const EYE_LINE = -30;

const cached = paintCache<HTMLCanvasElement>(24);

/** Head and shoulders, for lists and cards. */
export function paintPortrait(fighterId: string, accent: string): HTMLCanvasElement {
  return cached(`${fighterId} ${accent}`, () => {
    const context = createCanvas(PORTRAIT_PIXELS, PORTRAIT_PIXELS);
    context.translate(PORTRAIT_PIXELS / 2, PORTRAIT_PIXELS / 2);
    context.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
    context.translate(-2, -EYE_LINE);
    const pen = new Pen(context, accent, PIXELS_PER_UNIT);
    for (const { draw, expression = 'calm' } of figureLayers(designOf(fighterId))) {
      if (expression === 'calm') draw(pen);
    }
    return context.canvas;
  });
}
