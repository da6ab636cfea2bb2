import { AIR } from '../stage/air-parts';
import { type Box, packAtlas } from '../stage/atlas';

const HEAD: Box = [-91, -93, 182, 188];
const MANE: Box = [-30, -170, 220, 236];

/** The boxes that hold all that is seen of his mane, behind his skull. */
export const MANE_SLICES: readonly Box[] = [
  [-30, -170, 86, 106],
  [56, -170, 84, 230],
  [140, -146, 50, 170],
];

export const ORGANIST_ATLAS = packAtlas({
  ...AIR,
  composed: HEAD,
  cracked: HEAD,
  burning: HEAD,
  calm: HEAD,
  gullet: [-61, 28, 122, 100],
  jawbone: [-73, 22, 146, 122],
  eye: [-27, -24, 54, 48],
  groomedMane: MANE,
  wildMane: MANE,
  burningMane: MANE,
  torso: [-2, -154, 300, 170],
  upperSleeve: [-22, -42, 258, 88],
  foreSleeve: [-38, -50, 161, 104],
  cuff: [-116, -68, 112, 136],
  drape: [-64, 0, 118, 154],
  shortBone: [-17, -8, 34, 55],
  longBone: [-17, -8, 34, 67],
  claw: [-17, -8, 34, 56],
  carpals: [-29, -23, 58, 49],
  ring: [-11, -12, 22, 24],
  keyboard: [-345, -62, 690, 66],
  litKey: [-12, -47, 24, 45],
  spout: [-13, -28, 26, 34],
  idleSpouts: [-304, 0, 608, 14],
  jet: [-11, -2, 22, 28],
  bell: [-20, -52, 108, 104],
  throat: [-14, -43, 26, 86],
  blast: [-52, -54, 62, 108],
  round: [-128, -128, 256, 256],
  thunderball: [-84, -84, 168, 168],
  wildfire: [-86, -116, 172, 186],
  sheet: [-20, -24, 40, 50],
  plume: [-24, -101, 48, 107],
  ripple: [-64, -64, 128, 128],
});
