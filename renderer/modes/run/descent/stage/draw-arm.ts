import { lerp } from '../../../../../game/core/maths';
import type { Rgb } from '../../../../engine/graphics/palette';
import { FIRELIGHT } from './air';
import type { Arm } from './arm';
import type { Bearing } from './bearing';
import { FINGERS, JOINTS, RINGED_FINGER } from './hand-poses';
import { scatter, waver } from './motion';
import { ORGANIST_ATLAS } from './parts';
import { type Sprites, UNTINTED } from './sprites';

const { parts } = ORGANIST_ATLAS;

const SHOULDER = { x: 186, y: -326 };
const SLEEVE_LENGTH = 205;
const SHORT_BONE_LENGTH = 34;
const LONG_BONE_LENGTH = 52;
const CLAW_LENGTH = 36;
const KEYS_Y = -236;
/** How far his empty coat drops, in pixels. */
export const COAT_FALL = 150;

/** Brighter than white, to undo the yellow of bone. */
const GHOST: Rgb = [0.5, 1.15, 1.2];
const boneLight: [number, number, number] = [1, 1, 1];

export function drawUpperArm(sprites: Sprites, arm: Arm, bearing: Bearing): void {
  const { collapse, time, look } = bearing;
  const x = SHOULDER.x + bearing.x * arm.side;
  const y = SHOULDER.y + bearing.y;
  const across = arm.elbowX - x;
  const down = arm.elbowY - y;
  const sway = waver(time, 0.4 + look.frenzy * 0.3, arm.side) * (0.06 + look.frenzy * 0.06);
  sprites.frame(arm.side, 0, collapse * COAT_FALL);
  sprites.paint(look.cloth, 1 - collapse);
  sprites.add(parts.drape, arm.elbowX - 8, arm.elbowY, 0, 1, 1 - arm.raise * 0.3, sway);
  const stretch = Math.sqrt(across * across + down * down) / SLEEVE_LENGTH;
  sprites.add(parts.upperSleeve, x, y, Math.atan2(down, across), stretch, 0.95);
}

export function drawForearm(sprites: Sprites, arm: Arm, { collapse, look }: Bearing): void {
  const across = arm.x - arm.elbowX;
  const down = arm.y - arm.elbowY;
  const angle = Math.atan2(down, across);
  const stretch = Math.sqrt(across * across + down * down) / SLEEVE_LENGTH;
  sprites.frame(arm.side, 0, collapse * COAT_FALL * 0.4);
  sprites.paint(look.cloth, 1 - collapse);
  sprites.add(parts.foreSleeve, arm.elbowX, arm.elbowY, angle, stretch, -0.95);
  sprites.add(parts.cuff, arm.x, arm.y, angle, 0.95, -0.95);
}

/** Once he has collapsed, it lies anyhow on the keys. */
function drawBone(sprites: Sprites, arm: Arm, finger: number, joint: number, fall: number): void {
  const { joints } = arm;
  const end = (finger * JOINTS + joint) * 2;
  const x = joint ? joints[end - 2] : joints[end] * 0.15;
  const y = joint ? joints[end - 1] : joints[end + 1] * 0.15;
  const across = joints[end] - x;
  const down = joints[end + 1] - y;
  const isClaw = joint === JOINTS - 1;
  const part = isClaw ? parts.claw : joint ? parts.shortBone : parts.longBone;
  const drawnLength = isClaw ? CLAW_LENGTH : joint ? SHORT_BONE_LENGTH : LONG_BONE_LENGTH;
  const stretch = Math.max(0.5, Math.sqrt(across * across + down * down) / drawnLength);
  const seed = end + arm.side * 50;
  const lying = (x > 0 ? 1 : -1) * (1.1 + scatter(seed + 1) * 0.9);
  const angle = lerp(Math.atan2(-across, down), lying, fall);
  const fallenX = x + (scatter(seed) - 0.5) * 70 * fall;
  const fallenY = lerp(y, KEYS_Y - arm.y - scatter(seed + 2) * 22, fall);
  sprites.add(part, fallenX, fallenY, angle, 1.04 - joint * 0.07, stretch);
  if (finger === RINGED_FINGER && joint === 1 && fall === 0) {
    sprites.add(parts.ring, x + across / 2, y + down / 2, angle + Math.PI / 2);
  }
}

export function drawHand(sprites: Sprites, arm: Arm, { look, collapse }: Bearing): void {
  const { side, joints } = arm;
  sprites.frame(side, arm.x * side, arm.y, arm.angle * side);

  for (let joint = JOINTS - 1; joint >= 0; joint--) {
    for (let channel = 0; channel < 3; channel++) {
      boneLight[channel] = lerp(
        look.wrists[channel],
        look.fingertips[channel],
        (joint + 1) / JOINTS,
      );
    }
    sprites.paint(boneLight);
    for (let finger = 0; finger < FINGERS; finger++)
      drawBone(sprites, arm, finger, joint, collapse);
  }
  sprites.add(parts.carpals, 0, (KEYS_Y - 12 - arm.y) * collapse, arm.raise * Math.PI);
  for (let finger = 0; finger < FINGERS; finger++) {
    const tip = ((finger + 1) * JOINTS - 1) * 2;
    sprites.shine(FIRELIGHT, arm.heat[finger] * 0.7);
    sprites.add(parts.glow, joints[tip], joints[tip + 1] - 14, 0, 0.8, 1.1);
  }
}

export function drawGhostHand(sprites: Sprites, arm: Arm, bearing: Bearing): void {
  const { side } = arm;
  const presence = bearing.vigour * (1 - bearing.bow) * lerp(0.45, 0.14, arm.raise);
  sprites.frame(side, (arm.x + arm.raise * 24) * side, arm.y, (arm.angle + arm.raise * 0.2) * side);

  const spread = sprites.isRich ? 1 : 0;
  for (let wisp = 0 - spread; wisp <= spread; wisp++) {
    const flicker = waver(bearing.time, 1.4, wisp + side);
    const angle = lerp(0.5, Math.PI, arm.raise) + wisp * 0.4 + flicker * 0.15;
    sprites.shine(UNTINTED, presence * 0.6);
    sprites.add(parts.ghostFlame, 0, 0, angle, 1.2, (wisp ? 1.2 : 1.7) + flicker * 0.2);
  }
  sprites.paint(GHOST, presence);
  for (let joint = JOINTS - 1; joint >= 0; joint--) {
    for (let finger = 0; finger < FINGERS; finger++) drawBone(sprites, arm, finger, joint, 0);
  }
  sprites.add(parts.carpals, 0, 0);
}
