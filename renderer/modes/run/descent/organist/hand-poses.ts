/**
 * A hand on the right of the screen, about its wrist. Each finger, from the thumb outward, is its
 * knuckle, two joints and its tip.
 */
export type HandPose = readonly (readonly number[])[];

export const FINGERS = 5;
export const JOINTS = 4;
export const RINGED_FINGER = 3;
export const KNUCKLE_RADIUS = 11.6;

/** Its tips lie on five neighbouring spouts. */
export const PLAYING_HAND: HandPose = [
  [-48, 18, -82, 42, -95, 82, -84, 126],
  [-29, 42, -50, 66, -55, 93, -42, 128],
  [-3, 48, -4, 74, -3, 99, 0, 130],
  [23, 45, 44, 68, 52, 93, 42, 128],
  [46, 32, 80, 53, 96, 86, 84, 126],
];

export const RAISED_HAND: HandPose = [
  [-44, -12, -80, -16, -110, -36, -118, -78],
  [-38, -50, -66, -80, -98, -98, -140, -94],
  [-16, -64, -32, -102, -56, -130, -98, -142],
  [10, -65, 16, -104, 8, -136, -24, -162],
  [33, -52, 60, -78, 72, -108, 60, -148],
];

export const CLUTCHING_HAND: HandPose = [
  [-46, -12, -82, -26, -104, -56, -88, -94],
  [-36, -50, -66, -82, -72, -118, -46, -146],
  [-8, -64, -18, -104, -12, -138, 12, -158],
  [20, -60, 42, -94, 56, -126, 44, -158],
  [42, -40, 78, -58, 98, -88, 88, -126],
];

export const FOLDED_HAND: HandPose = [
  [-36, -18, -64, -26, -90, -22, -116, -14],
  [-56, -4, -90, -2, -118, 8, -144, 22],
  [-56, 14, -88, 20, -114, 32, -136, 50],
  [-48, 30, -76, 40, -98, 52, -114, 70],
  [-34, 42, -54, 56, -70, 66, -80, 84],
];
