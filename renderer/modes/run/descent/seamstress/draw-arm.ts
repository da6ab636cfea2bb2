import { rgb } from '../../../../engine/graphics/palette';
import type { Part } from '../stage/atlas';
import { waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import type { Arm } from './arm';
import { PINK_THREAD, type SeamstressBearing } from './looks';
import { HAND_SIZE, LENGTHS, SEAMSTRESS_ATLAS } from './parts';

const { parts } = SEAMSTRESS_ATLAS;

/** The arms that are furthest back stand in her shadow. */
const SHADED = rgb('#c8b8ec');
const HAND_SHEARS = { scale: 0.34, screw: -12, open: 0.3 };
const SPOOL_DROP = 14;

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

export function drawArm(sprites: Sprites, arm: Arm, { time, y }: SeamstressBearing): void {
  const { side, station, pose, wrist } = arm;
  const { shoulder } = station;
  sprites.frame(side);
  sprites.paint(tintOf(arm));
  if (!station.works)
    sprites.add(
      parts.flounce,
      pose[3],
      pose[4] + 8,
      0,
      0.9,
      0.9,
      waver(time, 0.4, shoulder[0] + side) * 0.1,
    );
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

function drawTool(
  sprites: Sprites,
  { tool, pose, aim, grasp, cue }: Arm,
  { beat }: SeamstressBearing,
): void {
  const x = pose[0];
  const y = pose[1];
  if (tool === 'stitch') sprites.add(parts.needle, x, y, aim, grasp * 1.1, grasp * 1.3);
  else if (tool === 'pin') sprites.add(parts.pins, x, y, aim, grasp);
  else if (tool === 'draw')
    sprites.add(parts.spool, x - 30, y + SPOOL_DROP, (cue?.charge ?? 0) * 0.5, grasp);
  else if (tool === 'snip') {
    const { scale, screw, open } = HAND_SHEARS;
    const gape = cue ? Number(cue.ticksLeft > 0) * (0.6 + cue.charge) : 1 - beat * 0.8;
    drawShears(
      sprites,
      x + Math.cos(aim) * screw,
      y + Math.sin(aim) * screw,
      aim,
      open * gape,
      scale * grasp,
    );
  }
}

/** `hasGreatShears` is true while those on the cloth stand in for the pair in her hand. */
export function drawHand(
  sprites: Sprites,
  arm: Arm,
  bearing: SeamstressBearing,
  hasGreatShears: boolean,
): void {
  const { side, pose, wrist, tool, cue, tip, station } = arm;
  const isPinching = station.works ? tool !== null : bearing.vigour > 0.5;
  sprites.frame(side);
  sprites.paint(tintOf(arm));
  if (tool === 'stitch' || tool === 'draw') drawTool(sprites, arm, bearing);
  sprites.add(
    isPinching ? parts.pinching : parts.open,
    wrist.x,
    wrist.y,
    pose[2],
    HAND_SIZE,
    -HAND_SIZE,
  );
  if (tool === 'pin' || (tool === 'snip' && !hasGreatShears)) drawTool(sprites, arm, bearing);
  if (!cue) return;
  sprites.shine(PINK_THREAD, cue.charge);
  sprites.add(parts.glint, tip.x * side, tip.y, cue.charge, 0.5 + cue.flash * 0.6);
}
