import { type Box, packAtlas } from './atlas';

const HEAD: Box = [-88, -106, 178, 208];
const TUFT: Box = [-2, -60, 148, 96];

/** The boxes that hold all that is seen of a tuft, whose root is behind his skull, and of his torso. */
export const TUFT_SLICES: readonly Box[] = [
  [14, -38, 64, 74],
  [78, -60, 24, 96],
  [102, -33, 44, 63],
];
export const TORSO_SLICES: readonly Box[] = [
  [-2, -131, 88, 165],
  [86, -186, 104, 220],
  [190, -102, 46, 136],
];

/** What both rooms use. */
const AIR = {
  glow: [-24, -24, 48, 48],
  mist: [-88, -19, 197, 39],
  flame: [-13, -51, 27, 55],
  ghostFlame: [-13, -51, 27, 55],
  vanitas: [-76, -79, 138, 89],
  mote: [-8, -8, 16, 16],
} satisfies Record<string, Box>;

export type AirPart = keyof typeof AIR;

export const ORGANIST_ATLAS = packAtlas({
  ...AIR,
  composed: HEAD,
  cracked: HEAD,
  burning: HEAD,
  calm: HEAD,
  gullet: [-58, 34, 116, 106],
  jawbone: [-68, 32, 136, 126],
  eye: [-34, -34, 68, 68],
  tuft: TUFT,
  wildTuft: TUFT,
  flameTuft: TUFT,
  curl: [-3, -22, 72, 44],
  torso: [-2, -188, 238, 222],
  epaulette: [-49, -47, 113, 97],
  upperSleeve: [-24, -54, 266, 110],
  foreSleeve: [-42, -56, 222, 114],
  cuff: [-97, -54, 100, 110],
  drape: [-66, 0, 134, 174],
  shortBone: [-14, -7, 28, 46],
  longBone: [-13, -7, 26, 65],
  claw: [-14, -7, 28, 46],
  carpals: [-22, -17, 44, 37],
  ring: [-11, -12, 22, 24],
  keyboard: [-345, -62, 690, 66],
  sharps: [-279, -49, 558, 23],
  litKey: [-11, -47, 22, 45],
  spout: [-13, -28, 26, 34],
  bell: [-20, -52, 108, 104],
  throat: [-14, -43, 26, 86],
  blast: [-107, -62, 114, 124],
  plume: [-24, -101, 48, 107],
  page: [-27, -33, 56, 66],
  shard: [-12, -18, 24, 36],
  ripple: [-64, -64, 128, 128],
});

export const CRYPT_ATLAS = packAtlas({
  ...AIR,
  chandelier: [-104, 130, 208, 176],
  chain: [-8, 0, 16, 140],
  banner: [-40, -4, 80, 330],
  rail: [-1, -48, 344, 66],
  plume: [-24, -101, 48, 107],
  bat: [-26, -16, 52, 28],
});
