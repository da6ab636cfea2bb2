// Bare-handed moves that gather ki and throw it, and the stances that go with them.

import { createMove, type Move } from '../move';
import type { Pose } from '../pose';
import { NAMES, SIGN, type Side } from '../skeleton';
import { createStance, type Stance, settled } from '../stance';
import { FIST_GUARD } from '../stances';
import type { V3 } from '../vector';

const NO_BLADE = { from: 0, to: 0 };

/** The mirror of `FIST_GUARD`, so that two who face each other both show the camera their front. */
export const SOUTHPAW_GUARD = createStance({
  blade: NO_BLADE,
  ready: {
    hips: [30, 6, 0],
    chest: [-8, 4, 0],
    footL: [0.23, 0, -0.26],
    footR: [-0.15, 0, 0.46],
    ankleL: [42, 14, 0],
    onHilt: 0,
    handL: [0.16, 1.24, 0.24],
    handR: [-0.1, 1.3, 0.52],
    bladeL: [0, -20, -120],
    bladeR: [0, 20, -110],
    elbowL: 14,
    elbowR: 14,
  },
  guard: { handL: [0.1, 1.4, 0.32], handR: [-0.08, 1.44, 0.36], bladeR: [0, 20, -110] },
});

const UPRIGHT: Partial<Pose> = {
  pelvis: [0, 0.955, 0],
  hips: [0, 0, 0],
  chest: [0, -3, 0],
  head: [0, 2, 0],
  footL: [0.17, 0, 0.1],
  footR: [-0.17, 0, 0.16],
  ankleL: [16, 0, 0],
  ankleR: [-12, 0, 0],
  onHilt: 0,
  handL: [0.3, 0.93, 0.05],
  handR: [-0.3, 0.93, 0.08],
  bladeL: [0, 0, -10],
  bladeR: [0, 0, -10],
  elbowL: 12,
  elbowR: 12,
};

export const AT_EASE = createStance({ blade: NO_BLADE, ready: UPRIGHT });

const ARMS_ALOFT: Partial<Pose> = {
  hips: [0, -4, 0],
  chest: [0, -12, 0],
  head: [0, -26, 0],
  handL: [0.34, 1.88, 0.02],
  handR: [-0.34, 1.88, 0.02],
  bladeL: [0, 0, -170],
  bladeR: [0, 0, -170],
  elbowL: 60,
  elbowR: 60,
};

/** Holding something up with both hands. */
export const UPHOLDING = createStance({
  blade: NO_BLADE,
  ready: { ...FIST_GUARD.ready, ...ARMS_ALOFT, pelvis: [0, 0.87, 0] },
});

/** The side that is further from the foe. */
export function rearSide({ ready }: Stance): Side {
  return ready.footL[2] > ready.footR[2] ? 'R' : 'L';
}

/** Hands, with x measured towards the rear side. */
function hands(stance: Stance, rear: V3, lead: V3, sweep: number): Partial<Pose> {
  const side = rearSide(stance);
  const place = ([x, y, z]: V3): V3 => [x * SIGN[side], y, z];
  return {
    [NAMES[side].hand]: place(rear),
    [NAMES[side === 'L' ? 'R' : 'L'].hand]: place(lead),
    bladeL: [0, 0, sweep],
    bladeR: [0, 0, sweep],
  };
}

export const BEAM_TIMING = { startUp: 58, active: 52, recovery: 24 };

/** Draws the ki down from overhead like a net, then drives one arm out with the other behind it. */
export function beam(stance: Stance): Move {
  const { startUp, active, recovery } = BEAM_TIMING;
  const out = SIGN[rearSide(stance)];
  return createMove(
    stance.ready,
    [
      [
        20,
        {
          ...ARMS_ALOFT,
          pelvis: [0, 0.87, -0.02],
          ...hands(stance, [0.16, 1.84, 0.12], [-0.16, 1.84, 0.16], -160),
        },
      ],
      [
        startUp - 10,
        {
          pelvis: [0, 0.72, -0.14],
          hips: [out * 58, 8, 0],
          chest: [out * 22, 4, 0],
          head: [0, 6, 0],
          elbowL: 50,
          elbowR: 50,
          ...hands(stance, [0.42, 1.3, -0.4], [-0.02, 1.2, 0.5], -100),
        },
      ],
      [
        startUp,
        {
          pelvis: [0, 0.74, 0.1],
          hips: [-out * 6, 14, 0],
          chest: [-out * 16, 4, 0],
          elbowL: 20,
          elbowR: 20,
          ...hands(stance, [0.02, 1.18, 0.92], [-0.04, 1.14, 0.66], -90),
        },
        'in',
      ],
      [
        startUp + active,
        {
          pelvis: [0, 0.7, -0.02],
          hips: [-out * 6, 18, 0],
          ...hands(stance, [0.02, 1.14, 0.82], [-0.04, 1.1, 0.58], -90),
        },
      ],
      [startUp + active + recovery, settled(stance)],
    ],
    BEAM_TIMING,
  );
}

