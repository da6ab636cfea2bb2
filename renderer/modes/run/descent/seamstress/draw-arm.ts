import { lerp, magnitude } from '../../../../../game/core/maths';
import { rgb } from '../../../../engine/graphics/palette';
import { waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { type Arm, NEEDLE_HOLD } from './arm';
import { GOLD_THREAD, PINK_THREAD, type SeamstressBearing } from './looks';
import { LENGTHS, PINCH, SEAMSTRESS_ATLAS } from './parts';

const { parts } = SEAMSTRESS_ATLAS;

/** The lower arms are in the shadow of the upper. */
const SHADED = { sleeve: rgb('#8c78c0'), hand: rgb('#c0acec') };
/** No sleeve is as bright as her face. */
const HALF_LIT = rgb('#dcc8e8');
const SHADOW = rgb('#0a0418');
const SHEARS = { aim: 0.36, size: 0.38, gape: 0.24 };
/** Of the way from the elbow to the wrist. */
const DRAPE_AT = 0.25;

export function drawArm(
  sprites: Sprites,
  { station, pose }: Arm,
  bearing: SeamstressBearing,
): void {
  const { side, shoulder, works, size } = station;
  const girth = size * 0.86;
  const top = shoulder[1] + bearing.y;
  sprites.frame(side);
  sprites.paint(works === 'wall' ? SHADED.sleeve : HALF_LIT);
  let across = pose[3] - shoulder[0];
  let down = pose[4] - top;
  let stretch = magnitude(across, down) / LENGTHS.upperSleeve;
  sprites.add(parts.upperSleeve, shoulder[0], top, Math.atan2(down, across), stretch, girth);
  if (works === 'roller') {
    const sway = waver(bearing.time, 0.3, side) * 0.06;
    const x = lerp(pose[3], pose[0], DRAPE_AT);
    sprites.add(parts.drape, x, lerp(pose[4], pose[1], DRAPE_AT), 0, 1, 1.1, sway);
  }
  across = pose[0] - pose[3];
  down = pose[1] - pose[4];
  stretch = magnitude(across, down) / LENGTHS.bellSleeve;
  sprites.add(parts.bellSleeve, pose[3], pose[4], Math.atan2(down, across), stretch, -girth);
}

/** About their screw, with each blade so many radians from the cut. */
export function drawShears(
  sprites: Sprites,
  x: number,
  y: number,
  heading: number,
  open: number,
  scale = 1,
): void {
  for (let side = -1; side <= 1; side += 2)
    sprites.add(parts.blade, x, y, heading - side * open, scale, scale * side);
}

/** She lets go of her tools as her strength goes. */
export function drawHand(sprites: Sprites, arm: Arm, { vigour, beat }: SeamstressBearing): void {
  const { station, pose, nails, cue, blaze } = arm;
  const { side, holds, works, size } = station;
  const isWorking = vigour > 0.5;
  const grip = holds ? parts.pinching : parts.clawed;
  const hand = isWorking ? grip : parts.open;
  sprites.frame(side);
  sprites.paint(SHADOW, 0.55);
  sprites.add(hand, pose[0] + 4, pose[1] + 11, pose[2], size, -size);
  sprites.frame(side, pose[0] * side, pose[1], pose[2] * side, size);
  sprites.paint();
  if (isWorking && holds === 'needle')
    sprites.add(parts.needle, PINCH.x, -PINCH.y, NEEDLE_HOLD.aim, NEEDLE_HOLD.size, 1.3);
  if (isWorking && holds === 'shears')
    drawShears(sprites, PINCH.x, -PINCH.y, -SHEARS.aim, SHEARS.gape * (1 - beat / 2), SHEARS.size);
  sprites.paint(works === 'wall' ? SHADED.hand : UNTINTED);
  sprites.add(hand, 0, 0, 0, 1, -1);
  if (!isWorking) return;
  sprites.frame();
  if (sprites.isRich) {
    sprites.shine(PINK_THREAD, blaze * 0.3);
    sprites.add(parts.glow, nails[2].x, nails[2].y, 0, 3.5);
  }
  sprites.shine(GOLD_THREAD, 0.35 + blaze * 0.65);
  sprites.add(parts.glint, nails[2].x, nails[2].y, 0, 0.3 + blaze * 0.3 + (cue?.charge ?? 0) * 0.2);
}
