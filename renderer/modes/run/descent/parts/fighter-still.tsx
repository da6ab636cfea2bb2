import './descent.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createCanvas } from '../../../../engine/graphics/canvas';
import { LruCache } from '../../../../engine/graphics/lru-cache';
import type { Joint } from '../../art/design';
import type { Expression } from '../../art/faces';
import { designOf, figureLayers, NECK, SHEET_UNITS } from '../../art/figure';
import { KeylinePen, Pen } from '../../art/pen';
import { accentOf } from './accent';
import { backlight, firelight, silhouette } from './backlight';

/** In sheet units, below a figure's middle. */
const FOOT_LINE = 104;
/** How far down the box the feet are. What is left is for capes and outlines. */
const GROUND_SHARE = 0.96;

/** Each joint's turn, in degrees clockwise. */
const STANCES = {
  standing: {},
  sitting: { head: 4, hair: 4, leadLeg: -58, rearLeg: -52 },
  cheering: { head: -8, hair: -8, leadArm: 12, rearArm: 98, leadLeg: -8, rearLeg: 2, trail: 20 },
} satisfies Record<string, Partial<Record<Joint, number>>>;
type Stance = keyof typeof STANCES;

const cache = new LruCache<HTMLCanvasElement>(40);

function paintStill(
  fighterId: string,
  expression: Expression,
  stance: Stance,
  pixels: number,
): HTMLCanvasElement {
  return cache.get(`${fighterId} ${expression} ${stance} ${pixels}`, () => {
    const design = designOf(fighterId);
    const density = (pixels / SHEET_UNITS) * (design.scale ?? 1);
    const context = createCanvas(pixels, pixels);
    context.translate(pixels / 2, pixels * GROUND_SHARE);
    context.scale(density, density);
    context.translate(0, -FOOT_LINE);
    const layers = figureLayers(design).filter(
      (layer) => (layer.expression ?? expression) === expression,
    );
    const turns: Partial<Record<Joint, number>> = STANCES[stance];
    for (const PenKind of [KeylinePen, Pen]) {
      const pen = new PenKind(context, accentOf(fighterId), density);
      for (const { joint, pivot, draw } of layers) {
        const [x, y] = joint === 'hair' ? NECK : pivot;
        pen.at(x, y, turns[joint] ?? 0, 1, () => pen.at(-x, -y, 0, 1, draw));
      }
    }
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
  /** The colour of a light that falls on it, as six hex digits. */
  litBy?: string;
  /** That light is straight behind it. */
  isAgainstLight?: boolean;
  /** That light is a fire in front of it. */
  isByFire?: boolean;
  class?: string;
}

/** A whole figure in a square as wide as its parent, with its feet at the bottom. */
export function FighterStill({
  fighterId,
  facing = 1,
  expression = 'calm',
  stance = 'standing',
  pixels = 448,
  litBy,
  isAgainstLight = false,
  isByFire = false,
  class: className = '',
}: FighterStillProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d', { willReadFrequently: true });
    context?.clearRect(0, 0, pixels, pixels);
    context?.drawImage(paintStill(fighterId, expression, stance, pixels), 0, 0);
    const light = isByFire ? firelight : backlight;
    if (context && litBy) (isAgainstLight ? silhouette : light)(context, litBy);
  }, [fighterId, expression, stance, pixels, litBy, isAgainstLight, isByFire]);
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
