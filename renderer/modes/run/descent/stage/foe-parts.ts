import { AIR } from './air-parts';
import { type Box, packAtlas } from './atlas';

const FACE: Box = [-92, -91, 184, 184];

/** Every foe's atlas is laid out alike. */
export const FOE_ATLAS = packAtlas({
  mote: AIR.mote,
  fierce: FACE,
  gentle: FACE,
  jaw: [-80, 22, 160, 120],
  eye: [-36, -36, 72, 72],
  hood: [-196, -190, 392, 334],
  hat: [-186, -182, 372, 270],
  mantle: [-2, -196, 274, 216],
  upperSleeve: [-14, -58, 286, 146],
  foreSleeve: [-50, -66, 232, 150],
  raisedSleeve: [-50, -66, 178, 150],
  claw: [-54, -58, 270, 182],
  held: [-134, -104, 284, 310],
  stream: [-26, -10, 52, 124],
});
