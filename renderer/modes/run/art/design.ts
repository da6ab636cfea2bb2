import type { Face } from './faces';
import type { Headwear } from './headgear';
import type { Spot } from './paths';
import type { Part } from './pen';

/** How a layer moves. Hair hangs from the head; everything else hangs from the body. */
export type Joint =
  | 'body'
  | 'head'
  | 'hair'
  | 'leadArm'
  | 'rearArm'
  | 'leadLeg'
  | 'rearLeg'
  | 'trail'
  | 'leadWing'
  | 'float';

export interface Layer {
  readonly joint: Joint;
  /** The point it turns about. */
  readonly pivot: Spot;
  readonly draw: Part;
  /** An arm, drawn with its hand somewhere else, and round something else or nothing. */
  readonly reach?: (hand: Spot, held?: Part) => Part;
}

/** The recipe for one fighter's figure. */
export interface Design {
  readonly aura: Part;
  /** Back to front. The head goes on top. */
  readonly layers: readonly Layer[];
  readonly face: Face;
  readonly wear: Headwear;
  /** The lead arm's turn in degrees, wound up and at full strike. Negative raises it. */
  readonly swing: readonly [windUp: number, strike: number];
  /** In degrees: the whole figure's lean, and the head's tilt. */
  readonly lean?: number;
  readonly tilt?: number;
  readonly scale?: number;
}

export const SWINGS = {
  chop: [-14, 48],
  sweep: [-6, 34],
  thrust: [14, -16],
  uppercut: [22, -78],
} as const;

export function body(...parts: Part[]): Layer {
  const draw: Part = (pen) => {
    for (const part of parts) part(pen);
  };
  return { joint: 'body', pivot: [0, 0], draw };
}

/** A cape, scarf or wing that streams out behind. */
export function trailing(draw: Part, pivot: Spot = [-20, 12]): Layer {
  return { joint: 'trail', pivot, draw };
}

/** Something that hangs in the air beside the figure. */
export function floating(...parts: Part[]): Layer {
  return { ...body(...parts), joint: 'float' };
}
