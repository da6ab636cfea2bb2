import { AIR } from '../stage/air-parts';
import { type Box, packAtlas } from '../stage/atlas';

const MASK: Box = [-176, -152, 352, 310];
const MOUTH: Box = [-110, 16, 220, 126];
const EYES: Box = [-108, -72, 216, 104];
const WING: Box = [396, -470, 340, 720];
const BODY: Box = [354, 30, 342, 226];
const PLATE: Box = [-30, -32, 54, 76];
const HEAD: Box = [-30, -120, 142, 164];

/** From her wrist, thumb first: each finger's knuckle, its two joints, and the point of its needle. */
export const FINGERS = [
  [
    [-26, -10],
    [-62, -36],
    [-98, -42],
    [-146, -26],
  ],
  [
    [-80, 2],
    [-126, 12],
    [-152, 46],
    [-162, 108],
  ],
  [
    [-74, 23],
    [-108, 52],
    [-120, 88],
    [-114, 142],
  ],
  [
    [-57, 40],
    [-74, 76],
    [-76, 106],
    [-64, 150],
  ],
  [
    [-35, 47],
    [-38, 78],
    [-32, 102],
    [-16, 138],
  ],
] as const;
/** From her elbow to her wrist, as the map draws her. */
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
  needle: [[14, 166]],
  eye: [106, -76],
} as const;
export const PEARL_RADIUS = 10;
/** As they are drawn, in stage pixels. */
export const LENGTHS = {
  blade: 324,
  tape: 102,
  streak: 100,
} as const;
/** From the bridge of her nose. */
export const EYE = { x: 32, y: 3 } as const;
export const MASK_EYE = { x: 56, y: 2 } as const;
/** A stork's blades: how long they are, and how far from the wall their screw is. */
export const BEAK = { length: 112, screw: 100 } as const;
/** The middle of the roller that the arena hangs from. */
export const ROLLER_Y = -217;

export const SEAMSTRESS_ATLAS = packAtlas({
  ...AIR,
  whole: MASK,
  frayed: MASK,
  unravelled: MASK,
  scowl: EYES,
  sorrow: EYES,
  shutEyes: EYES,
  pupil: [-44, -18, 88, 36],
  grin: MOUTH,
  gape: MOUTH,
  sewnLips: [-60, 58, 120, 46],
  wildMane: [-4, -140, 260, 280],
  hand: [-172, -58, 210, 216],
  mantle: [84, -408, 398, 302],
  lining: [0, -372, 378, 164],
  halo: [-336, -336, 672, 366],
  streak: [-104, -18, 120, 36],
  whiteWing: WING,
  whiteBody: BODY,
  whitePlate: PLATE,
  whiteHead: HEAD,
  tealWing: WING,
  tealBody: BODY,
  tealPlate: PLATE,
  tealHead: HEAD,
  beakBlade: [-120, -30, 134, 42],
  leftHeart: [-104, -88, 118, 192],
  rightHeart: [-14, -88, 118, 192],
  reel: [-86, -124, 172, 160],
  dart: [-32, -16, 64, 32],
  pearl: [-12, -12, 24, 24],
  goldBead: [-12, -12, 24, 24],
  flare: [-76, -76, 152, 152],
  blade: [-160, -34, 510, 110],
  roller: [-2, -34, 354, 60],
  upright: [-26, -220, 52, 446],
  thread: [-12, -4, 24, 8],
  cross: [-22, -18, 44, 36],
  button: [-20, -20, 40, 40],
  glint: [-32, -32, 64, 64],
  tape: [-4, -22, 110, 44],
  pleat: [-4, -32, 108, 64],
  cushion: [-62, -62, 124, 124],
  eyelet: [-20, -62, 40, 124],
});
