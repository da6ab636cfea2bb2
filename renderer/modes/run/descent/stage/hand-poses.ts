/**
 * A hand on the right of the screen, about its wrist. Each finger, from the thumb outward, is its
 * knuckle, two joints and its tip.
 */
export type HandPose = readonly (readonly number[])[];

export const FINGERS = 5;
export const JOINTS = 4;
export const RINGED_FINGER = 3;
export const KNUCKLE_RADIUS = 9.6;

export const PLAYING_HAND: HandPose = [
  [-42, 22, -84, 44, -104, 90, -94, 146],
  [-32, 50, -58, 72, -64, 108, -52, 150],
  [-12, 58, -15, 88, -14, 120, -8, 152],
  [10, 57, 31, 80, 38, 116, 28, 151],
  [28, 47, 64, 64, 78, 104, 64, 148],
];

export const RAISED_HAND: HandPose = [
  [-36, -14, -70, -20, -96, -40, -102, -72],
  [-32, -54, -58, -88, -88, -104, -124, -98],
  [-13, -66, -26, -108, -46, -134, -80, -144],
  [7, -66, 19, -106, 14, -136, -8, -162],
  [26, -54, 55, -82, 67, -108, 62, -140],
];

export const FOLDED_HAND: HandPose = [
  [-34, -12, -62, -18, -86, -14, -108, -6],
  [-54, -2, -88, 0, -114, 10, -134, 24],
  [-54, 12, -86, 18, -110, 30, -126, 46],
  [-48, 25, -76, 34, -96, 46, -108, 60],
  [-38, 35, -58, 46, -72, 56, -80, 68],
];
