import { rgb } from '../../../../engine/graphics/palette';
import type { Sprites } from '../stage/sprites';
import { BULBS } from './layout';
import type { MinderBearing } from './looks';
import { MINDER_ATLAS } from './parts';

const { parts } = MINDER_ATLAS;

const LAMPLIGHT = rgb('#ffc880');
/** One bulb in so many is bright, and the brightness runs on by so many bulbs a second. */
const CHASE = { every: 3, rate: 5 };

export function drawCanopy(sprites: Sprites, { look, time, vigour }: MinderBearing): void {
  const first = Math.floor(time * CHASE.rate) % CHASE.every;
  for (let side = -1; side <= 1; side += 2) {
    sprites.frame(side);
    sprites.paint(look.light);
    sprites.add(parts.canopy, 0, 0);
    if (!sprites.isRich) continue;
    sprites.shine(LAMPLIGHT, vigour * 0.6);
    for (let bulb = first; bulb < BULBS.length; bulb += CHASE.every)
      sprites.add(parts.glow, BULBS[bulb].x, BULBS[bulb].y, 0, 0.6);
  }
}
