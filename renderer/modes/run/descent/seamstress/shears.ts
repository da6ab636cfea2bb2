import { progress, QUARTER_TURN } from '../../../../../game/core/maths';
import {
  bladeAngle,
  CLOSING_TICKS,
} from '../../../../../game/run/descent/content/seamstress/shears';
import { ARENA_HALF_WIDTH } from '../stage/atlas';
import type { Cue, Cues } from '../stage/cues';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { PINK_THREAD } from './looks';
import { SEAMSTRESS_ATLAS } from './parts';

const { parts } = SEAMSTRESS_ATLAS;

/** They linger for so many ticks once they are shut, and then fade for as many again. */
const SHUT_TICKS = 6;
/** Each blade leaves so many fading images behind it, so many ticks apart. */
const BLUR = { images: 5, ticks: 2, strength: 0.3 };

export const isAtSide = ({ x }: Cue) => Math.abs(x) >= ARENA_HALF_WIDTH;
const isSnip = ({ isAlight, gesture }: Cue) => isAlight && gesture === 'snip';
const headingOf = (cue: Cue) => (isAtSide(cue) ? Number(cue.side > 0) * Math.PI : QUARTER_TURN);

function drawPair(sprites: Sprites, cue: Cue, closed: number): void {
  const heading = headingOf(cue);
  for (let side = -1; side <= 1; side += 2)
    sprites.add(parts.blade, cue.x, cue.y, heading - side * bladeAngle(closed), 1, side);
}

/** Under the bullets: her shears as they stand open, and the blur that they leave as they close. */
export function drawShearsWake(sprites: Sprites, { all }: Cues): void {
  for (let index = 0; index < all.length; index++) {
    const cue = all[index];
    if (!isSnip(cue)) continue;
    if (cue.ticksLeft > 0) {
      sprites.paint(UNTINTED, Math.min(1, cue.charge * 4));
      drawPair(sprites, cue, 0);
      continue;
    }
    for (let image = 1; image <= BLUR.images; image++) {
      const closed = -cue.ticksLeft - image * BLUR.ticks;
      if (closed < 0 || closed > CLOSING_TICKS) continue;
      sprites.shine(PINK_THREAD, (BLUR.strength * 2) / (image + 1));
      drawPair(sprites, cue, closed);
    }
  }
}

/** Over the bullets that their blades are made of. */
export function drawClosingShears(sprites: Sprites, { all }: Cues): void {
  for (let index = 0; index < all.length; index++) {
    const cue = all[index];
    if (!isSnip(cue) || cue.ticksLeft > 0) continue;
    const closed = -cue.ticksLeft;
    sprites.paint(UNTINTED, 1 - progress(closed - CLOSING_TICKS, SHUT_TICKS, SHUT_TICKS * 2));
    drawPair(sprites, cue, closed);
  }
}
