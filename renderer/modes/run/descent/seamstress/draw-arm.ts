import { rgb } from '../../../../engine/graphics/palette';
import type { Part } from '../stage/atlas';
import { type Sprites, UNTINTED } from '../stage/sprites';
import type { Arm } from './arm';
import { GOLD_THREAD, PINK_THREAD, type SeamstressBearing } from './looks';
import { LENGTHS, SEAMSTRESS_ATLAS } from './parts';

const { parts } = SEAMSTRESS_ATLAS;

/** The arms that are furthest back stand in her shadow. */
const SHADED = rgb('#a894d8');
const HELD = { aim: -0.85, needle: 1.1, shears: 0.3, gape: 0.22 };

const tintOf = ({ station }: Arm) => (station.works ? UNTINTED : SHADED);

function span(
  sprites: Sprites,
  part: Part,
  length: number,
  x: number,
  y: number,
  toX: number,
  toY: number,
) {
  const across = toX - x;
  const down = toY - y;
  const stretch = Math.sqrt(across * across + down * down) / length;
  sprites.add(part, x, y, Math.atan2(down, across), stretch, 1);
}

export function drawArm(sprites: Sprites, arm: Arm, { y }: SeamstressBearing): void {
  const { side, station, pose, wrist } = arm;
  const { shoulder } = station;
  sprites.frame(side);
  sprites.paint(tintOf(arm));
  span(sprites, parts.sleeve, LENGTHS.sleeve, shoulder[0], shoulder[1] + y, pose[3], pose[4]);
  span(sprites, parts.forearm, LENGTHS.forearm, pose[3], pose[4], wrist.x, wrist.y);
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

/** Her shears are in the left, and her needle is in the right. */
export function drawRaisedHand(sprites: Sprites, arm: Arm, bearing: SeamstressBearing): void {
  const { side, pose, wrist } = arm;
  const isHolding = bearing.vigour > 0.5;
  sprites.frame(side);
  sprites.paint();
  if (isHolding && side > 0)
    sprites.add(parts.needle, pose[0], pose[1], HELD.aim, HELD.needle, 1.5);
  sprites.paint(SHADED);
  sprites.add(isHolding ? parts.pinching : parts.open, wrist.x, wrist.y, pose[2], 1, -1);
  if (!isHolding || side > 0) return;
  sprites.paint();
  drawShears(
    sprites,
    pose[0],
    pose[1],
    HELD.aim,
    HELD.gape * (1 - bearing.beat * 0.8),
    HELD.shears,
  );
}

export function drawWorkingHand(sprites: Sprites, arm: Arm, { vigour }: SeamstressBearing): void {
  const { side, pose, wrist, nails, cue, blaze } = arm;
  sprites.frame(side);
  if (sprites.isRich) {
    sprites.shine(PINK_THREAD, blaze * 0.4);
    sprites.add(parts.glow, nails[2].x * side, nails[2].y, 0, 4.5);
  }
  sprites.paint();
  sprites.add(vigour > 0.5 ? parts.clawed : parts.open, wrist.x, wrist.y, pose[2], 1, -1);
  if (vigour <= 0.5) return;
  sprites.frame();
  sprites.shine(GOLD_THREAD, 0.35 + blaze * 0.65);
  const size = 0.25 + blaze * 0.2 + (cue?.charge ?? 0) * 0.2;
  for (let finger = 0; finger < nails.length; finger++)
    sprites.add(parts.glint, nails[finger].x, nails[finger].y, 0, size);
}
