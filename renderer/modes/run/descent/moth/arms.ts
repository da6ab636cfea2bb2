// Each arm is posed on the right, in stage pixels.
import { lerp, type Point, QUARTER_TURN } from '../../../../../game/core/maths';
import type { FoePose } from '../stage/foe-pose';
import { waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { FEMUR_LENGTH, FIST_WRIST, GRIP_REACH, LANTERN_X, MOTH_ATLAS, TIBIA_LENGTH } from './parts';

const { parts } = MOTH_ATLAS;

/** The left lantern hangs from its fist, and the right one is held up by its stem. */
const BEARERS = [
  {
    side: -1,
    shoulder: { x: 170, y: -222 },
    elbow: { x: 412, y: -332 },
    lantern: parts.hungLantern,
    gripY: -GRIP_REACH,
    fist: { angle: 0, flip: -1 },
    lean: 0.06,
  },
  {
    side: 1,
    shoulder: { x: 270, y: -196 },
    elbow: { x: 548, y: -78 },
    lantern: parts.stemmedLantern,
    gripY: GRIP_REACH,
    fist: { angle: QUARTER_TURN, flip: 1 },
    lean: -0.16,
  },
] as const;
/** The arm that holds its meal is drawn in where the window is narrow. */
const DINER = {
  shoulder: { x: 110, y: -290 },
  elbow: { x: 408, narrowX: 280, y: -226 },
  wrist: { x: 318, narrowX: 244, y: -306 },
  girth: 0.78,
};
const wrist = { x: 0.5, y: 0.5 };
const elbow = { x: 0.5, y: 0.5 };

function drawLimb(sprites: Sprites, shoulder: Point, girth: number, roll: number): void {
  const [outX, outY] = [elbow.x - shoulder.x, elbow.y - shoulder.y];
  const [backX, backY] = [wrist.x - elbow.x, wrist.y - elbow.y];
  const femur = Math.sqrt(outX * outX + outY * outY) / FEMUR_LENGTH;
  const tibia = Math.sqrt(backX * backX + backY * backY) / TIBIA_LENGTH;
  sprites.add(parts.femur, shoulder.x, shoulder.y, Math.atan2(outY, outX), femur, girth);
  sprites.add(parts.tibia, elbow.x, elbow.y, Math.atan2(backY, backX), tibia, girth * roll);
}

/** `heat` is how lately that lantern fired, from 1 to 0. */
export function drawBearer(sprites: Sprites, pose: FoePose, index: number, heat: number): void {
  const { side, shoulder, elbow: rest, lantern, gripY, fist, lean } = BEARERS[index];
  const { time, fury, windUp, recoil, slump, fling, vigour } = pose;
  const drawnBack = (1 - fury) * 14 + (windUp + recoil) * 22 - fling * heat * 4;
  const drop = slump * 40 - (windUp + recoil) * 16 + waver(time, 0.3, side) * 3;
  const tilt = lean + waver(time, 0.4, side) * 0.04 + recoil * 0.2;
  const [x, y] = [LANTERN_X + drawnBack, drop];
  const gripX = x - Math.sin(tilt) * gripY;
  const turn = fist.angle + tilt;
  const across = FIST_WRIST.x * fist.flip;
  wrist.x = gripX + across * Math.cos(turn) - FIST_WRIST.y * Math.sin(turn);
  wrist.y = y + gripY + across * Math.sin(turn) + FIST_WRIST.y * Math.cos(turn);
  elbow.x = rest.x + drawnBack * 0.6;
  elbow.y = rest.y + drop;
  sprites.frame(side);
  sprites.paint();
  sprites.add(lantern, x, y, tilt);
  sprites.add(parts.fist, gripX, y + gripY, turn, fist.flip, 1);
  drawLimb(sprites, shoulder, 1, 1);
  sprites.shine(UNTINTED, (0.2 + heat * 0.5 + waver(time, 2.2, side) * 0.08) * vigour);
  sprites.add(parts.blaze, x, y);
}

/** It has half eaten a world, and keeps the rest to hand. */
export function drawDiner(sprites: Sprites, pose: FoePose): void {
  const { time, spread, windUp, recoil, slump, peace } = pose;
  const lowered = slump + peace * 0.4;
  elbow.x = lerp(DINER.elbow.narrowX, DINER.elbow.x, spread);
  elbow.y = DINER.elbow.y;
  wrist.x = lerp(DINER.wrist.narrowX, DINER.wrist.x, spread) + recoil * 24 - lowered * 30;
  wrist.y = DINER.wrist.y + waver(time, 0.22, 3) * 4 - windUp * 8 + lowered * 34;
  const turn = waver(time, 0.18, 5) * 0.06 - 0.2 + recoil * 0.3 - lowered * 0.6;
  sprites.frame();
  sprites.paint();
  sprites.add(parts.morsel, wrist.x, wrist.y, turn, lerp(0.8, 1, spread));
  drawLimb(sprites, DINER.shoulder, DINER.girth, -1);
}
