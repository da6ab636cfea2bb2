// Where the rooms' fixtures stand, on the right-hand side. The baker paints them there, and the
// stage lights them.

export const KEYS = 29;
/** Every other key lies over a spout. */
export const KEY_WIDTH = 21;
/** How much narrower the keyboard is at its back than at its front. */
export const KEYBOARD_TAPER = 0.93;
export const KEY_LENGTH = 32;

/**
 * Each is a cubic from a horn's crown to its bell, as if on the right. The lower one on the left
 * rises from the floor, which leaves room for the fighter.
 */
export const LEFT_HORNS = [
  [566, -286, 626, -110, 520, -76, 312, -90],
  [392, 260, 440, 170, 486, 74, 312, 90],
] as const;
export const RIGHT_HORNS = [
  [548, -262, 596, -90, 510, -72, 312, -90],
  [606, -366, 668, 10, 560, 104, 312, 90],
] as const;
/** How far along a horn its flue is cut. */
export const FLUE_SHARE = 0.23;
export const BELL_X = 312;
