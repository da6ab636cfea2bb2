import { cos, lerp, RADIANS_PER_DEGREE, sin } from '../../core/maths';
import { createMove, type Move, type Step, type Timing } from '../move';
import { type Pose, weaponFrame } from '../pose';
import { type Stance, settled } from '../stance';
import { point } from '../transform';
import { add, type V3 } from '../vector';
import { flightTicks, lunge } from './lunge';

export interface Cut extends Timing {
  /** Where it comes from, in degrees: 0 is above, 90 the right, −90 the left, and more is below. */
  readonly slant: number;
  /** In metres. */
  readonly step: number;
  /** From 0 to 1: how much of the body goes into it. */
  readonly weight?: number;
  /** With "both", the left hand mirrors the right. */
  readonly hand?: 'L' | 'R' | 'both';
  /** How high it leaps, in metres. */
  readonly leap?: number;
}

/** One moment of a cut. `turn` runs from −1, wound up, to 1, followed through. */
interface Moment {
  readonly turn: number;
  /** The angles of the blade and of the arm, which lags behind it, in the plane of the cut. */
  readonly sweep: number;
  readonly arm: number;
  readonly reach: number;
}

const GATHERED: Moment = { turn: -0.4, sweep: -110, arm: -50, reach: 0.45 };
const WOUND: Moment = { turn: -1, sweep: -142, arm: -84, reach: 0.5 };
const FALLING: Moment = { turn: -0.5, sweep: -66, arm: -42, reach: 0.62 };
const STRIKING: Moment = { turn: 0.1, sweep: 2, arm: 4, reach: 0.72 };
const THROUGH: Moment = { turn: 1, sweep: 104, arm: 56, reach: 0.62 };
const HELD: Moment = { turn: 0.9, sweep: 96, arm: 54, reach: 0.56 };
const TIP_CLEARANCE = 0.16;

function mirrored([x, y, z]: V3): V3 {
  return [-x, y, z];
}

/** A slanted cut flattens out before its tip would reach the floor, and an upright one stops. */
function clearOfFloor(stance: Stance, hand: V3, slant: number, sweep: number): V3 {
  let angles: V3 = [0, slant, sweep];
  const tipHeight = () => point(weaponFrame(hand, angles), [0, stance.blade.to, 0])[1];
  const isUpright = Math.abs(slant) < 20;
  if (isUpright) angles = [0, slant, Math.min(sweep, 60)];
  while (tipHeight() < TIP_CLEARANCE) {
    angles = isUpright
      ? [0, slant, angles[2] - 2]
      : [0, lerp(angles[1], Math.sign(slant) * 90, 0.1), sweep];
  }
  return angles;
}

function armsAt(stance: Stance, cut: Cut, moment: Moment, height: number): Partial<Pose> {
  const { ready } = stance;
  const { slant, hand = 'R' } = cut;
  const offset = { L: 0.1, R: -0.1, both: -0.14 }[hand] * (1 - ready.onHilt);
  const pivot: V3 = [offset, height + 0.44, 0.12];
  const reach = weaponFrame(pivot, [0, slant, moment.arm]);
  const at = point(reach, [0, moment.reach, 0]);
  const blade = clearOfFloor(stance, at, slant, moment.sweep);
  const elbow = 40 - moment.turn * 12;
  const right = { handR: at, bladeR: blade, elbowR: elbow };
  if (hand === 'L')
    return {
      handL: at,
      bladeL: blade,
      elbowL: elbow,
      handR: [-0.38, height + 0.3, 0.1 - moment.turn * 0.2],
    };
  if (hand === 'both')
    return { ...right, handL: mirrored(at), bladeL: [0, -blade[1], blade[2]], elbowL: elbow };
  // A free arm swings the other way, for balance.
  const swing = moment.turn * (slant < 0 ? -0.6 : 1);
  return {
    ...right,
    handL: [0.36 + 0.08 * swing, height + 0.28, 0.16 - swing * 0.3],
    elbowL: elbow,
  };
}

