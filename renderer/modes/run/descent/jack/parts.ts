import { type Box, packAtlas } from '../stage/atlas';

/** Half a turn of a spring is drawn along x, so many pixels from end to end. */
export const COIL_SPAN = 100;
export const WIRE_LENGTH = 16;
export const CRANK_THROW = 54;
/** How far a bulb's neck is from its horn's lip, in pixels. */
export const NECK_X = 100;

/** The back of a glove's cuff, in pixels from the bulb's neck, and its lean from upright in radians. */
export interface Wrist {
  readonly x: number;
  readonly y: number;
  readonly lean: number;
}

/** One hand wrings its bulb, and the other pinches it between finger and thumb. */
export const WRISTS = {
  wring: { x: 128, y: -146, lean: 0.26 },
  pinch: { x: 136, y: -142, lean: 0.2 },
} as const satisfies Record<string, Wrist>;

const COIL: Box = [-14, -14, 128, 52];
const HORN: Box = [-8, -84, 122, 168];
const WRING: Box = [-6, -170, 226, 246];
const PINCH: Box = [-6, -166, 244, 250];

export const JACK_ATLAS = packAtlas({
  lintel: [-1, -52, 354, 124],
  post: [-2, -214, 54, 440],
  nearCoil: COIL,
  farCoil: COIL,
  coilSheen: COIL,
  horn: HORN,
  litHorn: HORN,
  slackWring: WRING,
  tightWring: WRING,
  slackPinch: PINCH,
  tightPinch: PINCH,
  /** The root of a blast, which is in front of the horn's lip. The rest lies under the bullets. */
  spit: [-22, -62, 42, 124],
  wire: [-WIRE_LENGTH / 2, -12, WIRE_LENGTH, 24],
  crankArm: [-14, -14, 28, 82],
  crankHandle: [-14, -26, 104, 52],
});
