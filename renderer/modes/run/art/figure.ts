import { BONECRAFT_DESIGNS } from './bonecraft-designs';
import { UNBROKEN_DESIGN } from './boss-design';
import { DESCENT_DESIGNS } from './descent-designs';
import type { Design, Layer } from './design';
import { EXPRESSIONS, type Expression } from './faces';
import { FALLEN_DESIGNS } from './fallen-designs';
import type { Spot } from './paths';
import type { Part } from './pen';

/** A figure's nominal height, in the units that it is drawn in. */
export const SHEET_UNITS = 256;
export const NECK: Spot = [2, 8];
const HEAD_CENTRE: Spot = [2, -24];
const CROWN: Spot = [0, -52];

export const DESIGNS: Partial<Record<string, Design>> = {
  ...BONECRAFT_DESIGNS,
  ...FALLEN_DESIGNS,
  ...DESCENT_DESIGNS,
  unbroken: UNBROKEN_DESIGN,
};

export interface FigureLayer extends Layer {
  /** A face is only shown while the figure wears its expression. */
  readonly expression?: Expression;
}

export function designOf(fighterId: string): Design {
  const design = DESIGNS[fighterId];
  if (!design) throw new RangeError(`The fighter "${fighterId}" has no figure`);
  return design;
}

/** Every layer of a design, head included, from back to front. */
export function figureLayers({ layers, face, wear, tilt = 0 }: Design): FigureLayer[] {
  const onHead = (part: Part | undefined, more: Partial<FigureLayer> = {}): FigureLayer[] => {
    if (!part) return [];
    const draw: Part = (pen) => pen.at(...HEAD_CENTRE, tilt, 1, part);
    return [{ joint: 'head', pivot: NECK, draw, ...more }];
  };
  return [
    ...(wear.overBody ? [] : onHead(wear.under, { joint: 'hair', pivot: CROWN })),
    ...layers,
    ...(wear.overBody ? onHead(wear.under) : []),
    ...EXPRESSIONS.flatMap((expression) => onHead(face[expression], { expression })),
    ...onHead(wear.over),
  ];
}
