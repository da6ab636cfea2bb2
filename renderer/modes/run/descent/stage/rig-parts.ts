import { AIR } from './air-parts';
import { type Box, packAtlas } from './atlas';

const MUZZLE: Box = [-8, -76, 160, 146];
const RISER: Box = [10, -250, 146, 112];

/** Every rig's atlas is laid out alike. */
export const RIG_ATLAS = packAtlas({
  ...AIR,
  halo: [-2, -266, 264, 304],
  fireball: [-56, -120, 112, 170],
  wrath: [-54, -154, 108, 194],
  glare: [-34, -34, 158, 68],
  pendant: [-50, -6, 100, 244],
  wheel: [-72, -72, 144, 144],
  flake: [-22, -16, 44, 32],
  otherFlake: [-22, -16, 44, 32],
  streak: [0, -16, 32, 32],
  blast: [-20, -62, 154, 124],
  sigil: [-36, -36, 72, 72],
  lintel: [-1, -52, 341, 58],
  post: [-1, -220, 33, 434],
  hopper: [-66, -22, 132, 104],
  kindling: [-62, -84, 124, 100],
  litEngine: [-80, -116, 160, 196],
  firstMuzzle: MUZZLE,
  secondMuzzle: MUZZLE,
  thirdMuzzle: MUZZLE,
  litFirstMuzzle: MUZZLE,
  litSecondMuzzle: MUZZLE,
  litThirdMuzzle: MUZZLE,
  riser: RISER,
  litRiser: RISER,
  litTrunk: [-18, -132, 36, 134],
  litUpperBranch: [444, -162, 92, 124],
  litMiddleBranch: [444, -22, 62, 42],
  litLowerBranch: [444, 22, 86, 140],
  litSpout: [-16, -30, 32, 36],
});
