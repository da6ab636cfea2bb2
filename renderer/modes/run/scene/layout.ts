import type { FactionId } from '../../../../game/run/fighter';

/** In world units. The player's fighter stands at −x, the enemy at x. */
export const FIGHTER_SPOT = { x: 4.8, y: 5.55, size: 3.9 } as const;

/** The arena and both fighters: all that the HUD must leave clear. */
export const FIGHT_BOUNDS = { width: 13, height: 11.5, centreY: 1.9 } as const;

export const FACTION_COLOURS: Record<FactionId, { soul: string; bullets: string }> = {
  bonecraft: { soul: '#2fe4ff', bullets: '#2fe4ff' },
  fallen: { soul: '#ff3d71', bullets: '#ff3d9e' },
};
