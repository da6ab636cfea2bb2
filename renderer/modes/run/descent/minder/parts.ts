import { AIR } from '../stage/air-parts';
import { type Box, packAtlas } from '../stage/atlas';

/** About the bridge of her nose. */
const FACE: Box = [-110, -92, 220, 220];
/** From the wrist, with the fingers down. */
const HAND: Box = [-84, -2, 166, 184];
const JAW: Box = [-66, -30, 132, 78];
const TOY: Box = [-20, -20, 40, 40];
const NUMERAL: Box = [-18, -26, 36, 52];

/** The middle of her right eye, as the player sees it. */
export const EYE = { x: 46, y: 6 } as const;
/** As they are drawn, which covers their bullets' outlines. */
export const MARBLE_RADIUS = 10.4;
export const BALL_RADIUS = 27;
/** From joint to joint, as they are drawn. */
export const LIMB_LENGTH = 200;
export const CHAIN_LENGTH = 96;
export const LANES_LENGTH = 240;
export const ROUNDABOUT_RADIUS = 204;

export const MINDER_ATLAS = packAtlas({
  ...AIR,
  crazed: FACE,
  chipped: FACE,
  broken: FACE,
  mended: FACE,
  nape: FACE,
  works: [-102, -84, 204, 204],
  bonnet: [-200, -146, 400, 230],
  fringe: [-142, -130, 284, 170],
  eyeball: [-38, -36, 76, 72],
  iris: [-23, -23, 46, 46],
  lid: [-38, -2, 76, 66],
  jaw: JAW,
  unlitJaw: JAW,
  ringlet: [-24, -8, 48, 140],
  spring: [-24, -8, 48, 140],
  cog: [-38, -38, 76, 76],
  shard: [-20, -22, 40, 44],
  bodice: [-2, -118, 232, 132],
  puff: [-74, -74, 178, 142],
  upperArm: [-4, -40, 226, 84],
  elbow: [-31, -31, 62, 62],
  forearm: [8, -38, 186, 76],
  wrist: [-21, -21, 42, 42],
  horse: [-6, -212, 286, 390],
  drum: [-79, -22, 158, 88],
  coil: [-54, -28, 108, 52],
  flinging: [-70, -2, 190, 184],
  splayed: HAND,
  gripping: HAND,
  pointing: HAND,
  keyShaft: [-16, -150, 32, 154],
  keyBow: [-104, -62, 208, 112],
  handbell: [-50, -30, 100, 150],
  teapot: [-6, -66, 176, 132],
  nightLight: [-46, -6, 92, 146],
  chalk: [-8, -26, 16, 48],
  marble: TOY,
  goldMarble: TOY,
  ball: [-30, -30, 60, 60],
  streak: [-100, -7, 106, 14],
  lanes: [-6, -180, LANES_LENGTH + 6, 186],
  spill: [-6, -64, 106, 128],
  burst: [-60, -60, 120, 120],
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
