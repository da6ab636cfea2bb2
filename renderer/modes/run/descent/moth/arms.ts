// Each arm is posed on the right, in stage pixels.
import type { Point } from '../../../../../game/core/maths';
import type { FoePose } from '../stage/foe-pose';
import { waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { FEMUR_LENGTH, FIST_WRIST, GRIP_REACH, LANTERN_X, MOTH_ATLAS, TIBIA_LENGTH } from './parts';

const { parts } = MOTH_ATLAS;

/** One elbow is cocked higher than the other, as its head is. */
const BEARERS = [
  { side: -1, shoulder: { x: 170, y: -236 }, elbow: { x: 412, y: -322 }, lean: 0.07 },
  { side: 1, shoulder: { x: 160, y: -262 }, elbow: { x: 392, y: -366 }, lean: -0.05 },
] as const;
const wrist = { x: 0.5, y: 0.5 };
const elbow = { x: 0.5, y: 0.5 };

function drawLimb(sprites: Sprites, shoulder: Point): void {
  const [outX, outY] = [elbow.x - shoulder.x, elbow.y - shoulder.y];
  const [backX, backY] = [wrist.x - elbow.x, wrist.y - elbow.y];
  const femur = Math.sqrt(outX * outX + outY * outY) / FEMUR_LENGTH;
  const tibia = Math.sqrt(backX * backX + backY * backY) / TIBIA_LENGTH;
  sprites.add(parts.femur, shoulder.x, shoulder.y, Math.atan2(outY, outX), femur, 1);
  sprites.add(parts.tibia, elbow.x, elbow.y, Math.atan2(backY, backX), tibia, 1);
}

/** `heat` is how lately that lantern fired, from 1 to 0. */
export function drawBearer(sprites: Sprites, pose: FoePose, index: number, heat: number): void {
  const { side, shoulder, elbow: rest, lean } = BEARERS[index];
  const { time, fury, windUp, recoil, slump, fling, vigour } = pose;
  const drawnBack = (1 - fury) * 14 + (windUp + recoil) * 22 - fling * heat * 4;
  const drop = slump * 40 - (windUp + recoil) * 16 + waver(time, 0.3, side) * 3;
  const tilt = lean + waver(time, 0.4, side) * 0.04 + recoil * 0.2;
  const [x, y] = [LANTERN_X + drawnBack, drop];
  const [gripX, gripY] = [x + Math.sin(tilt) * GRIP_REACH, y - GRIP_REACH];
  wrist.x = gripX - FIST_WRIST.x * Math.cos(tilt) - FIST_WRIST.y * Math.sin(tilt);
  wrist.y = gripY - FIST_WRIST.x * Math.sin(tilt) + FIST_WRIST.y * Math.cos(tilt);
  elbow.x = rest.x + drawnBack * 0.6;
  elbow.y = rest.y + drop;
  sprites.frame(side);
  sprites.paint();
  sprites.add(parts.lantern, x, y, tilt);
  sprites.add(parts.fist, gripX, gripY, tilt, -1, 1);
  drawLimb(sprites, shoulder);
  sprites.shine(UNTINTED, (0.2 + heat * 0.5 + waver(time, 2.2, side) * 0.08) * vigour);
  sprites.add(parts.blaze, x, y);
}
