import { atan2, clamp, RADIANS_PER_DEGREE, smoothstep } from '../core/maths';
import { type Pose, weaponFrame } from './pose';
import {
  BALL_TO_ANKLE,
  BIND,
  BOWSTRING_REST,
  HIP,
  LENGTH,
  NAMES,
  RISE,
  SHOULDER,
  SIDES,
  SIGN,
  type Side,
  type Skeleton,
  WRIST_TO_GRIP,
} from './skeleton';
import {
  aim,
  between,
  direction,
  follow,
  movedTo,
  ORIGIN,
  point,
  rotatePair,
  shift,
  type Transform,
  turn,
} from './transform';
import { tumbled } from './tumble';
import {
  across,
  add,
  carry,
  cross,
  dot,
  length,
  mix,
  normalise,
  scale,
  subtract,
  type V3,
  vector,
} from './vector';

const LEG_REACH = (LENGTH.thigh + LENGTH.shin) * 0.99;
/** From shoulder to grip. */
const ARM_REACH = LENGTH.arm + LENGTH.forearm;
/** The lowest that an elbow or a knee goes. */
const JOINT_CLEARANCE = 0.05;
const JOINT_TWIST = 0.3;
/** The shoulder follows a reach by this much, standing in for a collarbone. */
const SHRUG = 0.03;

/** Swings a joint round its limb, no further than it must to rise by `height`. */
function lifted(out: V3, axis: V3, height: number): V3 {
  if (out[1] >= height) return out;
  const up = across(ORIGIN.y, axis);
  const aside = cross(axis, up);
  const share = Math.min(1, height / (up[1] || 1));
  return add(
    scale(up, share),
    aside,
    (dot(out, aside) < 0 ? -1 : 1) * Math.sqrt(1 - share * share),
  );
}

function bone(from: V3, to: V3, hinge: V3): Transform {
  const up = subtract(from, to);
  return aim(from, up, cross(hinge, up));
}

/** Two-bone IK. `front` is 1 for a joint that bends forward, like a knee, and −1 for an elbow. */
function limb(root: V3, target: V3, bend: V3, upper: number, lower: number, front: number) {
  const reach = subtract(target, root);
  const axis = normalise(reach);
  const span = clamp(length(reach), 0.1, (upper + lower) * 0.998);
  const along = (upper * upper - lower * lower + span * span) / (2 * span);
  const centre = add(root, axis, along);
  const radius = Math.sqrt(upper * upper - along * along);
  const out = lifted(across(bend, axis), axis, (JOINT_CLEARANCE - centre[1]) / radius);
  const middle = add(centre, out, radius);
  const end = add(root, axis, span);
  const hinge = scale(cross(out, axis), front);
  const first = bone(root, middle, hinge);
  const second = bone(middle, end, hinge);
  return { first, second, joint: between(first, second, 0.5, middle), end };
}

function torsoOf(pose: Pose) {
  const half = scale(pose.chest, 0.5);
  const pelvis = turn(movedTo(ORIGIN, pose.pelvis), pose.hips);
  const spine = turn(shift(pelvis, vector(0, RISE.spine, 0)), half);
  return { pelvis, spine, chest: turn(shift(spine, vector(0, RISE.chest, 0)), half) };
}

/** The shortest move that brings `target` within `reach` of `root`. */
function pullWithin(target: V3, root: V3, reach: number): V3 {
  const gap = subtract(root, target);
  return scale(gap, Math.max(0, 1 - reach / (length(gap) || 1)));
}

/**
 * Where the weapons are. It ignores the feet, so however they are planted on screen, the blade that
 * is drawn is the blade that hits.
 */
export function weaponsOf(pose: Pose, chest = torsoOf(pose).chest): Record<Side, Transform> {
  const leftShoulder = point(chest, SHOULDER.L);
  const rightShoulder = point(chest, SHOULDER.R);
  const held = weaponFrame(pose.handR, pose.bladeR);
  let right = pose.handR;
  for (let pass = 0; pass < 3; pass++) {
    const lowerGrip = add(right, held.y, -pose.spacing);
    right = add(right, pullWithin(lowerGrip, leftShoulder, ARM_REACH), pose.onHilt);
    right = add(right, pullWithin(right, rightShoulder, ARM_REACH));
  }
  const free = add(pose.handL, pullWithin(pose.handL, leftShoulder, ARM_REACH));
  const left = mix(free, add(right, held.y, -pose.spacing), pose.onHilt);
  return {
    L: weaponFrame(left, mix(pose.bladeL, pose.bladeR, pose.onHilt)),
    R: movedTo(held, right),
  };
}

function ankleOf(pose: Pose, side: Side): Transform {
  const { foot, ankle } = NAMES[side];
  return shift(turn(movedTo(ORIGIN, pose[foot]), pose[ankle]), BALL_TO_ANKLE);
}

function solveLeg(pelvis: Transform, pose: Pose, side: Side, ankle: Transform) {
  const names = NAMES[side];
  const hip = point(pelvis, HIP[side]);
  const heading = pose[names.ankle][0];
  const pitch = pose[names.ankle][1];
  const bend = cross(subtract(ankle.at, hip), ankle.x);
  const leg = limb(hip, ankle.at, bend, LENGTH.thigh, LENGTH.shin, 1);
  const foot = movedTo(ankle, leg.end);
  const ball = point(foot, scale(BALL_TO_ANKLE, -1));
  // Toes stay flat under a raised heel.
  const toePitch = pitch < 0 ? pitch : pitch * smoothstep(pose[names.foot][1], 0.03, 0.25);
  const toe = turn(movedTo(ORIGIN, ball), vector(heading, toePitch, 0));
  return { root: follow(pelvis, leg.first, JOINT_TWIST), limb: leg, foot, toe };
}

