import { aim, ORIGIN, shift, type Transform } from './transform';
import { scale, type V3 } from './vector';

export const SIDES = ['L', 'R'] as const;
export type Side = (typeof SIDES)[number];
export const SIGN = { L: 1, R: -1 } as const;

type Paired = 'shoulder' | 'arm' | 'elbow' | 'forearm' | 'hand' | 'weapon' | LegBone;
type LegBone = 'hip' | 'thigh' | 'knee' | 'shin' | 'foot' | 'toe';
export type Bone =
  'pelvis' | 'spine' | 'chest' | 'neck' | 'head' | 'bowstring' | `${Paired}${Side}`;

/**
 * Bones are flat: every frame is in the fighter's space. So that skin keeps its volume, elbows and
 * knees bend half way, and shoulders and hips take little of their limb's twist.
 */
export type Skeleton = Record<Bone, Transform>;

// In metres, for a body 1.81 tall.
export const LENGTH = { arm: 0.3, forearm: 0.27, thigh: 0.44, shin: 0.43 } as const;
export const RISE = { spine: 0.12, chest: 0.16, neck: 0.25, head: 0.1 } as const;
export const SHOULDER: Record<Side, V3> = { L: [0.195, 0.195, -0.005], R: [-0.195, 0.195, -0.005] };
export const HIP: Record<Side, V3> = { L: [0.092, -0.03, 0], R: [-0.092, -0.03, 0] };
export const BALL_TO_ANKLE: V3 = [0, 0.08, -0.13];
export const WRIST_TO_GRIP = 0.075;
/** Where the middle of a slack string is, from the hand that holds the bow. */
export const BOWSTRING_REST: V3 = [0, 0, -0.17];

/** Each side's names, spelt once: building them on every solve would cost more than the maths. */
export const NAMES = { L: namesOf('L'), R: namesOf('R') };

function namesOf<S extends Side>(side: S) {
  return {
    shoulder: `shoulder${side}`,
    arm: `arm${side}`,
    elbow: `elbow${side}`,
    forearm: `forearm${side}`,
    hand: `hand${side}`,
    weapon: `weapon${side}`,
    blade: `blade${side}`,
    hip: `hip${side}`,
    thigh: `thigh${side}`,
    knee: `knee${side}`,
    shin: `shin${side}`,
    ankle: `ankle${side}`,
    foot: `foot${side}`,
    toe: `toe${side}`,
  } as const;
}

function bindPose(): Skeleton {
  const up = (y: number) => shift(ORIGIN, [0, y, 0]);
  const bones = {
    pelvis: up(0.98),
    spine: up(1.1),
    chest: up(1.26),
    neck: up(1.51),
    head: up(1.61),
    bowstring: shift(ORIGIN, BOWSTRING_REST),
  } as Skeleton;
  for (const side of SIDES) {
    const names = NAMES[side];
    const arm = aim(shift(bones.chest, SHOULDER[side]).at, [-0.7 * SIGN[side], 1, 0], ORIGIN.z);
    const thigh = shift(bones.pelvis, HIP[side]);
    bones[names.shoulder] = bones[names.arm] = arm;
    bones[names.elbow] = bones[names.forearm] = shift(arm, [0, -LENGTH.arm, 0]);
    bones[names.hand] = shift(arm, [0, -LENGTH.arm - LENGTH.forearm, 0]);
    bones[names.weapon] = ORIGIN;
    bones[names.hip] = bones[names.thigh] = thigh;
    bones[names.knee] = bones[names.shin] = shift(thigh, [0, -LENGTH.thigh, 0]);
    bones[names.foot] = shift(thigh, [0, -LENGTH.thigh - LENGTH.shin, 0]);
    bones[names.toe] = shift(bones[names.foot], scale(BALL_TO_ANKLE, -1));
  }
  return bones;
}

/** The pose that meshes are built in. */
export const BIND = bindPose();
export const BONES = Object.keys(BIND) as Bone[];
