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
/** From her shoulder to her elbow, and from there to her wrist. */
export const ELBOW = 330;
export const WRIST = 150;
/** From the wrist: the points of each hand's claws, thumb first, and the two ends of her needle. */
export const NAILS = {
  harp: [
    [8, 102],
    [72, 128],
    [112, 118],
    [150, 82],
    [154, 24],
  ],
  flung: [
    [98, -60],
    [170, -4],
    [170, 44],
    [138, 84],
    [88, 104],
  ],
  pinch: [
    [122, 48],
    [128, 48],
    [164, 10],
    [162, -44],
    [118, -92],
  ],
  needle: [[14, 166]],
  eye: [106, -76],
} as const;
export const PEARL_RADIUS = 10;
/** As they are drawn, in stage pixels. */
export const LENGTHS = {
  blade: 324,
  tape: 102,
} as const;
/** From the bridge of her nose. */
export const EYE = { x: 32, y: 3 } as const;
/** The middle of the roller that the arena hangs from. */
export const ROLLER_Y = -217;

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
  collar: [0, -244, 272, 250],
  shoulders: [-176, -94, 352, 148],
  upperArm: [-46, -80, 402, 148],
  leftHeart: [-104, -88, 118, 192],
  rightHeart: [-14, -88, 118, 192],
  reel: [-86, -124, 172, 160],
  harpHand: [-42, -62, 352, 196],
  flungHand: [-42, -70, 368, 180],
  pinchHand: [-42, -100, 362, 162],
  needleHand: [-42, -128, 322, 348],
  dart: [-32, -16, 64, 32],
  pearl: [-12, -12, 24, 24],
  goldBead: [-12, -12, 24, 24],
  flare: [-76, -76, 152, 152],
  blade: [-160, -34, 510, 110],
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
