import { type Box, packAtlas } from '../stage/atlas';

/** All is on the right, in stage pixels. The wings are part of the room. */
export const EYESPOT = { x: 496, y: -384, r: 48 };
/** The wings are rolled about their root by so many radians, as its head is cocked. */
export const WING_ROLL = -0.045;
export const WING_ROOT_Y = -270;
/** An arm and its lantern are drawn where they stand, and swing together about the shoulder. */
export const SHOULDER = { x: 190, y: -262 };
export const LANTERN = { x: 364, y: 0 };

const ARM: Box = [-20, -90, 430, 470];

export const MOTH_ATLAS = packAtlas({
  leftArm: ARM,
  rightArm: ARM,
  blaze: [-66, -66, 132, 132],
  flare: [-170, -110, 240, 220],
  veins: [0, -210, 300, 420],
  ruff: [-2, -176, 290, 196],
  lintel: [-1, -34, 346, 60],
  post: [-2, -212, 22, 426],
  pupil: [-20, -36, 40, 72],
  flame: [-44, -84, 88, 128],
  flutter: [-20, -29, 40, 58],
});
