// What the baker and the stage must agree on, in stage pixels and as if on the right.
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from '../stage/atlas';

/**
 * Each sleeve is one piece from her shoulder: where its wrist is, and which way its cuff points. In this
 * order they are the frames of an overarm throw.
 */
export const SLEEVES = [
  { cut: 'arched', x: 328, y: -24, heading: 1.08 },
  { cut: 'reaching', x: 372, y: -84, heading: -0.3 },
  { cut: 'cocked', x: 262, y: -104, heading: -1.85 },
  { cut: 'folded', x: 153, y: -42, heading: -2.82 },
] as const;

export type Sleeve = (typeof SLEEVES)[number];

/** The painted board round the carousel's roof, whose front is the arena's lid. */
export const CANOPY = { radius: 618, height: 42, droop: 44, panels: 7 } as const;

/** The foot of that board, some share of the way round from its front to its side. */
export function canopyAt(share: number): [x: number, y: number] {
  const x = CANOPY.radius * Math.sin(share * 1.36) * 1.022;
  const beyond = Math.max(0, x - ARENA_HALF_WIDTH) / (CANOPY.radius - ARENA_HALF_WIDTH);
  return [x, -ARENA_HALF_HEIGHT + CANOPY.droop * beyond ** 2.2];
}

const BULB_COUNT = CANOPY.panels * 4;
export const BULBS = Array.from({ length: BULB_COUNT }, (_, bulb) => {
  const [x, y] = canopyAt((bulb + 0.5) / BULB_COUNT);
  return { x, y: y - 2 };
});

/** From a horse's mouth: the pole that it rides, and its eye. */
export const HORSE = { poleX: 206, eye: { x: 74, y: -68 } } as const;
export const POLE_LENGTH = 440;
