import { lerp } from '../../../../../game/core/maths';
import { ARENA_HALF_HEIGHT } from './atlas';
import { FOREARM_LENGTH, RAISED_FOREARM_LENGTH, UPPER_ARM_LENGTH } from './foe-looks';
import { FOE_ATLAS } from './foe-parts';
import type { FoePose } from './foe-pose';
import { waver } from './motion';
import { HELD } from './rig';
import { type Painter, UNTINTED } from './sprites';

const { parts } = FOE_ATLAS;

const HAND_SIDE = -1;
/** It leans on the arm that grips the arena. Each elbow is on its hand's line, and clear of the rig. */
const GRIPPING = {
  shoulderX: 176,
  shoulderY: -290,
  elbowX: 500,
  narrowElbowX: 336,
  elbowY: -264,
  narrowElbowY: -342,
  girth: 1.1,
};
/** Its other elbow is propped behind the arena's corner, and that hand is over the hopper. */
const ARMED = {
  shoulderX: 170,
  shoulderY: -286,
  elbowX: 306,
  narrowElbowX: 190,
  elbowY: -272,
  narrowElbowY: -262,
  girth: 1.1,
};
const NARROW_SHOULDER_X = 140;
/** The share of its offset by which one of a pair puts out its elbow. */
const ELBOW_GIVE = 0.36;
/** How far a cuff is pulled over each wrist, in pixels. */
const CUFF_OVERLAP = { gripping: 4, armed: 16 };
/** How far below its pivot a claw's wrist is. */
const WRIST_DROP = 5;
const MANTLE_LIFT = 14;
const FOREARM_GIRTH = 0.86;
/** In stage pixels, as it is drawn. */
const STREAM_LENGTH = HELD.hopperY - HELD.lipY;
/** What runs down the stream, in lives a second. */
const GLINTS = { count: 3, pace: 2.2 };
const HEAD_SCALE = 1.02;
const EYE = { x: 41, y: 9 };

const spreadOf = (arm: typeof ARMED, { spread, isReaching }: FoePose) =>
  arm === ARMED ? Number(isReaching) : spread;
const elbowOf = (arm: typeof ARMED, pose: FoePose) =>
  lerp(arm.narrowElbowX, arm.elbowX, spreadOf(arm, pose)) +
  (arm === GRIPPING ? -pose.offset * ELBOW_GIVE : 0);
const elbowHeightOf = (arm: typeof ARMED, pose: FoePose) =>
  lerp(arm.narrowElbowY, arm.elbowY, spreadOf(arm, pose));

function drawUpperArm(sprites: Painter, pose: FoePose, side: number): void {
  const { spread, sink, scale, offset } = pose;
  const arm = side === HAND_SIDE ? GRIPPING : ARMED;
  const x = lerp(NARROW_SHOULDER_X, arm.shoulderX, spread) * scale + offset * side;
  const y = (arm.shoulderY + ARENA_HALF_HEIGHT) * scale - ARENA_HALF_HEIGHT + sink;
  const across = elbowOf(arm, pose) - x;
  const down = elbowHeightOf(arm, pose) - y;
  const length = Math.sqrt(across * across + down * down) / UPPER_ARM_LENGTH;
  sprites.frame(side);
  sprites.paint();
  if (pose.hasArm(side))
    sprites.add(parts.upperSleeve, x, y, Math.atan2(down, across), length, arm.girth * scale);
  drawMantle(sprites, pose, side, scale);
}

export function drawMantle(sprites: Painter, pose: FoePose, side: number, scale: number): void {
  const y = pose.sink - ARENA_HALF_HEIGHT - MANTLE_LIFT * pose.spread;
  sprites.frame(side);
  sprites.add(parts.mantle, pose.head.x * side, y, 0, scale);
}

