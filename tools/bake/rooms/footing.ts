// What the grounds of the deeper acts share.
import {
  ARENA_HALF_HEIGHT,
  ARENA_HALF_WIDTH,
} from '../../../renderer/modes/run/descent/stage/atlas';
import { fill, glow, linear, lit, stroke, wash } from '../kit/paint';
import { alpha, CYAN, INK } from '../kit/palette';
import { box, oval } from '../kit/paths';

export const FLOOR_Y = 168;
/** The middle of the strip under the foe's health, which only a tall window shows. */
export const FRIEZE_Y = 288;

/** The soul's light on whatever the fighter stands on, and its shadow. */
export function footlight(): void {
  glow(20, 0, 84, CYAN, 0.6, 0.22);
  lit(CYAN, 5, () => stroke(oval(0, 0, 76, 12), alpha('#b8f8ff', 0.8), 1.4));
  fill(oval(-8, 0, 40, 7.5), alpha(INK, 0.72));
}

/** The HUD is written over the floor's far edge, and thumbs are over the rest. */
export function shadeFloor(): void {
  const shades = [0, 0.72, 0.8, 0].map((each) => alpha(INK, each));
  fill(box(-900, FLOOR_Y + 6, 1800, 130), linear(0, FLOOR_Y + 6, 0, FLOOR_Y + 136, ...shades));
  wash(linear(0, 300, 0, 680, alpha(INK, 0), alpha(INK, 0.6)));
}

/** The dark that the arena and the foe's health are set in. */
export function recess(): void {
  const [x, y] = [ARENA_HALF_WIDTH + 30, ARENA_HALF_HEIGHT];
  lit(INK, 30, () => fill(box(-x, -y, x * 2, y * 2 + 58), INK));
}
