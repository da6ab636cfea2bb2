import { type Box, packAtlas } from '../stage/atlas';

/** Half a turn of a spring is drawn along x, so many pixels from end to end. */
export const COIL_SPAN = 100;
/** From a horn's lip, in pixels: its bulb, and the cuff of the glove that is on it. */
export const BULB_X = 186;
export const GLOVE_LEAN = 0.4;
export const CUFF_REACH = 122;
export const CRANK_THROW = 54;

const COIL: Box = [-14, -14, 128, 52];
const HORN: Box = [-8, -84, 148, 168];

export const JACK_ATLAS = packAtlas({
  lintel: [-1, -52, 354, 124],
  post: [-2, -214, 54, 440],
  nearCoil: COIL,
  farCoil: COIL,
  coilSheen: COIL,
  horn: HORN,
  litHorn: HORN,
  bulb: [-76, -66, 152, 132],
  glove: [-96, -160, 200, 210],
  flare: [-30, -120, 220, 240],
  crankArm: [-14, -14, 28, 82],
  crankHandle: [-14, -26, 104, 52],
});
