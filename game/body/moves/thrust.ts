import { createMove, type Move, type Timing } from '../move';
import type { Pose } from '../pose';
import { SIGN, type Side } from '../skeleton';
import { type Stance, settled } from '../stance';
import type { V3 } from '../vector';
import { flightTicks, lunge } from './lunge';

export interface Thrust extends Timing {
  /** In metres. */
  readonly step: number;
}

/** Draws back into `coiled`, and drives forward into `extended`. */
function drive(
  stance: Stance,
  recipe: Thrust,
  coiled: Partial<Pose>,
  extended: Partial<Pose>,
): Move {
  const { startUp, active, recovery } = recipe;
  const { flying, landed } = lunge(stance, recipe.step);
  const height = stance.ready.pelvis[1];
  const end = startUp + active;
  return createMove(
    stance.ready,
    [
      [
        startUp - flightTicks(startUp, recipe.step),
        { pelvis: [0, height - 0.06, -0.12], ...coiled },
      ],
      [startUp + 1, { pelvis: [0, height - 0.05, 0.04], ...extended, ...flying }],
      [end, { pelvis: [0, height - 0.15, 0.08], ...landed }],
      [end + recovery * 0.4, { pelvis: [0, height - 0.13, 0.04] }],
      [end + recovery, settled(stance)],
    ],
    recipe,
  );
}

export function thrust(stance: Stance, recipe: Thrust): Move {
  const { onHilt, spacing } = stance.ready;
  const isPole = spacing > 0.4;
  const coiled: Partial<Pose> = isPole
    ? { hips: [62, -2, 0], chest: [12, -2, 0], handR: [0.16, 1.12, 0.14], bladeR: [-10, 0, -8] }
    : {
        hips: [-18, 0, 0],
        chest: [-34, 0, 0],
        handR: [-0.34, 1.2, -0.02],
        bladeR: [8, 70, -6],
        handL: [0.14, 1.2, 0.46],
        elbowR: 55,
      };
  return drive(stance, recipe, coiled, {
    hips: [onHilt && !isPole ? 20 : 42, 16, 0],
    chest: [onHilt ? -8 : 18, 8, 0],
    handR: [-0.02, 1.14, 0.86],
    bladeR: [0, isPole ? 0 : 70, -3],
    handL: [0.42, 1.04, -0.3],
    elbowR: 30,
  });
}

export interface Punch extends Thrust {
  readonly hand: Side;
  /** Where the fist ends up, in metres. Above the head, it comes from below. */
  readonly height: number;
}

export function punch(stance: Stance, recipe: Punch): Move {
  const { hand, height } = recipe;
  const out = SIGN[hand];
  const rises = height > 1.6;
  const fists = (striking: V3, other: V3): Partial<Pose> =>
    hand === 'L' ? { handL: striking, handR: other } : { handR: striking, handL: other };
  return drive(
    stance,
    recipe,
    {
      hips: [out * 14 - 14, rises ? 20 : 4, 0],
      chest: [out * 16, 6, 0],
      ...fists([out * 0.24, rises ? 0.9 : 1.24, 0.14], [-out * 0.12, 1.3, 0.4]),
    },
    {
      hips: [-out * 36, rises ? 2 : 14, 0],
      chest: [-out * 26, rises ? -8 : 6, 0],
      ...fists([0, height, rises ? 0.62 : 0.95], [-out * 0.2, 1.24, 0.14]),
    },
  );
}

/** A shove with whatever the left hand holds, or with the shoulder. */
export function barge(stance: Stance, recipe: Thrust): Move {
  return drive(
    stance,
    recipe,
    {
      hips: [14, 0, 0],
      chest: [22, 0, 0],
      onHilt: 0,
      handL: [0.34, 1.14, 0.08],
      handR: [-0.34, 1.05, 0.24],
      bladeR: [0, 60, -70],
    },
    {
      hips: [-42, 18, 0],
      chest: [-18, 8, 0],
      handL: [0, 1.2, 0.74],
      bladeL: [0, 0, -86],
      handR: [-0.42, 1.02, -0.24],
      bladeR: [0, 80, -110],
    },
  );
}
