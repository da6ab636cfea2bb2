/** In units. The origin is its centre, and y points up. */
export const ARENA = { halfWidth: 5, halfHeight: 3.5 } as const;

/** How far inside the walls the soul's centre stays, in units. */
export const WALL_MARGIN = 0.25;
