import { lerp, progress } from '../../../../../game/core/maths';
import { scatter, waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import type { Arm } from './arm';
import { FINGERS, JOINTS, RINGED_FINGER } from './hand-poses';
import type { OrganistBearing } from './looks';
import { ORGANIST_ATLAS } from './parts';

const { parts } = ORGANIST_ATLAS;

const SHOULDER = { x: 190, y: -294 };
const UPPER_SLEEVE_LENGTH = 205;
const FORE_SLEEVE_LENGTH = 120;
const CUFF_LENGTH = 84;
/** From the wrist outward: each bone's part, its length as drawn, and how thick it is shown. */
const BONES = [
  { part: parts.longBone, length: 52, girth: 1 },
  { part: parts.shortBone, length: 40, girth: 1 },
  { part: parts.shortBone, length: 40, girth: 0.92 },
  { part: parts.claw, length: 44, girth: 0.86 },
];
const RAISED_GROWTH = 0.06;
const KEYS_Y = -236;
/** How far his empty coat drops, in pixels. */
export const COAT_FALL = 150;

export function drawUpperArm(sprites: Sprites, arm: Arm, bearing: OrganistBearing): void {
  const { collapse } = bearing;
  const y = SHOULDER.y + bearing.y;
  const across = arm.elbowX - SHOULDER.x;
  const down = arm.elbowY - y;
  sprites.frame(arm.side, 0, collapse * COAT_FALL);
  sprites.paint(UNTINTED, 1 - collapse);
  if (arm.drop < 0.95) {
    const sway = Math.sin(bearing.time * 2.6 + arm.side) * 0.08;
    sprites.add(parts.drape, arm.elbowX - 8, arm.elbowY, 0, 1 - arm.drop * 0.5, 1 - arm.drop, sway);
  }
  const stretch = Math.sqrt(across * across + down * down) / UPPER_SLEEVE_LENGTH;
  sprites.add(parts.upperSleeve, SHOULDER.x, y, Math.atan2(down, across), stretch, 1);
}

export function drawForearm(sprites: Sprites, arm: Arm, { collapse }: OrganistBearing): void {
  const across = arm.x - arm.elbowX;
  const down = arm.y - arm.elbowY;
  const angle = Math.atan2(down, across);
  const stretch = (Math.sqrt(across * across + down * down) - CUFF_LENGTH) / FORE_SLEEVE_LENGTH;
  sprites.frame(arm.side, 0, collapse * COAT_FALL * 0.4);
  sprites.paint(UNTINTED, 1 - collapse);
  sprites.add(parts.foreSleeve, arm.elbowX, arm.elbowY, angle, stretch, -1);
  sprites.add(parts.cuff, arm.x, arm.y, angle, 1, -1);
}

/** Once he has collapsed, it lies anyhow on the keys. */
function drawBone(sprites: Sprites, arm: Arm, finger: number, joint: number, fall: number): void {
  const { joints } = arm;
  const { part, length, girth } = BONES[joint];
  const end = (finger * JOINTS + joint) * 2;
  let x = joint ? joints[end - 2] : joints[end] >> 2;
  let y = joint ? joints[end - 1] : joints[end + 1] >> 3;
  const across = joints[end] - x;
  const down = joints[end + 1] - y;
  const stretch = Math.max(0.5, Math.sqrt(across * across + down * down) / length);
  let angle = Math.atan2(-across, down);
  if (fall > 0) {
    const seed = end + arm.side * 50;
    angle = lerp(angle, (x > 0 ? 1 : -1) * (1.1 + scatter(seed + 1) * 0.9), fall);
    x += (scatter(seed) - 0.5) * 70 * fall;
    y = lerp(y, KEYS_Y - arm.y - scatter(seed + 2) * 22, fall);
  }
  sprites.add(part, x, y, angle, girth, stretch);
  if (finger === RINGED_FINGER && joint === 1 && fall === 0) {
    sprites.add(parts.ring, x + (across >> 1), y + (down >> 1), angle + Math.PI / 2);
  }
}

function frameHand(sprites: Sprites, { side, x, y, angle, raise }: Arm): void {
  sprites.frame(side, x * side, y, angle * side, 1 + raise * RAISED_GROWTH);
}

/** What the conducting hand has conjured. It goes behind the cuff, or the hand would seem cut off. */
export function drawHeld(
  sprites: Sprites,
  arm: Arm,
  { look, time, vigour }: OrganistBearing,
): void {
  const { part, x, y, angle, flicker, spin } = look.held;
  const stir = waver(time, 3, 0) * flicker;
  frameHand(sprites, arm);
  sprites.paint(UNTINTED, progress(arm.raise, 0.7, 0.95) * vigour);
  sprites.add(part, x, y, angle + stir + spin * time, 1 - stir / 2, 1 + stir);
}

export function drawHand(sprites: Sprites, arm: Arm, bearing: OrganistBearing): void {
  const { collapse } = bearing;
  frameHand(sprites, arm);
  sprites.paint();
  for (let joint = JOINTS - 1; joint >= 0; joint--) {
    for (let finger = 0; finger < FINGERS; finger++)
      drawBone(sprites, arm, finger, joint, collapse);
  }
  sprites.add(parts.carpals, 0, (KEYS_Y - 12 - arm.y) * collapse, arm.raise * Math.PI);
}
