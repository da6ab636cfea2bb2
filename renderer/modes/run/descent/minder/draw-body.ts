import { progress } from '../../../../../game/core/maths';
import { rgb } from '../../../../engine/graphics/palette';
import { FIRELIGHT } from '../stage/air';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from '../stage/atlas';
import type { Cue } from '../stage/cues';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { type Arm, FOLLOW_THROUGH_TICKS, HAND_SIZE } from './arm';
import { LIME } from './head';
import type { Horse } from './horse';
import type { MinderBearing } from './looks';
import { MINDER_ATLAS, STRING_LENGTH } from './parts';

const { parts } = MINDER_ATLAS;

const SHOULDER = { x: 215, y: -300 };
/** How far she sinks when she falls, in pixels. */
const SLUMP = 24;
const KEY = { x: 196, y: -340, lean: 0.3, length: 150, size: 0.56 };
const WRIST_SINK = 6;
/** A toy hangs from so far above her fingertips. */
const GRIP_DEPTH = 28;
const RUFF_Y = -266;
const SPOUT = { x: 216, y: -212, tipped: -0.62 };
/** Each runs from a spot on her hand to one on the horse, which is measured from its mouth. */
const STRINGS = [
  { finger: { x: -68, y: 82 }, tie: { x: 30, y: -40 } },
  { finger: { x: -38, y: 136 }, tie: { x: 118, y: 36 } },
  { finger: { x: -4, y: 140 }, tie: { x: 190, y: 34 } },
  { finger: { x: 22, y: 136 }, tie: { x: 290, y: 44 } },
];
const SHADOW = rgb('#12040f');

/** It lasts for as long as she follows through. */
const afterglowOf = ({ ticksLeft }: Cue) =>
  ticksLeft > 0 ? 0 : progress(ticksLeft, -FOLLOW_THROUGH_TICKS, -FOLLOW_THROUGH_TICKS * 0.6);
const sinkOf = ({ y, collapse }: MinderBearing) => Math.max(y, -3) + collapse * SLUMP;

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

export function drawSleeve(
  sprites: Sprites,
  { side, pose, sleeve }: Arm,
  bearing: MinderBearing,
): void {
  sprites.frame(side, side * SHOULDER.x, SHOULDER.y + sinkOf(bearing));
  sprites.paint(SHADOW, 0.5);
  sprites.add(parts[sleeve.cut], pose.slide, 10, pose.swing);
  sprites.paint(bearing.look.light);
  sprites.add(parts[sleeve.cut], pose.slide, 0, pose.swing);
}

/** Both arms come out from under it. */
export function drawCape(sprites: Sprites, bearing: MinderBearing): void {
  sprites.frame();
  sprites.paint(bearing.look.light);
  sprites.add(parts.cape, 0, sinkOf(bearing) * 0.4 - ARENA_HALF_HEIGHT);
}

export function drawRuff(sprites: Sprites, { look }: MinderBearing): void {
  sprites.frame();
  sprites.paint(look.light);
  sprites.add(parts.ruff, 0, RUFF_Y);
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

/** She works a horse as a puppet, and what it breathes runs down to it from her fingers. */
export function drawStrings(
  sprites: Sprites,
  arm: Arm,
  horse: Horse,
  bearing: MinderBearing,
): void {
  const { side, wrist, stringing } = arm;
  const [cos, sin] = [Math.cos(wrist.turn) * HAND_SIZE, Math.sin(wrist.turn) * HAND_SIZE];
  sprites.frame(side);
  for (let index = 0; index < STRINGS.length; index++) {
    const { finger, tie } = STRINGS[index];
    const x = SHOULDER.x + wrist.x + finger.x * cos - finger.y * sin;
    const y = SHOULDER.y + sinkOf(bearing) + wrist.y + finger.x * sin + finger.y * cos;
    const [across, down] = [ARENA_HALF_WIDTH + tie.x - x, horse.y + tie.y - y];
    const length = Math.sqrt(across * across + down * down) / STRING_LENGTH;
    sprites.paint(UNTINTED, stringing);
    sprites.add(parts.string, x, y, Math.atan2(down, across), length, 1);
    sprites.shine(LIME, stringing * (0.3 + horse.blaze * 0.6));
    sprites.add(parts.glow, x + across, y + down, 0, 0.6);
  }
}

export function drawHand(sprites: Sprites, arm: Arm, bearing: MinderBearing): void {
  const { side, wrist, cue } = arm;
  const x = SHOULDER.x + wrist.x;
  const y = SHOULDER.y + sinkOf(bearing) + wrist.y;
  const { length, curl } = arm.fingers;
  const tipX = x - Math.sin(wrist.turn - curl) * length;
  const tipY = y + Math.cos(wrist.turn - curl) * length;
  sprites.frame(side);
  drawHeld(sprites, arm, bearing, tipX, tipY - GRIP_DEPTH);
  sprites.paint(SHADOW, 0.75);
  sprites.add(parts.glow, (x + tipX) / 2, (y + tipY) / 2 + 16, 0, 4, 3);
  sprites.add(arm.hand, x + 5, y + 11, wrist.turn, HAND_SIZE);
  sprites.paint(bearing.look.light);
  if (cue?.gesture === 'chalk') sprites.add(parts.chalk, tipX - 26, tipY - 10, wrist.turn);
  // The wrist is sunk in the cuff, so that no gap opens as it bends.
  const sunkX = x - Math.cos(wrist.heading) * WRIST_SINK;
  const sunkY = y - Math.sin(wrist.heading) * WRIST_SINK;
  sprites.add(arm.hand, sunkX, sunkY, wrist.turn, HAND_SIZE);
  sprites.add(parts.cuff, x, y, wrist.heading + arm.pose.bend * 0.25);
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