/** An elbow hangs under an arm held forward, and is carried along wherever the arm then goes. */
function elbowBend(chest: Transform, side: Side, reach: V3, raised: number): V3 {
  const forward = direction(chest, vector(0.28 * SIGN[side], 0, 0.96));
  const outward = direction(chest, vector(0.96 * SIGN[side], 0, -0.28));
  return carry(rotatePair(scale(chest.y, -1), outward, raised).x, forward, reach);
}

/** The bones of a moment ago, and the share of the way from them that an elbow may swing. */
export interface Lag {
  readonly bones: Skeleton;
  readonly share: number;
}

/** Where an arm passes behind the body, the way that its elbow should point turns all at once. */
function lagging(bend: V3, reach: V3, side: Side, lag?: Lag): V3 {
  if (!lag) return bend;
  const { arm, elbow, hand } = NAMES[side];
  const { bones, share } = lag;
  const oldReach = normalise(subtract(bones[hand].at, bones[arm].at));
  const old = across(
    carry(across(subtract(bones[elbow].at, bones[arm].at), oldReach), oldReach, reach),
    reach,
  );
  const aside = cross(reach, old);
  const degrees = atan2(dot(bend, aside), dot(bend, old)) / RADIANS_PER_DEGREE;
  return rotatePair(old, aside, degrees * share).x;
}

function solveArm(chest: Transform, pose: Pose, side: Side, weapon: Transform, lag?: Lag) {
  const holding = side === 'R' ? 1 : Math.max(pose.onHilt, pose.offHold);
  const names = NAMES[side];

  const socket = point(chest, SHOULDER[side]);
  const back = normalise(subtract(socket, weapon.at));
  const shoulder = add(socket, back, -SHRUG * (1 - dot(back, chest.y)));
  const wristward = across(add(scale(back, 0.9), weapon.z, -1), weapon.y);
  const wrist = add(weapon.at, mix(back, wristward, holding), WRIST_TO_GRIP);
  const reach = normalise(subtract(wrist, shoulder));
  const bend = lagging(elbowBend(chest, side, reach, pose[names.elbow]), reach, side, lag);
  const arm = limb(shoulder, wrist, bend, LENGTH.arm, LENGTH.forearm, -1);
  const rest = aim(shoulder, direction(chest, BIND[names.arm].y), chest.z);
  const hand = between(arm.second, aim(wrist, wristward, weapon.y), holding, wrist);
  return { root: follow(rest, arm.first, JOINT_TWIST), limb: arm, hand };
}

export function solve(pose: Pose): Skeleton {
  return tumbled(solveUpright(pose), pose);
}

/** The bones as they are before any tumble. */
export function solveUpright(pose: Pose, lag?: Lag): Skeleton {
  const torso = torsoOf(pose);
  const weapons = weaponsOf(pose, torso.chest);
  const ankles = { L: ankleOf(pose, 'L'), R: ankleOf(pose, 'R') };
  // The pelvis gives way to a foot, never the other way round.
  let pelvis = torso.pelvis;
  for (let pass = 0; pass < 6; pass++) {
    const side = SIDES[pass % 2];
    const give = pullWithin(point(pelvis, HIP[side]), ankles[side].at, LEG_REACH);
    pelvis = movedTo(pelvis, add(pelvis.at, give));
  }
  const given = subtract(pelvis.at, torso.pelvis.at);
  const chest = movedTo(torso.chest, add(torso.chest.at, given));
  const gaze = turn(ORIGIN, pose.head);
  const neck = between(chest, gaze, 0.45, point(chest, vector(0, RISE.neck, 0)));
  const legL = solveLeg(pelvis, pose, 'L', ankles.L);
  const legR = solveLeg(pelvis, pose, 'R', ankles.R);
  const armL = solveArm(chest, pose, 'L', weapons.L, lag);
  const armR = solveArm(chest, pose, 'R', weapons.R, lag);
  return {
    pelvis,
    spine: movedTo(torso.spine, add(torso.spine.at, given)),
    chest,
    neck,
    head: movedTo(gaze, point(neck, vector(0, RISE.head, 0))),
    bowstring: movedTo(weapons.L, mix(point(weapons.L, BOWSTRING_REST), weapons.R.at, pose.draw)),
    weaponL: weapons.L,
    shoulderL: armL.root,
    armL: armL.limb.first,
    elbowL: armL.limb.joint,
    forearmL: armL.limb.second,
    handL: armL.hand,
    weaponR: weapons.R,
    shoulderR: armR.root,
    armR: armR.limb.first,
    elbowR: armR.limb.joint,
    forearmR: armR.limb.second,
    handR: armR.hand,
    hipL: legL.root,
    thighL: legL.limb.first,
    kneeL: legL.limb.joint,
    shinL: legL.limb.second,
    footL: legL.foot,
    toeL: legL.toe,
    hipR: legR.root,
    thighR: legR.limb.first,
    kneeR: legR.limb.joint,
    shinR: legR.limb.second,
    footR: legR.foot,
    toeR: legR.toe,
  };
}