/** The whole body above the legs, at one moment of a cut. */
function bodyAt(stance: Stance, cut: Cut, moment: Moment, lift = 0): Partial<Pose> {
  const { slant, weight = 0.5, hand } = cut;
  const { turn } = moment;
  const sideways = hand === 'both' ? 0 : sin(slant * RADIANS_PER_DEGREE);
  const downward = cos(slant * RADIANS_PER_DEGREE);
  const twist = sideways * turn * lerp(0.85, 1.15, weight);
  // A falling cut rises and then sinks, and a rising one does the opposite.
  const sunk = 0.45 + 0.55 * turn * Math.max(downward, -0.35) + (1 - Math.abs(downward)) * 0.2;
  const height = stance.ready.pelvis[1] - sunk * lerp(0.1, 0.22, weight) + lift;
  const lean = lerp(-4, lerp(18, 30, weight), sunk) + Math.min(0, turn) * 5;
  return {
    pelvis: [0, height, turn < -0.9 ? -0.08 : 0.03],
    hips: [stance.ready.hips[0] * 0.4 + twist * 30, lean * 0.65, 0],
    chest: [twist * 38, lean * 0.5, -twist * 5],
    head: [twist * 10, 4 + sunk * 6, 0],
    ...armsAt(stance, cut, moment, height),
  };
}

/** A wind-up, a step, the blade through its arc, a held finish and the way back. */
export function cut(stance: Stance, recipe: Cut): Move {
  const { startUp, active, recovery, leap = 0 } = recipe;
  const { flying, landed } = lunge(stance, recipe.step);
  const end = startUp + active;
  const tucked: Partial<Pose> = leap
    ? { footL: [0.16, leap + 0.2, -0.2], footR: [-0.16, leap + 0.25, 0.25] }
    : {};
  const drop = leap ? 10 : flightTicks(startUp, recipe.step);
  // A leap gathers itself first, and pays for that key by not holding its finish.
  const crouch: Step[] = leap
    ? [[Math.max(5, startUp - drop - 12), bodyAt(stance, recipe, GATHERED, -0.2), 'out']]
    : [];
  const hold: Step[] = leap ? [] : [[end + recovery * 0.42, bodyAt(stance, recipe, HELD)]];
  return createMove(
    stance.ready,
    [
      ...crouch,
      [
        startUp - drop,
        {
          ...bodyAt(stance, recipe, WOUND, leap),
          ...tucked,
          travel: [0, 0, leap ? recipe.step * 0.35 : 0],
        },
        // A slow blow is raised early and held, so that it can be read.
        startUp - drop > 14 && !leap ? 'out' : 'through',
      ],
      [startUp, { ...bodyAt(stance, recipe, FALLING, leap * 0.3), ...flying }],
      [startUp + active * 0.45, { ...bodyAt(stance, recipe, STRIKING), ...landed }],
      [end + 2, bodyAt(stance, recipe, THROUGH)],
      ...hold,
      [end + recovery, settled(stance)],
    ],
    recipe,
  );
}

/** A level cut that goes all the way round. */
export function whirl(stance: Stance, recipe: Omit<Cut, 'slant'>): Move {
  const { startUp, active, recovery, step } = recipe;
  const level = { ...recipe, slant: 92, hand: 'R' } as const;
  const { footL, footR } = stance.ready;
  const turning = (share: number, spin: number, height: number): Partial<Pose> => ({
    ...bodyAt(stance, level, { ...STRIKING, turn: -0.1, sweep: -12 }, height * 0.8),
    spin,
    travel: [0, 0, step * share],
    footL: add(footL, [0, height, -footL[2] * height * 3]),
    footR: add(footR, [0, height, -footR[2] * height * 3]),
  });
  return createMove(
    stance.ready,
    [
      [startUp - 6, { ...bodyAt(stance, level, WOUND), spin: -20 }],
      [startUp + active * 0.25, turning(0.45, 80, 0.14)],
      [startUp + active * 0.6, turning(0.75, 210, 0.16)],
      [startUp + active, turning(1, 360, 0)],
      [startUp + active + recovery * 0.35, bodyAt(stance, level, THROUGH), 'out'],
      [startUp + active + recovery, settled(stance)],
    ],
    recipe,
  );
}
