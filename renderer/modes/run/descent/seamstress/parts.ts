import { AIR } from '../stage/air-parts';
import { type Box, packAtlas } from '../stage/atlas';

const FACE: Box = [-104, -150, 228, 272];
const HAIR: Box = [-4, -150, 470, 270];
const MOUTH: Box = [-26, 50, 52, 40];
const EYES: Box = [-66, -24, 132, 50];

/** Where a finger and thumb meet, from the wrist. */
export const PINCH = { x: 114, y: 19 } as const;
/** The points of her five needles, from the wrist, thumb first. */
export const NAILS = [
  [104, 74],
  [158, 46],
  [174, 8],
  [164, -32],
  [130, -66],
] as const;
/** As they are drawn, in stage pixels. */
export const LENGTHS = {
  sleeve: 260,
  forearm: 150,
  upperSleeve: 270,
  bellSleeve: 170,
  needle: 102,
  blade: 324,
  tape: 102,
} as const;
/** From the bridge of her nose. */
export const EYE = { x: 32, y: 3 } as const;
/** The middle of the roller that the arena hangs from. */
export const ROLLER_Y = -228;

export const SEAMSTRESS_ATLAS = packAtlas({
  ...AIR,
  whole: FACE,
  frayed: FACE,
  unravelled: FACE,
  sockets: EYES,
  lids: EYES,
  iris: [-14, -14, 28, 28],
  lips: MOUTH,
  cry: MOUTH,
  smile: MOUTH,
  combedHair: HAIR,
  looseHair: HAIR,
  wildHair: HAIR,
  bodice: [-256, -116, 512, 192],
  upperSleeve: [-36, -82, 340, 162],
  bellSleeve: [-36, -60, 214, 134],
  drape: [-66, -6, 134, 228],
  leftHeart: [-176, -144, 202, 304],
  rightHeart: [-26, -144, 202, 304],
  reel: [-86, -124, 172, 160],
  pinching: [-14, -88, 160, 132],
  open: [-14, -64, 168, 130],
  clawed: [-14, -76, 194, 156],
  needle: [-78, -12, 182, 24],
  blade: [-150, -22, 480, 92],
  roller: [-2, -30, 346, 60],
  upright: [-24, -220, 52, 446],
  thread: [-12, -4, 24, 8],
  cross: [-22, -18, 44, 36],
  button: [-20, -20, 40, 40],
  glint: [-32, -32, 64, 64],
  tape: [-4, -22, 110, 44],
  pleat: [-4, -32, 108, 64],
  cushion: [-62, -62, 124, 124],
  eyelet: [-20, -62, 40, 124],
});
