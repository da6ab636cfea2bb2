import { AIR } from '../stage/air-parts';
import { type Box, packAtlas } from '../stage/atlas';

/** About the bridge of her nose. */
const FACE: Box = [-110, -92, 220, 220];
/** From the wrist, with the fingers down. */
const HAND: Box = [-84, -20, 152, 190];
const BLOCKS: Box = [-310, -54, 620, 58];
const NUMERAL: Box = [-18, -26, 36, 52];

/** The middle of her right eye, as the player sees it. */
export const EYE = { x: 46, y: 6 } as const;
/** Four blocks stand on each side of her chin. */
export const BLOCK = { size: 46, pitch: 50, firstX: 134 } as const;
/** From joint to joint, as they are drawn. */
export const LIMB_LENGTH = 200;
export const CHAIN_LENGTH = 96;
export const ROUNDABOUT_RADIUS = 204;

export const MINDER_ATLAS = packAtlas({
  ...AIR,
  crazed: FACE,
  chipped: FACE,
  broken: FACE,
  mended: FACE,
  nape: FACE,
  works: [-102, -84, 204, 204],
  bonnet: [-186, -214, 372, 290],
  fringe: [-142, -156, 284, 196],
  eyeball: [-38, -36, 76, 72],
  iris: [-23, -23, 46, 46],
  lid: [-38, -2, 76, 66],
  jaw: [-34, -12, 68, 58],
  ringlet: [-24, -8, 48, 140],
  spring: [-24, -8, 48, 140],
  cog: [-38, -38, 76, 76],
  shard: [-20, -22, 40, 44],
  bodice: [-2, -118, 232, 132],
  puff: [-76, -72, 152, 144],
  upperArm: [-4, -50, 232, 100],
  forearm: [-36, -50, 246, 100],
  splayed: HAND,
  gripping: HAND,
  pointing: HAND,
  keyShaft: [-16, -150, 32, 154],
  keyBow: [-104, -62, 208, 112],
  handbell: [-50, -30, 100, 150],
  teapot: [-6, -66, 176, 132],
  nightLight: [-46, -6, 92, 146],
  chalk: [-8, -26, 16, 48],
  marble: [-16, -16, 32, 32],
  playNice: BLOCKS,
  stayHere: BLOCKS,
  hushHush: BLOCKS,
  balloon: [-24, -30, 48, 124],
  emptySwing: [-30, -4, 60, 156],
  roundabout: [-2, -2, 210, 210],
  square: [-62, -72, 124, 144],
  one: NUMERAL,
  two: NUMERAL,
  three: NUMERAL,
  four: NUMERAL,
  five: NUMERAL,
  chain: [0, -7, CHAIN_LENGTH, 14],
  plank: [-140, -4, 280, 24],
  tea: [-50, 0, 100, 100],
  blank: [-6, -6, 12, 12],
  bear: [-56, -96, 112, 112],
  shadow: [-64, -64, 128, 128],
});
