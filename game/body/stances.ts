import type { Pose } from './pose';
import { type Blade, createStance } from './stance';

/** Figures draw their weapons to these same lengths. */
export const BLADES = {
  katana: { from: 0.06, to: 0.95 },
  greatsword: { from: 0.06, to: 1.3 },
  sabre: { from: 0.06, to: 0.84 },
  dagger: { from: 0, to: 0.46 },
  axe: { from: 0.25, to: 0.82 },
  spear: { from: 0.3, to: 1.4 },
  arrow: { from: 0, to: 0.78 },
  needle: { from: 0.06, to: 1.05 },
} as const satisfies Record<string, Blade>;

const LEFT_FOOT_FORWARD: Partial<Pose> = {
  hips: [-26, 4, 0],
  chest: [8, 4, 0],
  footL: [0.15, 0, 0.46],
  footR: [-0.23, 0, -0.26],
  ankleL: [4, 0, 0],
  ankleR: [-42, 14, 0],
};

export const CENTRE_GUARD = createStance({ blade: BLADES.katana });

/** The sword stands beside the head. */
export const HIGH_GUARD = createStance({
  blade: BLADES.katana,
  ready: {
    ...LEFT_FOOT_FORWARD,
    pelvis: [0, 0.86, 0],
    chest: [-10, 0, 0],
    handR: [-0.26, 1.46, 0.16],
    handL: [-0.05, 1.25, 0.28],
    bladeR: [0, 12, -104],
    elbowL: 45,
    elbowR: 50,
  },
});

/** Wide and low, with a great sword trailing at the hip. */
export const TAIL_GUARD = createStance({
  blade: BLADES.greatsword,
  ready: {
    ...LEFT_FOOT_FORWARD,
    pelvis: [0, 0.82, 0],
    chest: [-14, 5, 0],
    footL: [0.24, 0, 0.46],
    footR: [-0.3, 0, -0.26],
    handR: [-0.32, 0.98, 0.1],
    handL: [0, 1, 0.25],
    bladeR: [0, 106, -122],
    spacing: 0.2,
  },
  running: { handR: [-0.28, 1.28, 0.24], bladeR: [0, 22, -152] },
});

/** The great sword lies back over the shoulder, where all of it shows from the side. */
export const SHOULDER_GUARD = createStance({
  blade: BLADES.greatsword,
  ready: { ...TAIL_GUARD.ready, handR: [-0.26, 1.24, 0.3], bladeR: [0, 28, -140] },
});

/** Leaning in, with the sword loose and low in one hand. */
export const LOOSE_GUARD = createStance({
  blade: BLADES.katana,
  ready: {
    pelvis: [0, 0.8, 0.04],
    hips: [14, 16, 0],
    chest: [-18, 8, 0],
    head: [0, 2, 0],
    onHilt: 0,
    handL: [0.3, 1.02, 0.32],
    handR: [-0.42, 0.9, 0.26],
    bladeR: [0, 122, -42],
  },
});

export const SABRE_GUARD = createStance({
  blade: BLADES.sabre,
  ready: { onHilt: 0, handL: [0.32, 1.02, 0.06], handR: [-0.22, 1.1, 0.42], bladeR: [0, 18, -52] },
});

export const TWIN_GUARD = createStance({
  blade: BLADES.dagger,
  ready: {
    ...LEFT_FOOT_FORWARD,
    pelvis: [0, 0.76, 0],
    hips: [-24, 16, 0],
    chest: [10, 6, 0],
    head: [0, 0, 0],
    onHilt: 0,
    offHold: 1,
    handL: [0.16, 1.06, 0.52],
    handR: [-0.34, 1.14, 0.16],
    bladeL: [0, -30, -28],
    bladeR: [0, 50, -40],
  },
  guard: {
    handL: [0.1, 1.16, 0.44],
    handR: [-0.12, 1.16, 0.42],
    bladeL: [0, 42, -80],
    bladeR: [0, -42, -80],
  },
  running: { handL: [0.38, 0.94, -0.02], bladeL: [0, -112, -150] },
});

