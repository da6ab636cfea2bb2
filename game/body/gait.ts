import { cos, lerp, magnitude, sin, smoothstep, TAU } from '../core/maths';
import { copyPose, mixPoses, type Pose } from './pose';
import { NAMES, SIGN, type Side } from './skeleton';
import type { Stance } from './stance';
import { add, mix, normalise, scale, type V3, vector } from './vector';

/** In metres a second. Between these, a guarded walk turns into a run. */
const WALK_SPEED = 2.9;
const RUN_SPEED = 4.2;
const BREATH_SECONDS = 3.2;

/** How far the body goes in two steps. */
export function strideLength(speed: number): number {
  return 0.6 + 0.46 * speed;
}

export function breathe(pose: Pose, seconds: number): Pose {
  const breath = sin((seconds * TAU) / BREATH_SECONDS);
  const late = sin((seconds * TAU) / BREATH_SECONDS - 0.8);
  const breathing = copyPose(pose);
  breathing.pelvis = add(pose.pelvis, vector(0, breath * 0.009, 0));
  breathing.chest = add(pose.chest, vector(0, breath * -1.8, 0));
  breathing.handL = add(pose.handL, vector(0, late * 0.012, 0));
  breathing.handR = add(pose.handR, vector(0, late * 0.012, 0));
  breathing.bladeR = add(pose.bladeR, vector(0, 0, late * -1.5));
  return breathing;
}

/** Where one foot is in its cycle: how far along the stride from −½ to ½, its height and its pitch. */
function footfall(phase: number, planted: number, run: number) {
  if (phase < planted) {
    const share = phase / planted;
    return { along: 0.5 - share, lift: 0, pitch: smoothstep(share, 0.5, 1) * lerp(18, 45, run) };
  }
  const share = (phase - planted) / (1 - planted);
  const arc = sin(share * Math.PI);
  // A runner's heel kicks up behind before the foot swings through.
  const kick = run * arc * (1 - share);
  return {
    along: smoothstep(share, 0, 1) - 0.5 - kick * 0.3 + run * arc * share * 0.3,
    lift: arc * lerp(0.09, 0.14, run) + kick * 0.52,
    pitch: lerp(18, 45, run) * (1 - share) + kick * 70,
  };
}

function runningBody(stance: Stance, base: Pose, cycle: number): Pose {
  const swing = cos(cycle * TAU);
  const arms = { ...base, ...stance.running };
  const pump = arms.offHold ? 0.08 : 0.26;
  return {
    ...arms,
    pelvis: [0, 0.88, 0.04],
    hips: [swing * -10, 15, 0],
    chest: [swing * 24, 7, 0],
    head: [0, 5, 0],
    handL: add(arms.handL, [0, -swing * pump * 0.35, -swing * pump]),
    handR: add(arms.handR, [0, 0, swing * 0.12]),
  };
}

/**
 * Sets a pose walking or running at a velocity in its own space. `cycle` counts strides, so while a
 * foot is down it moves back exactly as fast as the body moves on, whichever way that is.
 */
export function walk(stance: Stance, base: Pose, velocity: V3, cycle: number): Pose {
  const speed = magnitude(velocity[0], velocity[2]);
  const moving = smoothstep(speed, 0.05, 0.7);
  if (moving === 0) return base;
  const way = normalise(velocity);
  const run = smoothstep(speed, WALK_SPEED, RUN_SPEED) * smoothstep(way[2], 0.2, 0.8);
  const stride = strideLength(speed);
  const planted = Math.min(0.6, lerp(0.72, 0.86, run) / stride);
  const body = run > 0 ? mixPoses(base, runningBody(stance, base, cycle), run) : base;
  const bounce = -cos((cycle - planted / 2) * 2 * TAU) * lerp(0.014, 0.04, run) * moving;
  const bob = vector(0, bounce + (1 - run) * 0.02 * moving, 0);

  const leg = (side: Side, offset: number) => {
    const { foot, ankle } = NAMES[side];
    const { along, lift, pitch } = footfall((cycle + offset) % 1, planted, run);
    // The feet close up for a walk ahead, and stay staggered for one sideways, so as not to cross.
    const stagger = base[foot][2] * lerp(0.3, 0.7, Math.abs(way[0])) * (1 - run);
    const home = vector(SIGN[side] * lerp(0.16, 0.09, run), lift, stagger + 0.07);
    const angles = vector(base[ankle][0] * 0.4 * (1 - run), pitch * Math.max(0.3, way[2]), 0);
    return {
      foot: mix(base[foot], add(home, scale(way, along * stride * planted)), moving),
      ankle: mix(base[ankle], angles, moving),
    };
  };
  const [left, right] = [leg('L', 0), leg('R', 0.5)];
  const walking = copyPose(body);
  walking.pelvis = add(body.pelvis, bob);
  walking.handL = add(body.handL, bob);
  walking.handR = add(body.handR, bob);
  walking.footL = left.foot;
  walking.ankleL = left.ankle;
  walking.footR = right.foot;
  walking.ankleR = right.ankle;
  return walking;
}
