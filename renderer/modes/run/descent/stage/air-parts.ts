import type { Box } from './atlas';

/** What every room's atlas holds, for its air. */
export const AIR = {
  glow: [-24, -24, 48, 48],
  flame: [-13, -51, 27, 55],
  mote: [-8, -8, 16, 16],
} satisfies Record<string, Box>;

export type AirPart = keyof typeof AIR;

/** A candle stands on (x, y). */
export type Candle = readonly [x: number, y: number, height: number, radius: number];
