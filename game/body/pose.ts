import { lerp } from '../core/maths';
import { movedTo, ORIGIN, type Transform, turn } from './transform';
import { mix, type V3, vector } from './vector';

/**
 * Targets in the fighter's own space, in metres for a body 1.81 tall: x is to its left, y up and z
 * forward. Body angles are yaw, pitch and roll, in degrees.
 */
export interface Pose {
  readonly pelvis: V3;
  readonly hips: V3;
  /** Relative to the hips. */
  readonly chest: V3;
  /** Relative to the fighter, so that the gaze stays on the foe. */
  readonly head: V3;
  readonly handL: V3;
  readonly handR: V3;
  /** How each hand holds its weapon: see `weaponFrame`. */
  readonly bladeL: V3;
  readonly bladeR: V3;
  /** The ball of each foot. At y = 0 it is planted. */
  readonly footL: V3;
  readonly footR: V3;
  /** Each knee bends the way that its foot points. */
  readonly ankleL: V3;
  readonly ankleR: V3;
  /** How far the move has carried the whole fighter, and how far it has spun it to the left. */
  readonly travel: V3;
  readonly spin: number;
  /** How far the whole body has turned head over heels, forward. It is for flips and rolls. */
  readonly tumble: number;
  /** How far each elbow is raised outward, in degrees. */
  readonly elbowL: number;
  readonly elbowR: number;
  /** From 0 to 1: the left hand is on the right's hilt, `spacing` metres behind it. */
  readonly onHilt: number;
  readonly spacing: number;
  /** From 0 to 1: the left hand holds something of its own. */
  readonly offHold: number;
  /** From 0 to 1: the right hand has the bowstring. */
  readonly draw: number;
}

export type Vector = { [Key in keyof Pose]: Pose[Key] extends V3 ? Key : never }[keyof Pose];
export type Scalar = Exclude<keyof Pose, Vector>;

type Draft = { -readonly [Name in keyof Pose]: Pose[Name] };

/** Builds a pose one channel at a time. */
export function makePose(triple: (name: Vector) => V3, scalar: (name: Scalar) => number): Draft {
  return {
    pelvis: triple('pelvis'),
    hips: triple('hips'),
    chest: triple('chest'),
    head: triple('head'),
    handL: triple('handL'),
    handR: triple('handR'),
    bladeL: triple('bladeL'),
    bladeR: triple('bladeR'),
    footL: triple('footL'),
    footR: triple('footR'),
    ankleL: triple('ankleL'),
    ankleR: triple('ankleR'),
    travel: triple('travel'),
    spin: scalar('spin'),
    tumble: scalar('tumble'),
    elbowL: scalar('elbowL'),
    elbowR: scalar('elbowR'),
    onHilt: scalar('onHilt'),
    spacing: scalar('spacing'),
    offHold: scalar('offHold'),
    draw: scalar('draw'),
  };
}

/** For code that runs in every frame, where a spread or `makePose` would be far more wasteful. */
export function copyPose(pose: Pose): Draft {
  return {
    pelvis: pose.pelvis,
    hips: pose.hips,
    chest: pose.chest,
    head: pose.head,
    handL: pose.handL,
    handR: pose.handR,
    bladeL: pose.bladeL,
    bladeR: pose.bladeR,
    footL: pose.footL,
    footR: pose.footR,
    ankleL: pose.ankleL,
    ankleR: pose.ankleR,
    travel: pose.travel,
    spin: pose.spin,
    tumble: pose.tumble,
    elbowL: pose.elbowL,
    elbowR: pose.elbowR,
    onHilt: pose.onHilt,
    spacing: pose.spacing,
    offHold: pose.offHold,
    draw: pose.draw,
  };
}

export function mixPoses(from: Pose, to: Pose, share: number): Pose {
  if (share === 0) return from;
  return makePose(
    (name) => mix(from[name], to[name], share),
    (name) => lerp(from[name], to[name], share),
  );
}

/**
 * A weapon's y runs up the blade, and its z is the edge. It is held by three angles, which make a
 * cut a change in the last alone. The heading turns it left. The slant tilts the plane of the cut: 0
 * comes down from above, 90 across from the right, and −90 from the left. The sweep is how far the
 * blade has come in that plane: −90 is raised, 0 points ahead and 90 has followed through.
 */
export function weaponFrame(at: V3, angles: V3): Transform {
  const plane = turn(movedTo(ORIGIN, at), vector(angles[0], 0, angles[1]));
  return turn(plane, vector(0, angles[2] + 90, 0));
}
