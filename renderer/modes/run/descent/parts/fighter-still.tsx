import './descent.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fighterById } from '../../../../../game/run/content/fighters/roster';
import { createCanvas } from '../../../../engine/graphics/canvas';
import { LruCache } from '../../../../engine/graphics/lru-cache';
import type { Expression } from '../../art/faces';
import { designOf, figureLayers, SHEET_UNITS } from '../../art/figure';
import { KeylinePen, Pen } from '../../art/pen';

/** In sheet units, below a figure's middle. */
const FOOT_LINE = 104;
/** How far down the box the feet are. What is left is for capes and outlines. */
const GROUND_SHARE = 0.96;

const cache = new LruCache<HTMLCanvasElement>(40);

function paintStill(fighterId: string, expression: Expression, pixels: number): HTMLCanvasElement {
  return cache.get(`${fighterId} ${expression} ${pixels}`, () => {
    const design = designOf(fighterId);
    const density = (pixels / SHEET_UNITS) * (design.scale ?? 1);
    const context = createCanvas(pixels, pixels);
    context.translate(pixels / 2, pixels * GROUND_SHARE);
    context.scale(density, density);
    context.translate(0, -FOOT_LINE);
    const layers = figureLayers(design).filter(
      (layer) => (layer.expression ?? expression) === expression,
    );
    for (const PenKind of [KeylinePen, Pen]) {
      const pen = new PenKind(context, fighterById(fighterId).accent, density);
      for (const { draw } of layers) draw(pen);
    }
    return context.canvas;
  });
}

interface FighterStillProps {
  fighterId: string;
  /** 1 looks right. */
  facing?: 1 | -1;
  expression?: Expression;
  /** The side of its canvas. A small figure paints sooner with fewer. */
  pixels?: number;
  class?: string;
}

/** A whole figure in a square as wide as its parent, with its feet at the bottom. */
export function FighterStill({
  fighterId,
  facing = 1,
  expression = 'calm',
  pixels = 448,
  class: className = '',
}: FighterStillProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d', { willReadFrequently: true });
    context?.clearRect(0, 0, pixels, pixels);
    context?.drawImage(paintStill(fighterId, expression, pixels), 0, 0);
  }, [fighterId, expression, pixels]);
  return (
    <canvas
      ref={canvas}
      class={`fighter-still ${className}`}
      data-facing={facing}
      width={pixels}
      height={pixels}
    />
  );
}
