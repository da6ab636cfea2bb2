import { type Box, packAtlas } from '../stage/atlas';

/** Half a turn of a spring is drawn along x, so many pixels from end to end. */
export const COIL_SPAN = 100;
export const WIRE_LENGTH = 16;
export const CRANK_THROW = 54;
/** How far a bulb's neck is from its horn's lip, in pixels. */
export const NECK_X = 74;

/** In pixels. It just covers a bullet of a thrown spring. */
export const BEAD_RADIUS = 8;
/** The mouth of a cuff, in pixels from the bulb's neck. */
export const WRIST = { x: 68, y: -138 };

const COIL: Box = [-14, -14, 128, 52];
const HORN: Box = [-8, -84, 100, 168];
const COLLAR: Box = [-48, -22, 96, 66];
const FIST: Box = [-6, -146, 236, 208];
const BEAD: Box = [-24, -24, 48, 48];

export const JACK_ATLAS = packAtlas({
  lintel: [-1, -52, 354, 124],
  post: [-2, -214, 54, 440],
  nearCoil: COIL,
  farCoil: COIL,
  coilSheen: COIL,
  horn: HORN,
  litHorn: HORN,
  socket: COLLAR,
  collar: COLLAR,
  slackFist: FIST,
  tightFist: FIST,
  /** The root of a blast, which is in front of the horn's lip. The rest lies under the bullets. */
  spit: [-22, -62, 64, 124],
  wire: [-WIRE_LENGTH / 2, -3, WIRE_LENGTH, 6],
  coolBead: BEAD,
  hotBead: BEAD,
  gumball: BEAD,
  star: BEAD,
  crankArm: [-14, -14, 28, 82],
  crankHandle: [-14, -26, 104, 52],
});