export const AXE_GUARD = createStance({
  blade: BLADES.axe,
  ready: {
    ...LEFT_FOOT_FORWARD,
    footL: [0.24, 0, 0.42],
    footR: [-0.3, 0, -0.22],
    chest: [10, 10, 0],
    handR: [-0.24, 1.14, 0.28],
    bladeR: [0, 52, -82],
    spacing: 0.3,
  },
  running: { handR: [-0.3, 1.24, 0.26], bladeR: [0, 22, -142] },
});

export const POLE_GUARD = createStance({
  blade: BLADES.spear,
  ready: {
    hips: [46, 4, 0],
    chest: [0, 4, 0],
    ankleL: [70, 4, 0],
    handR: [0.04, 1.1, 0.46],
    handL: [0.24, 0.98, 0.02],
    bladeR: [-14, 0, -17],
    spacing: 0.46,
  },
  guard: { hips: [14, 4, 0], handR: [-0.2, 1.36, 0.4], bladeR: [0, 56, -88] },
  running: { handR: [-0.34, 1, 0.12], bladeR: [0, 6, -26] },
});

export const SHIELD_GUARD = createStance({
  blade: BLADES.sabre,
  ready: {
    ...LEFT_FOOT_FORWARD,
    onHilt: 0,
    offHold: 1,
    handL: [0.18, 1.08, 0.4],
    bladeL: [16, 0, -88],
    handR: [-0.38, 1.16, 0.06],
    bladeR: [0, 24, -62],
  },
  guard: {
    handL: [0.02, 1.22, 0.42],
    bladeL: [0, 0, -96],
    handR: [-0.36, 1.1, 0],
    bladeR: [0, 24, -40],
  },
  running: { handL: [0.3, 1.08, 0.24], bladeL: [50, 0, -88] },
});

/** The bow is in the left hand, and an arrow in the right. */
export const BOW_GUARD = createStance({
  blade: BLADES.arrow,
  ready: {
    ...LEFT_FOOT_FORWARD,
    pelvis: [0, 0.88, 0],
    hips: [-36, 2, 0],
    onHilt: 0,
    offHold: 1,
    handL: [0.16, 1.02, 0.42],
    bladeL: [0, 34, -62],
    handR: [-0.24, 1.02, 0.02],
    bladeR: [22, 0, 10],
  },
  guard: {
    handL: [0.04, 1.28, 0.44],
    bladeL: [0, 55, -90],
    handR: [-0.3, 1.1, 0.1],
    bladeR: [0, 0, 10],
  },
  running: { handL: [0.34, 1, 0.14], bladeL: [0, -10, -40] },
});

export const FIST_GUARD = createStance({
  blade: { from: 0, to: 0 },
  ready: {
    ...LEFT_FOOT_FORWARD,
    hips: [-30, 6, 0],
    onHilt: 0,
    handL: [0.1, 1.3, 0.52],
    handR: [-0.16, 1.24, 0.24],
    bladeL: [0, -20, -110],
    bladeR: [0, 20, -120],
    elbowL: 14,
    elbowR: 14,
  },
  guard: { handL: [0.08, 1.44, 0.36], handR: [-0.1, 1.4, 0.32], bladeR: [0, 20, -130] },
});

/** Upright and side-on, like a wading bird. */
export const WADING_GUARD = createStance({
  blade: BLADES.needle,
  ready: {
    pelvis: [0, 0.91, -0.02],
    hips: [48, 0, 0],
    chest: [6, -2, 0],
    head: [0, 10, 0],
    footL: [0.1, 0, -0.18],
    footR: [-0.06, 0, 0.42],
    ankleL: [70, 0, 0],
    ankleR: [0, 24, 0],
    onHilt: 0,
    handL: [0.44, 1.4, -0.36],
    handR: [-0.1, 1.26, 0.5],
    bladeR: [0, 60, 8],
  },
});
