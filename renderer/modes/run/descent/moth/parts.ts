import { packAtlas } from '../stage/atlas';

/** All is on the right, in stage pixels. A forewing beats about its root, and the hindwings are in the room. */
export const WING_ROOT = { x: 70, y: -270 };
export const EYESPOT = { x: 508, y: -372, r: 36 };
/** How long each part of an arm is drawn, along x. */
export const FEMUR_LENGTH = 270;
export const TIBIA_LENGTH = 180;
/** From the middle of what a fist grips. */
export const FIST_WRIST = { x: -16, y: -66 };
export const LANTERN_X = 372;
/** How far from its flame a lantern is gripped, by its bail. */
export const GRIP_REACH = 126;

export const MOTH_ATLAS = packAtlas({
  forewing: [30, -206, 540, 276],
  femur: [-10, -58, 300, 116],
  tibia: [-56, -58, 262, 106],
  fist: [-70, -90, 130, 142],
  lantern: [-72, -140, 144, 246],
  blaze: [-66, -66, 132, 132],
  beam: [-170, -110, 172, 220],
  lens: [-30, -56, 60, 112],
  tongue: [-60, -40, 64, 80],
  veins: [0, -210, 300, 420],
  ruff: [-2, -156, 260, 176],
  lintel: [-1, -34, 346, 60],
  post: [-2, -212, 22, 426],
  pupil: [-14, -26, 28, 52],
  scale: [-14, -14, 28, 28],
  flame: [-44, -84, 88, 128],
  flutter: [-20, -29, 40, 58],
});
