import { type Box, packAtlas } from './atlas';

const HEAD: Box = [-88, -106, 178, 208];
const TUFT: Box = [-2, -60, 148, 96];

/** What both rooms use. */
const AIR = {
  glow: [-24, -24, 48, 48],
  mist: [-120, -24, 240, 48],
  flame: [-15, -52, 30, 56],
  ghostFlame: [-15, -52, 30, 56],
  vanitas: [-78, -84, 156, 94],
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
  epaulette: [-50, -54, 114, 104],
  upperSleeve: [-24, -54, 266, 110],
  foreSleeve: [-42, -56, 222, 114],
  cuff: [-98, -56, 104, 112],
  drape: [-66, 0, 134, 174],
  shortBone: [-15, -8, 30, 48],
  longBone: [-15, -8, 30, 66],
  claw: [-15, -8, 30, 48],
  carpals: [-23, -19, 46, 40],
  ring: [-11, -12, 22, 24],
  keyboard: [-345, -62, 690, 66],
  sharps: [-290, -50, 580, 24],
  litKey: [-11, -47, 22, 48],
  spout: [-13, -28, 26, 34],
  bell: [-20, -52, 108, 104],
  throat: [-14, -44, 28, 88],
  blast: [-110, -70, 120, 140],
  plume: [-34, -104, 68, 110],
  page: [-30, -34, 62, 68],
  shard: [-12, -18, 24, 36],
  ripple: [-64, -64, 128, 128],
});

export const CRYPT_ATLAS = packAtlas({
  ...AIR,
  chandelier: [-104, 130, 208, 176],
  chain: [-8, 0, 16, 140],
  banner: [-40, -4, 80, 330],
  rail: [-1, -48, 344, 66],
  plume: [-34, -104, 68, 110],
  bat: [-26, -16, 52, 28],
});
