// Where things stand, in units. The arena is centred on the origin.

import type { Point } from '../../../../../game/core/maths';

/** The arena, the foe above it and its health below: all that must be seen whole. */
export const BATTLE_BOUNDS = { width: 10.9, height: 12, centreY: 1.7 } as const;

/** The fighter stands beside the arena or, where the window is too narrow, on its corner. */
export const FIGHTER_SPOT = { x: -8.8, y: -1.05, size: 3.1 } as const;
export const PERCH_SPOT = { x: -4.1, y: 4.7, size: 2.2 } as const;

/** An ally stands across the arena from the fighter, or on its other corner. */
const ALLY_SPOT = { x: 8.7, y: -1.5, size: 3 } as const;
const ALLY_PERCH = { x: 4.15, y: 5.3, size: 2.4 } as const;

/** The window ends at `right`. `isCrowded` if a thumb's controls may have the lower corner. */
export function allySpotIn(right: number, isCrowded: boolean): Point & { size: number } {
  return !isCrowded && right > ALLY_SPOT.x + ALLY_SPOT.size * 0.25 ? ALLY_SPOT : ALLY_PERCH;
}

/** Where blows land. */
export const FOE_HEART: Point = { x: 0, y: 5.4 };

/** The soul points at one of the turn's choices from below, and waits there while a blow is aimed. */
export const CHOICE_SPACING = 2.4;
export const POINTER_Y = -2.15;