/** It goes over the wrist. Its underside stays under, whichever way it points. */
function drawForearm(sprites: Painter, pose: FoePose, side: number): void {
  const { wrist, grip, hopper } = pose;
  const isGripping = side === HAND_SIDE;
  const handScale = isGripping ? pose.handScale : hopper.scale;
  const arm = isGripping ? GRIPPING : ARMED;
  const x = elbowOf(arm, pose);
  const y = elbowHeightOf(arm, pose);
  const cos = Math.cos(grip.angle) * handScale;
  const sin = Math.sin(grip.angle) * handScale;
  const fistX = grip.x + HELD.wristX * cos - HELD.wristY * sin;
  const fistY = grip.y + HELD.wristX * sin + HELD.wristY * cos;
  const across = (isGripping ? wrist.x : fistX) - x;
  const down = (isGripping ? wrist.y + WRIST_DROP : fistY) - y;
  const drawnLength = isGripping ? FOREARM_LENGTH : RAISED_FOREARM_LENGTH;
  const overlap = (isGripping ? CUFF_OVERLAP.gripping : CUFF_OVERLAP.armed) * handScale;
  const length = (Math.sqrt(across * across + down * down) + overlap) / drawnLength;
  const sleeve = isGripping ? parts.foreSleeve : parts.raisedSleeve;
  const width = isGripping && across < 0 ? -handScale : handScale;
  sprites.frame(side);
  sprites.paint();
  sprites.add(sleeve, x, y, Math.atan2(down, across), length, width * FOREARM_GIRTH);
}

export function drawHood(sprites: Painter, pose: FoePose): void {
  const { head } = pose;
  sprites.frame(1, head.x, head.y, head.angle, HEAD_SCALE * pose.scale);
  sprites.paint();
  sprites.add(parts.hood, 0, 0);
}

export function drawBody(sprites: Painter, pose: FoePose): void {
  drawHood(sprites, pose);
  drawUpperArm(sprites, pose, -1);
  drawUpperArm(sprites, pose, 1);
}

/** It falls from the lip of what the foe holds into the hopper, and thins to a trickle. */
export function drawStream(sprites: Painter, { grip, hopper, flow, time }: FoePose): void {
  const cos = Math.cos(grip.angle) * hopper.scale;
  const sin = Math.sin(grip.angle) * hopper.scale;
  const x = grip.x + HELD.lipX * cos - HELD.lipY * sin;
  const y = grip.y + HELD.lipX * sin + HELD.lipY * cos;
  const width = (0.3 + flow * 0.7 + waver(time, 2.6, 0) * 0.06) * hopper.scale;
  const length = (hopper.y - y) / STREAM_LENGTH;
  sprites.frame();
  sprites.paint(UNTINTED, Math.min(1, flow * 4));
  sprites.add(parts.stream, x, y, 0, width, length, (hopper.x - x) / width / STREAM_LENGTH);
  sprites.shine(UNTINTED, flow);
  for (let glint = 0; glint < GLINTS.count; glint++) {
    const fall = ((time * GLINTS.pace + glint / GLINTS.count) % 1) ** 2;
    sprites.add(parts.mote, lerp(x, hopper.x, fall), lerp(y, hopper.y, fall), 0, width, 1.6);
  }
}

export function drawHeld(sprites: Painter, pose: FoePose): void {
  const { grip, hopper } = pose;
  sprites.frame(1, grip.x, grip.y, grip.angle, hopper.scale);
  sprites.paint();
  sprites.add(parts.held, 0, 0);
  drawForearm(sprites, pose, 1);
}

export function drawHand(sprites: Painter, pose: FoePose): void {
  sprites.frame();
  sprites.paint();
  sprites.add(parts.claw, pose.wrist.x * HAND_SIDE, pose.wrist.y, 0, pose.handScale);
  drawForearm(sprites, pose, HAND_SIDE);
}

export function drawHead(sprites: Painter, pose: FoePose): void {
  const { head, time, fury, recoil, vigour } = pose;
  const isFierce = vigour > 0.7 && recoil < 0.5;
  sprites.frame(1, head.x, head.y, head.angle, HEAD_SCALE * pose.scale);
  sprites.paint();
  sprites.add(parts.jaw, 0, pose.gape, -pose.slump * 0.12);
  sprites.add(isFierce ? parts.fierce : parts.gentle, 0, 0);
  sprites.add(parts.hat, 0, 0);
  const glare = (0.72 + fury * 0.36 + waver(time, 2.1, 0) * 0.05) * (isFierce ? 1 : 0.6);
  sprites.paint(UNTINTED, 1 - pose.slump);
  for (let side = -1; side <= 1; side += 2) sprites.add(parts.eye, EYE.x * side, EYE.y, 0, glare);
}
