import { AIR } from '../stage/air-parts';
import { type Box, packAtlas } from '../stage/atlas';

const FACE: Box = [-122, -136, 244, 256];
const MOUTH: Box = [-44, 34, 88, 72];
const EYES: Box = [-70, -24, 140, 50];

/** The points of each fighting hand's needles, from its cuff, thumb first. */
export const FINGERTIPS = {
  plucking: [
    [108, 56],
    [160, 62],
    [204, 46],
    [238, 6],
    [220, -72],
  ],
  casting: [
    [142, 46],
    [176, 92],
    [172, 140],
    [140, 182],
    [88, 190],
  ],
  stabbing: [[235, 68]],
} as const;
/** Where each sleeve ends, from its shoulder. */
export const CUFFS = { upper: [300, -16], lower: [204, 56] } as const;
/** As they are drawn, in stage pixels. */
export const LENGTHS = {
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
  snarl: MOUTH,
  mane: [-4, -104, 270, 238],
  bodice: [-216, -46, 432, 118],
  upperSleeve: [-36, -42, 456, 152],
  lowerSleeve: [20, -56, 280, 140],
  leftHeart: [-104, -88, 118, 192],
  rightHeart: [-14, -88, 118, 192],
  reel: [-86, -124, 172, 160],
  plucking: [-54, -106, 298, 174],
  casting: [-52, -52, 234, 248],
  stabbing: [-54, -148, 296, 222],
  flare: [-76, -76, 152, 152],
  streak: [-132, -6, 114, 12],
  blade: [-150, -22, 480, 92],
  roller: [-2, -22, 380, 44],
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
