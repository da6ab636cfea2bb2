/**
 * A hand on the right of the screen, about its wrist. Each finger, from the thumb outward, is its
 * knuckle, two joints and its tip.
 */
export type HandPose = readonly (readonly number[])[];

export const FINGERS = 5;
export const JOINTS = 4;
export const RINGED_FINGER = 3;
export const KNUCKLE_RADIUS = 11;

export const PLAYING_HAND: HandPose = [
  [-38, 22, -74, 42, -92, 82, -84, 130],
  [-32, 46, -54, 66, -58, 100, -46, 134],
  [-12, 56, -14, 82, -13, 110, -8, 136],
  [10, 55, 28, 76, 34, 106, 26, 135],
  [28, 44, 58, 60, 70, 96, 58, 132],
];

export const RAISED_HAND: HandPose = [
  [-32, -14, -60, -20, -82, -36, -88, -64],
  [-32, -52, -54, -82, -78, -98, -108, -94],
  [-13, -63, -24, -100, -42, -122, -70, -130],
  [7, -63, 17, -98, 12, -122, -8, -142],
  [26, -52, 51, -78, 60, -100, 54, -126],
];

export const FOLDED_HAND: HandPose = [
  [-34, -12, -62, -18, -86, -14, -108, -6],
  [-54, -2, -88, 0, -114, 10, -134, 24],
  [-54, 12, -86, 18, -110, 30, -126, 46],
  [-48, 25, -76, 34, -96, 46, -108, 60],
  [-38, 35, -58, 46, -72, 56, -80, 68],
];
