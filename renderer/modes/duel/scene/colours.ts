import type { V3 } from '../../../../game/body/vector';
import type { Rgba } from '../../../engine/effects/sprites';

/** Linear light, by side: gold for the player and ember for the foe. */
export const HUES: readonly [V3, V3] = [
  [1, 0.52, 0.06],
  [1, 0.125, 0.035],
];
export const BONE: V3 = [1, 0.86, 0.62];

/** Light that adds to what is behind it. With `cover` it also hides some, to show against haze. */
export function glow(hue: V3, strength: number, cover = 0): Rgba {
  return [hue[0] * strength, hue[1] * strength, hue[2] * strength, cover];
}

export function soot(cover: number): Rgba {
  return [0, 0, 0, cover];
}
