// A silhouette has no colours of its own. Each channel of its paint marks a way of catching light.

import type { Lacquer } from '../../../engine/figures/wardrobe/armour';
import { type Knot, type Loft, tube } from '../../../engine/graphics/shapes/loft';
import type { Shape } from '../../../engine/graphics/shapes/surface';

export const BLACK = 0x000000;
/** These keep the fighter's colour. */
export const TRIM = 0xff0000;
export const DULL = 0x880000;
export const METAL = 0x0000ff;
/** Only weapons have it: a charge or a run of hits makes it blaze. */
export const EDGE = 0x00ff00;

export const PLAIN_IRON: Lacquer = { plate: METAL, lace: BLACK, trim: BLACK };
export const TRIMMED_IRON: Lacquer = { plate: METAL, lace: BLACK, trim: TRIM };

/** A flat horn, which shows its breadth from the side. */
export function fin(path: readonly Knot[], options: Loft & { flat?: number }): Shape {
  return tube(path, { sides: 4, steps: 3, flat: 0.3, facing: [1, 0, 0], ...options });
}

/** A circle, or part of one, as it is seen from the side. Angles run from +z towards +y. */
export function hoop(
  [x, y, z]: readonly number[],
  radius: number,
  girth: (share: number) => number,
  [from, to] = [0, Math.PI * 2],
): Knot[] {
  return Array.from({ length: 19 }, (_, index) => {
    const angle = from + ((to - from) * index) / 18;
    return [x, y + Math.sin(angle) * radius, z + Math.cos(angle) * radius, girth(index / 18)];
  });
}
