import { AIR } from '../stage/air-parts';
import { type Box, packAtlas } from '../stage/atlas';
import { POLE_LENGTH } from './layout';

/** About the bridge of her nose. */
const FACE: Box = [-110, -92, 220, 220];
/** From the wrist, with the fingers down. */
const HAND: Box = [-84, -2, 166, 184];
const JAW: Box = [-66, -30, 132, 78];
const GALLOPER: Box = [-8, -178, 418, 400];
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
export const STRING_LENGTH = 100;
export const LANES_LENGTH = 500;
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
  cape: [-362, -182, 724, 194],
  bonnetLace: [-216, -146, 432, 250],
  ruff: [-204, -36, 408, 110],
  arched: [-50, -150, 396, 236],
  reaching: [-50, -116, 412, 202],
  cocked: [-50, -92, 392, 178],
  folded: [-50, -68, 398, 170],
  cuff: [-60, -50, 84, 100],
  canopy: [0, -276, 632, 162],
  pillar: [-17, 0, 38, POLE_LENGTH],
  pole: [-10, 0, 20, POLE_LENGTH],
  ivory: GALLOPER,
  jet: GALLOPER,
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
  comet: [-50, -12, 62, 24],
  goldMarble: TOY,
  ball: [-30, -30, 60, 60],
  streak: [-100, -7, 106, 14],
  lanes: [-6, -208, LANES_LENGTH + 6, 266],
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
  string: [0, -8, STRING_LENGTH, 16],
  plank: [-140, -4, 280, 24],
  tea: [-50, 0, 100, 100],
  blank: [-6, -6, 12, 12],
  bear: [-56, -96, 112, 112],
  shadow: [-64, -64, 128, 128],
});