/** Sinks, with the fists at the hips, and strains until the head goes back. */
export function powerUp(stance: Stance): Move {
  const fists = (out: number, height: number) =>
    hands(stance, [out, height, 0.12], [-out, height, 0.14], -60);
  return createMove(
    stance.ready,
    [
      [
        14,
        {
          pelvis: [0, 0.7, 0],
          hips: [0, 20, 0],
          chest: [0, 14, 0],
          head: [0, 26, 0],
          ...fists(0.2, 0.92),
        },
      ],
      [34, { pelvis: [0, 0.66, 0], chest: [0, 20, 0], head: [0, 32, 0] }],
      [
        43,
        {
          pelvis: [0, 0.8, 0.04],
          hips: [0, -4, 0],
          chest: [0, -16, 0],
          head: [0, -22, 0],
          elbowL: 45,
          elbowR: 45,
          ...fists(0.46, 1.02),
        },
        'in',
      ],
      [66, { chest: [0, -19, 0], head: [0, -26, 0] }],
      [84, settled(stance)],
    ],
    { startUp: 40, active: 1, recovery: 43 },
  );
}

/** From `UPHOLDING`: leans far back, and brings it all down. */
export function hurl(stance: Stance): Move {
  const arms = (height: number, ahead: number, sweep: number) =>
    hands(stance, [0.24, height, ahead], [-0.24, height, ahead], sweep);
  return createMove(
    UPHOLDING.ready,
    [
      [
        26,
        {
          pelvis: [0, 0.8, -0.1],
          hips: [0, -12, 0],
          chest: [0, -20, 0],
          ...arms(1.7, -0.42, -190),
        },
      ],
      [
        38,
        {
          pelvis: [0, 0.76, 0.12],
          hips: [0, 26, 0],
          chest: [0, 14, 0],
          head: [0, 0, 0],
          ...arms(1.16, 0.9, -80),
        },
        'in',
      ],
      [78, { pelvis: [0, 0.72, 0.1], ...arms(0.92, 0.8, -60) }],
      [100, settled(stance)],
    ],
    { startUp: 34, active: 1, recovery: 65 },
  );
}

/** One hand to the heart, and then up and out: for healing, hexing and handing things over. */
export function bestow(stance: Stance): Move {
  const out = SIGN[rearSide(stance)];
  const [, height] = stance.ready.pelvis;
  return createMove(
    stance.ready,
    [
      [
        12,
        {
          pelvis: [0, height - 0.06, -0.04],
          head: [0, 18, 0],
          ...hands(stance, [0.1, 1.16, 0.24], [-0.04, 1.24, 0.28], -110),
        },
      ],
      [
        24,
        {
          pelvis: [0, height + 0.02, 0.02],
          chest: [out * 12, -10, 0],
          head: [0, -12, 0],
          ...hands(stance, [0.34, 1, 0], [-0.22, 1.76, 0.42], -130),
        },
      ],
      [42, { chest: [out * 14, -12, 0] }],
      [58, settled(stance)],
    ],
    { startUp: 22, active: 1, recovery: 35 },
  );
}

/** What a hand does while its owner talks. */
export function remark(stance: Stance, side: Side): Move {
  const out = SIGN[side];
  const { hand, blade } = NAMES[side];
  return createMove(stance.ready, [
    [
      18,
      {
        chest: [-out * 8, 2, 0],
        head: [0, 6, out * 4],
        [hand]: [out * 0.2, 1.2, 0.34],
        [blade]: [0, -out * 50, -90],
      },
    ],
    [44, { chest: [out * 4, -3, 0], head: [0, -3, -out * 3], [hand]: [out * 0.4, 1.16, 0.36] }],
    [96, { head: [0, 3, 0], [hand]: [out * 0.38, 1.12, 0.33] }],
    [130, settled(stance)],
  ]);
}
