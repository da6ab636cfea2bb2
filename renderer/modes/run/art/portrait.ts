import { ROSTER } from '../../../../game/run/content/fighters/roster';
import { createCanvas } from '../../../engine/graphics/canvas';
import { LruCache } from '../../../engine/graphics/lru-cache';
import type { OnProgress } from '../../../engine/graphics/mesh-cache';
import { designOf, figureLayers } from './figure';
import { Pen } from './pen';

export const PORTRAIT_PIXELS = 160;
const PIXELS_PER_UNIT = 1.35;
const EYE_LINE = -30;

const cache = new LruCache<HTMLCanvasElement>(24);

/** Head and shoulders, for lists and cards. */
export function paintPortrait(fighterId: string, accent: string): HTMLCanvasElement {
  return cache.get(`${fighterId} ${accent}`, () => {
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

/** The roster's portraits all appear at once, so they are painted ahead, one to a task. */
export async function preloadPortraits(onProgress: OnProgress): Promise<void> {
  for (const [index, { id, accent }] of ROSTER.entries()) {
    await new Promise((resolve) => setTimeout(resolve));
    paintPortrait(id, accent);
    onProgress((index + 1) / ROSTER.length);
  }
}
