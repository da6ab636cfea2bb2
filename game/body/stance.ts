import type { Pose } from './pose';
import { ZERO } from './vector';

/** The stretch of a weapon that hits, in metres along it from the hand. */
export interface Blade {
  readonly from: number;
  readonly to: number;
}

/** One way of standing with one weapon. Its moves start and end in `ready`. */
export interface Stance {
  readonly blade: Blade;
  readonly ready: Pose;
  readonly guard: Pose;
  /** The arms, at a run. */
  readonly running: Partial<Pose>;
}

/** Right foot forward, and both hands on a sword held before the centre. */
export const SQUARE_POSE: Pose = {
  pelvis: [0, 0.84, 0],
  hips: [22, 4, 0],
  chest: [-12, 4, 0],
  head: [0, 4, 0],
  handL: [0.16, 1.04, 0.3],
  handR: [-0.02, 1.12, 0.44],
  bladeL: [0, 0, -38],
  bladeR: [0, 0, -38],
  footL: [0.21, 0, -0.28],
  footR: [-0.15, 0, 0.48],
  ankleL: [40, 14, 0],
  ankleR: [-4, 0, 0],
  travel: ZERO,
  spin: 0,
  tumble: 0,
  elbowL: 35,
  elbowR: 35,
  onHilt: 1,
  spacing: 0.15,
  offHold: 0,
  draw: 0,
};

/** The blade across the face, with its edge to the foe. */
const BLADE_ACROSS: Partial<Pose> = { handR: [-0.16, 1.24, 0.4], bladeR: [0, -58, -84] };

/** The blade trails low behind, and the free arm swings. */
const BLADE_TRAILING: Partial<Pose> = {
  onHilt: 0,
  handL: [0.26, 1.06, 0.22],
  handR: [-0.38, 0.94, -0.02],
  bladeR: [0, 112, -150],
  elbowL: 15,
  elbowR: 20,
};

interface StanceRecipe {
  readonly blade: Blade;
  readonly ready?: Partial<Pose>;
  readonly guard?: Partial<Pose>;
  readonly running?: Partial<Pose>;
}

export function createStance({ blade, ...changes }: StanceRecipe): Stance {
  const ready = { ...SQUARE_POSE, ...changes.ready };
  const pelvis = [0, ready.pelvis[1] - 0.05, -0.05] as const;
  return {
    blade,
    ready,
    guard: { ...ready, pelvis, head: [0, 9, 0], ...BLADE_ACROSS, ...changes.guard },
    running: { ...BLADE_TRAILING, ...changes.running },
  };
}

/** The last key of a move: the ready pose, wherever the move has got to. */
export function settled({ ready }: Stance): Partial<Pose> {
  const { travel: _travel, spin: _spin, tumble: _tumble, ...body } = ready;
  return body;
}
