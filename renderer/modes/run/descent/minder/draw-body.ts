import { progress } from '../../../../../game/core/maths';
import { FIRELIGHT } from '../stage/air';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from '../stage/atlas';
import { scatter, waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { type Arm, HAND_LENGTH } from './arm';
import { LIME } from './head';
import type { MinderBearing } from './looks';
import { LIMB_LENGTH, MINDER_ATLAS } from './parts';

const { parts } = MINDER_ATLAS;

const SHOULDER = { x: 246, y: -268 };
/** How far she sinks when she falls, in pixels. */
const SLUMP = 46;
const KEY = { x: 150, y: -290, lean: 0.98, length: 176 };
const SPOUT = { x: 216, y: -212, tipped: -0.62 };
const BALLOONS = 5;

const sinkOf = ({ y, collapse }: MinderBearing) => Math.max(y, -3) + collapse * SLUMP;

/** What stirs in the playground: a swing that nobody is on, and balloons that nobody holds. */
export function drawPlayground(sprites: Sprites, { time, look }: MinderBearing): void {
  sprites.frame();
  sprites.paint(look.light);
  sprites.add(parts.emptySwing, 506, -64, Math.sin(time * 2) * 0.16, 1, 0.9);
  for (let balloon = 0; balloon < BALLOONS && sprites.isRich; balloon++) {
    const age = (time * 0.035 + balloon / BALLOONS) % 1;
    const x =
      (balloon % 2 ? -1 : 1) * (440 + scatter(balloon) * 200) + waver(time, 0.1, balloon) * 20;
    sprites.paint(look.light, Math.min(1, age * 12, (1 - age) * 12));
    sprites.add(
      parts.balloon,
      x,
      -age * 640,
      waver(time, 0.3, balloon) * 0.14,
      0.6 + scatter(balloon + 7) * 0.35,
    );
  }
}

/** `wound` is how far it has turned, in radians. */
export function drawKey(sprites: Sprites, bearing: MinderBearing, wound: number): void {
  sprites.frame(1, KEY.x + bearing.x, KEY.y + sinkOf(bearing), KEY.lean + bearing.collapse * 0.3);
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
  sprites.add(parts.upperArm, SHOULDER.x, y, angle, Math.hypot(across, down) / LIMB_LENGTH, 1);
  sprites.add(parts.puff, SHOULDER.x, y - 8, angle, 1.14);
  sprites.add(parts.bodice, 0, -ARENA_HALF_HEIGHT - 12 + Math.min(sink, 0));
}

/** They hop in turn, and are scattered by her fall. */
export function drawBlocks(sprites: Sprites, { look, time, flinch, vigour }: MinderBearing): void {
  sprites.frame(1, 0, -ARENA_HALF_HEIGHT);
  sprites.paint(look.light);
  for (let block = 0; block < look.blocks.length; block++) {
    const hop = Math.max(0, Math.sin(time * Math.PI * 1.25 - block * 0.8)) ** 8 * 6 * vigour;
    sprites.add(look.blocks[block], 0, -hop - flinch * scatter(block) * 26);
  }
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
  const tipX = pose.x - Math.sin(pose.turn) * HAND_LENGTH;
  const tipY = pose.y + Math.cos(pose.turn) * HAND_LENGTH;
  sprites.frame(side);
  drawHeld(sprites, arm, bearing, tipX + 12, tipY);
  sprites.paint(bearing.look.light);
  const stretch = Math.hypot(across, down) / LIMB_LENGTH;
  sprites.add(parts.forearm, pose.elbowX, pose.elbowY, Math.atan2(down, across), stretch, -1);
  if (cue?.gesture === 'chalk') sprites.add(parts.chalk, tipX - 20, tipY + 4, pose.turn);
  // The thumb is on the side nearer to her.
  sprites.add(arm.hand, pose.x, pose.y, pose.turn);
  if (!cue || arm.pouring > 0.5) return;
  sprites.shine(LIME, cue.charge * 0.6);
  sprites.add(parts.glow, tipX, tipY, 0, 1.6 + cue.flash);
  sprites.paint(UNTINTED, Number(cue.ticksLeft > 0 && cue.gesture !== 'chalk'));
  sprites.add(parts.marble, tipX, tipY, 0, 0.7 + cue.charge * 0.7);
}
