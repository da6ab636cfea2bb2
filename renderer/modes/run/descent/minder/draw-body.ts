import { progress } from '../../../../../game/core/maths';
import { rgb } from '../../../../engine/graphics/palette';
import { FIRELIGHT } from '../stage/air';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from '../stage/atlas';
import type { Cue } from '../stage/cues';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { type Arm, FOLLOW_THROUGH_TICKS, HAND_SIZE } from './arm';
import { LIME } from './head';
import type { MinderBearing } from './looks';
import { LIMB_LENGTH, MINDER_ATLAS } from './parts';

const { parts } = MINDER_ATLAS;

const SHOULDER = { x: 226, y: -268 };
/** How far she sinks when she falls, in pixels. */
const SLUMP = 46;
const KEY = { x: 176, y: -300, lean: 0.62, length: 176, size: 0.68 };
/** The wheel in her elbow turns so many radians for each pixel that her wrist moves. */
const GEARING = 0.02;
const DRUM = { x: -528, y: 144 };
const SPOUT = { x: 216, y: -212, tipped: -0.62 };
/** What is in the shade of her head. */
const DUSK = rgb('#8c6c90');
const SHADOW = rgb('#12040f');

/** It lasts for as long as she follows through. */
const afterglowOf = ({ ticksLeft }: Cue) =>
  ticksLeft > 0 ? 0 : progress(ticksLeft, -FOLLOW_THROUGH_TICKS, -FOLLOW_THROUGH_TICKS * 0.9);
const sinkOf = ({ y, collapse }: MinderBearing) => Math.max(y, -3) + collapse * SLUMP;

/** What the fighter stands on. */
export function drawDrum(sprites: Sprites): void {
  sprites.frame();
  sprites.paint();
  sprites.add(parts.drum, DRUM.x, DRUM.y);
}

/** `wound` is how far it has turned, in radians. */
export function drawKey(sprites: Sprites, bearing: MinderBearing, wound: number): void {
  sprites.frame(
    1,
    KEY.x + bearing.x,
    KEY.y + sinkOf(bearing),
    KEY.lean + bearing.collapse * 0.3,
    KEY.size,
  );
  sprites.paint(bearing.look.light);
  sprites.add(parts.keyShaft, 0, 0);
  // It dwells broadside on, where it is best seen.
  sprites.add(parts.keyBow, 0, -KEY.length, 0, 0.4 + 0.5 * (1 - Math.sin(wound) ** 12), 0.9);
}

export function drawShoulder(sprites: Sprites, { side, pose }: Arm, bearing: MinderBearing): void {
  const sink = sinkOf(bearing);
  const y = SHOULDER.y + sink;
  const across = pose.elbowX - SHOULDER.x;
  const down = pose.elbowY - y;
  const angle = Math.atan2(down, across);
  sprites.frame(side);
  sprites.paint(bearing.look.light);
  sprites.add(parts.cog, pose.elbowX, pose.elbowY, (pose.x + pose.y) * GEARING, 1.2);
  sprites.add(parts.upperArm, SHOULDER.x, y, angle, Math.hypot(across, down) / LIMB_LENGTH, 1);
  sprites.paint(DUSK);
  sprites.add(parts.bodice, 0, -ARENA_HALF_HEIGHT - 12 + Math.min(sink, 0));
  sprites.paint(bearing.look.light);
  sprites.add(parts.puff, SHOULDER.x, y, angle, 1.06);
}

function drawHeld(sprites: Sprites, arm: Arm, { look, time }: MinderBearing, x: number, y: number) {
  const { held, heldTurn, light } = look;
  sprites.paint(light, arm.pouring);
  sprites.add(parts.teapot, SPOUT.x, SPOUT.y, SPOUT.tipped - (arm.cue?.charge ?? 0) * 0.1);
  // It must never hang in front of the arena.
  const shown = arm.holding * progress(x, ARENA_HALF_WIDTH, ARENA_HALF_WIDTH + 30);
  const isAlight = held === parts.nightLight;
  sprites.shine(FIRELIGHT, isAlight ? shown * 0.6 : 0);
  sprites.add(parts.glow, x, y + 84, 0, 5);
  sprites.paint(isAlight ? UNTINTED : light, shown);
  sprites.add(held, x, y, heldTurn + Math.sin(time * Math.PI * 1.25) * 0.22);
}

export function drawForearm(sprites: Sprites, arm: Arm, bearing: MinderBearing): void {
  const { side, pose, cue } = arm;
  const across = pose.x - pose.elbowX;
  const down = pose.y - pose.elbowY;
  const { length, curl } = arm.fingers;
  const tipX = pose.x - Math.sin(pose.turn - curl) * length;
  const tipY = pose.y + Math.cos(pose.turn - curl) * length;
  sprites.frame(side);
  drawHeld(sprites, arm, bearing, tipX + 12, tipY);
  sprites.paint(SHADOW, 0.7);
  sprites.add(
    parts.glow,
    (pose.x + tipX) / 2,
    Math.min((pose.y + tipY) / 2 + 14, tipY),
    0,
    4.2,
    3.2,
  );
  sprites.paint(bearing.look.light);
  const stretch = Math.hypot(across, down) / LIMB_LENGTH;
  if (cue?.gesture === 'chalk') sprites.add(parts.chalk, tipX - 26, tipY - 10, pose.turn);
  sprites.add(parts.elbow, pose.elbowX, pose.elbowY);
  sprites.add(parts.wrist, pose.x, pose.y, 0, HAND_SIZE);
  // The thumb is on the side nearer to her.
  sprites.add(arm.hand, pose.x, pose.y, pose.turn, HAND_SIZE);
  sprites.add(
    parts.forearm,
    pose.elbowX,
    pose.elbowY,
    Math.atan2(down, across),
    stretch,
    -HAND_SIZE,
  );
  if (!cue || arm.pouring > 0.5) return;
  sprites.shine(LIME, cue.blaze * (cue.ticksLeft > 0 ? 0.9 : 0.4));
  sprites.add(parts.glow, tipX, tipY, 0, 4.4);
  if (cue.gesture === 'chalk') return;
  if (cue.ticksLeft > 0) {
    sprites.paint();
    sprites.add(parts.marble, tipX, tipY, 0, 1.4 + cue.charge * 0.6);
  } else {
    sprites.shine(LIME, afterglowOf(cue));
    sprites.add(parts.burst, tipX, tipY + 12, 0, 0.8 + cue.flash * 0.4);
    sprites.shine(UNTINTED, afterglowOf(cue));
    sprites.add(parts.burst, tipX, tipY + 12, 0.3, 0.46);
  }
}

/** The light that a throw spills down the arena's floor. */
export function drawSpill(floor: Sprites, { side, cue }: Arm): void {
  if (cue?.gesture !== 'toss') return;
  floor.frame(side);
  floor.shine(LIME, afterglowOf(cue) * 0.2);
  floor.add(parts.spill, Math.abs(cue.x), cue.y, 2.15, 1.8);
  floor.frame();
}
