import type { Expression } from '../art/faces';

/** Distances are in sheet units, with y down. Angles are in degrees; positive tips forward. */
export const REST = {
  x: 0,
  y: 0,
  lean: 0,
  head: 0,
  /** The lead arm: −1 is wound up and 1 is at full strike. */
  swing: 0,
  leadArm: 0,
  rearArm: 0,
  /** How far the legs splay. */
  legs: 0,
  /** How far capes, scarves and hair lift. */
  trail: 0,
  /** Positive is shorter and wider. */
  squash: 0,
  auraSize: 1,
  /** How much it bobs and breathes, and how bright its aura is. */
  life: 1,
};

export type Pose = typeof REST;

/** The pose reached `at` seconds in, and the face worn on the way to it. */
export interface Key {
  readonly at: number;
  readonly pose: Partial<Pose>;
  readonly face?: Expression;
}

const WOUND_UP = {
  x: -12,
  y: 3,
  lean: -11,
  head: 7,
  swing: -1,
  rearArm: -24,
  legs: 9,
  squash: 0.04,
};
const LUNGE = { x: 34, lean: 17, head: -9, swing: 1, rearArm: 52, legs: 22, trail: 16 };
const REELING = {
  x: -24,
  y: -4,
  lean: -21,
  head: -13,
  leadArm: -26,
  rearArm: 46,
  legs: 16,
  trail: -14,
};
const LYING = {
  x: 22,
  y: 46,
  lean: -80,
  head: 18,
  leadArm: 64,
  rearArm: -20,
  legs: -6,
  trail: -52,
};
const ARMS_UP = { leadArm: -16, rearArm: 78, head: -7 };

/** A clip starts from wherever the figure is, and holds its last key. */
export const CLIPS = {
  idle: [{ at: 0.3, pose: {} }],
  windUp: [
    { at: 0.16, pose: { ...WOUND_UP, swing: -1.2, lean: -14 }, face: 'fierce' },
    { at: 0.34, pose: WOUND_UP, face: 'fierce' },
  ],
  strike: [
    { at: 0.07, pose: { ...LUNGE, squash: -0.05, auraSize: 1.14 }, face: 'fierce' },
    { at: 0.34, pose: { ...LUNGE, x: 38, swing: 1.12, trail: 4 }, face: 'fierce' },
    { at: 0.62, pose: { x: -3, lean: -2, trail: -6 } },
    { at: 0.8, pose: {} },
  ],
  cast: [
    { at: 0.22, pose: { ...WOUND_UP, x: -7 }, face: 'fierce' },
    { at: 0.31, pose: { ...LUNGE, x: 14, lean: 11, auraSize: 1.08 }, face: 'fierce' },
    { at: 0.5, pose: { ...LUNGE, x: 15, lean: 10, trail: 2 }, face: 'fierce' },
    { at: 0.85, pose: {} },
  ],
  flinch: [
    { at: 0.05, pose: { ...REELING, squash: -0.06, auraSize: 0.9 }, face: 'hurt' },
    { at: 0.3, pose: { ...REELING, x: -28, lean: -15, head: -5, trail: 6 }, face: 'hurt' },
    { at: 0.52, pose: { x: 2, lean: 3, head: 3 }, face: 'hurt' },
    { at: 0.7, pose: {} },
  ],
  shift: [
    {
      at: 0.35,
      pose: { y: 12, lean: 9, head: 14, rearArm: -30, squash: 0.1, auraSize: 0.7 },
      face: 'blink',
    },
    {
      at: 0.47,
      pose: { ...ARMS_UP, y: -8, lean: -8, legs: 18, trail: 22, auraSize: 1.25 },
      face: 'fierce',
    },
    {
      at: 1.2,
      pose: { ...ARMS_UP, y: -5, lean: -5, legs: 12, trail: 10, auraSize: 1.08 },
      face: 'fierce',
    },
    { at: 1.55, pose: {} },
  ],
  fall: [
    { at: 0.06, pose: REELING, face: 'hurt' },
    { at: 0.42, pose: { ...REELING, y: -14, lean: -36 }, face: 'hurt' },
    { at: 0.68, pose: { ...LYING, y: 50, head: -6, auraSize: 1.2, life: 0 }, face: 'hurt' },
    { at: 0.8, pose: { ...LYING, y: 39, lean: -74, auraSize: 1.2, life: 0 }, face: 'hurt' },
    { at: 0.96, pose: { ...LYING, auraSize: 1.2, life: 0 }, face: 'blink' },
  ],
  cheer: [
    { at: 0.14, pose: { y: 8, squash: 0.09, legs: 10 }, face: 'glad' },
    { at: 0.36, pose: { ...ARMS_UP, y: -14, legs: 18, trail: -12, squash: -0.04 }, face: 'glad' },
    { at: 0.58, pose: { ...ARMS_UP, y: 4, trail: 12, squash: 0.05 }, face: 'glad' },
    { at: 0.8, pose: { ...ARMS_UP, auraSize: 1.05 }, face: 'glad' },
    { at: 1.7, pose: ARMS_UP, face: 'glad' },
    { at: 2.1, pose: {} },
  ],
  greet: [
    { at: 0.1, pose: { y: 5, squash: 0.06, swing: -0.5, auraSize: 0.85 } },
    { at: 0.26, pose: { y: -7, swing: 0.4, rearArm: 20, legs: 8, trail: -8, auraSize: 1.05 } },
    { at: 0.6, pose: {} },
  ],
  talk: [
    { at: 0.12, pose: { y: -4, lean: 6, head: -7, rearArm: 34, squash: -0.03 } },
    { at: 0.26, pose: { y: 1, lean: 7, head: 5, rearArm: 22, squash: 0.02 } },
    { at: 0.42, pose: { y: -3, lean: 5, head: -5, rearArm: 44, leadArm: -10 } },
    { at: 0.58, pose: { lean: 6, head: 4, rearArm: 28, squash: 0.02 } },
    { at: 1, pose: {} },
  ],
  bow: [
    { at: 0.3, pose: { y: -5, lean: -5, head: -6, rearArm: 40 }, face: 'glad' },
    { at: 0.8, pose: { y: 8, lean: 26, head: 16, leadArm: 40, rearArm: 60 }, face: 'blink' },
    { at: 1.5, pose: { y: 8, lean: 28, head: 18, leadArm: 40, rearArm: 64 }, face: 'blink' },
    { at: 2.1, pose: { lean: 3, head: 5, leadArm: 30, auraSize: 1.1 }, face: 'glad' },
  ],
} satisfies Record<string, readonly Key[]>;

export type ClipName = keyof typeof CLIPS;
