import './descent.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createCanvas } from '../../../../engine/graphics/canvas';
import { LruCache } from '../../../../engine/graphics/lru-cache';
import type { Expression } from '../../art/faces';
import { designOf, figureLayers, SHEET_UNITS } from '../../art/figure';
import { KeylinePen, Pen } from '../../art/pen';
import { accentOf } from './accent';
import { backlight, firelight } from './backlight';
import { type CelLight, celLight } from './cel-light';
import { FOOT_LINE, posed, type Stance } from './stances';

/** How far down the box the feet are. What is left is for capes and outlines. */
const GROUND_SHARE = 0.96;

/** The side of a figure's box, and how far its foot is below the figure's, if a sheet unit is so long. */
export function boxOf(fighterId: string, unit: number) {
  const size = (SHEET_UNITS * unit) / (designOf(fighterId).scale ?? 1);
  return { size, drop: size * (1 - GROUND_SHARE) };
}

const densityOf = (fighterId: string, pixels: number) => pixels / boxOf(fighterId, 1).size;

const cache = new LruCache<HTMLCanvasElement>(40);

function paintStill(
  fighterId: string,
  expression: Expression,
  stance: Stance,
  pixels: number,
  keyline: string,
): HTMLCanvasElement {
  return cache.get(`${fighterId} ${expression} ${stance} ${pixels} ${keyline}`, () => {
    const design = designOf(fighterId);
    const density = densityOf(fighterId, pixels);
    const context = createCanvas(pixels, pixels);
    context.translate(pixels / 2, pixels * GROUND_SHARE);
    context.scale(density, density);
    context.translate(0, -FOOT_LINE);
    const layers = figureLayers(design).filter(
      (layer) => (layer.expression ?? expression) === expression,
    );
    const pens = [
      new KeylinePen(context, keyline, density),
      new Pen(context, accentOf(fighterId), density),
    ];
    for (const pen of pens) for (const part of posed(layers, stance)) part(pen);
    return context.canvas;
  });
}

interface FighterStillProps {
  fighterId: string;
  /** 1 looks right. */
  facing?: 1 | -1;
  expression?: Expression;
  stance?: Stance;
  /** The side of its canvas. A small figure paints sooner with fewer. */
  pixels?: number;
  /** The colour of the line round it, in place of its own. It stays sharp on a large figure. */
  keyline?: string;
  /** The colour of a light that falls on it, as six hex digits. */
  litBy?: string;
  /** That light is a fire in front of it. */
  isByFire?: boolean;
  /** In place of that, a light that falls in hard bands. */
  cel?: CelLight;
  class?: string;
}

/** A whole figure in a square as wide as its parent, with its feet at the bottom. */
export function FighterStill({
  fighterId,
  facing = 1,
  expression = 'calm',
  stance = 'standing',
  pixels = 448,
  keyline = accentOf(fighterId),
  litBy,
  isByFire = false,
  cel,
  class: className = '',
}: FighterStillProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d', { willReadFrequently: true });
    context?.clearRect(0, 0, pixels, pixels);
    context?.drawImage(paintStill(fighterId, expression, stance, pixels, keyline), 0, 0);
    const light = isByFire ? firelight : backlight;
    if (context && litBy) light(context, litBy);
    if (context && cel) celLight(context, cel, densityOf(fighterId, pixels));
  }, [fighterId, expression, stance, pixels, keyline, litBy, isByFire, JSON.stringify(cel)]);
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
