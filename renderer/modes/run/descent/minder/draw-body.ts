import { progress } from '../../../../../game/core/maths';
import { rgb } from '../../../../engine/graphics/palette';
import { FIRELIGHT } from '../stage/air';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from '../stage/atlas';
import type { Cue } from '../stage/cues';
import { scatter, waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { type Arm, FOLLOW_THROUGH_TICKS, HAND_LENGTH, HAND_SIZE } from './arm';
import { drawCord } from './game-floor';
import { LIME } from './head';
import type { MinderBearing } from './looks';
import { BLOCK, EYELET, LIMB_LENGTH, MINDER_ATLAS } from './parts';

const { parts } = MINDER_ATLAS;

const SHOULDER = { x: 238, y: -270 };
/** How far she sinks when she falls, in pixels. */
const SLUMP = 46;
const KEY = { x: 170, y: -300, lean: 0.86, length: 176, size: 0.74 };
const SPOUT = { x: 216, y: -212, tipped: -0.62 };
const BALLOONS = 3;
/** What is far behind her is in the dusk. */
const DUSK = rgb('#8c6c90');
/** On each block of a tower, from the ground up. */
const TOWER_LIGHTS = ['#80748c', '#988ca0', '#b0a4b0', '#c8bcc0'].map((each) => rgb(each));
const TOWER_BLOCKS = TOWER_LIGHTS.length;

/** It lasts for as long as she follows through. */
const afterglowOf = ({ ticksLeft }: Cue) =>
  ticksLeft > 0 ? 0 : progress(ticksLeft, -FOLLOW_THROUGH_TICKS, -FOLLOW_THROUGH_TICKS * 0.7);
const sinkOf = ({ y, collapse }: MinderBearing) => Math.max(y, -3) + collapse * SLUMP;

/** What stirs in the playground: a swing that nobody is on, and balloons that nobody holds. */
export function drawPlayground(sprites: Sprites, { time }: MinderBearing): void {
  sprites.frame();
  sprites.paint(DUSK);
  sprites.add(parts.emptySwing, 536, -64, Math.sin(time * 2) * 0.16, 1, 0.9);
  for (let balloon = 0; balloon < BALLOONS && sprites.isRich; balloon++) {
    const age = (time * 0.035 + balloon / BALLOONS) % 1;
    const x =
      (balloon % 2 ? -1 : 1) * (440 + scatter(balloon) * 200) + waver(time, 0.1, balloon) * 20;
    sprites.paint(DUSK, Math.min(1, age * 12, (1 - age) * 12));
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
  sprites.add(parts.upperArm, SHOULDER.x, y, angle, Math.hypot(across, down) / LIMB_LENGTH, 1);
  sprites.add(parts.flounce, pose.elbowX, pose.elbowY, waver(bearing.time, 0.5, side) * 0.08);
  sprites.paint(DUSK);
  sprites.add(parts.bodice, 0, -ARENA_HALF_HEIGHT - 12 + Math.min(sink, 0));
  sprites.paint(bearing.look.light);
  sprites.add(parts.puff, SHOULDER.x + 14, y, angle, 1.14);
  sprites.shine(LIME, sprites.isRich ? bearing.vigour * 0.3 : 0);
  sprites.add(parts.glow, SHOULDER.x - 20, -ARENA_HALF_HEIGHT, 0, 5.5, 3);
}

/** Two towers, which totter, and jump at a blow. */
export function drawBlocks(sprites: Sprites, { look, time, flinch }: MinderBearing): void {
  sprites.frame();
  for (let block = look.blocks.length - 1; block >= 0; block--) {
    const side = block < TOWER_BLOCKS ? -1 : 1;
    const level = TOWER_BLOCKS - 1 - (block % TOWER_BLOCKS);
    sprites.paint(TOWER_LIGHTS[level]);
    const totter = waver(time, 0.4, side) * level;
    sprites.add(
      look.blocks[block],
      side * (BLOCK.x + (scatter(block) - 0.5) * 18) + totter,
      BLOCK.groundY - (level + 0.5) * (BLOCK.size + 2 + flinch * 9),
      (scatter(block + 9) - 0.5) * 0.05 * level,
    );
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
  sprites.paint(UNTINTED, arm.hauling);
  drawCord(sprites, tipX - 8, tipY + 14);
  sprites.add(parts.pullRing, tipX + 6, tipY);
  sprites.add(parts.cog, EYELET.x, EYELET.y - 6, pose.x * 0.05, 0.4);
  sprites.paint(bearing.look.light);
  const stretch = Math.hypot(across, down) / LIMB_LENGTH;
  if (cue?.gesture === 'chalk') sprites.add(parts.chalk, tipX - 26, tipY - 10, pose.turn);
  // The thumb is on the side nearer to her.
  sprites.add(arm.hand, pose.x, pose.y, pose.turn, HAND_SIZE);
  sprites.add(parts.forearm, pose.elbowX, pose.elbowY, Math.atan2(down, across), stretch, -1);
  sprites.add(parts.wrist, pose.x, pose.y);
  if (!cue || arm.pouring > 0.5) return;
  sprites.shine(LIME, cue.blaze * (cue.ticksLeft > 0 ? 0.9 : 0.4));
  sprites.add(parts.glow, tipX, tipY, 0, 4.4);
  if (cue.gesture === 'chalk') return;
  if (cue.ticksLeft > 0) {
    sprites.paint();
    sprites.add(parts.jack, tipX, tipY, cue.charge * 3, 1.9 + cue.charge * 0.6);
  } else {
    sprites.shine(LIME, afterglowOf(cue));
    sprites.add(parts.burst, tipX, tipY + 12, 0, 0.9 + cue.flash * 0.4);
    sprites.shine(UNTINTED, afterglowOf(cue));
    sprites.add(parts.burst, tipX, tipY + 12, 0.3, 0.55);
  }
}

/** The light that a throw spills down the arena's floor. */
export function drawSpill(floor: Sprites, { side, cue }: Arm): void {
  if (cue?.gesture !== 'toss') return;
  floor.frame(side);
  floor.shine(LIME, afterglowOf(cue) * 0.6);
  floor.add(parts.spill, Math.abs(cue.x), cue.y, 2.15, 3.9);
  floor.frame();
}
