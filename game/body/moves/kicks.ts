import { atan2, lerp, RADIANS_PER_DEGREE } from '../../core/maths';
import { createMove, type Move, type Timing } from '../move';
import type { Pose } from '../pose';
import { NAMES, SIGN, type Side } from '../skeleton';
import { type Stance, settled } from '../stance';
import { distance, mix, type V3 } from '../vector';
import { crouched, tucked } from './acrobatics';

export interface Kick extends Timing {
  readonly leg: 'lead' | 'rear';
  /** Where the foot ends up, and how far the hips travel, in metres. */
  readonly height: number;
  readonly step: number;
  /** From 0, square on, to 1, with the hips turned right over. */
  readonly turn?: number;
  /** It comes out of a full turn. */
  readonly spins?: boolean;
  /** The foot goes up first, and comes down on its mark. */
  readonly falls?: boolean;
  /** How far the hips are raised, in metres. Well above zero it is a leap, and below it a sweep. */
  readonly rise?: number;
}

/** From the hip to the ball of a pointed foot. */
const LEG_METRES = 1.03;
const HIP_HEIGHT = 0.92;
const LEAP_FROM_METRES = 0.2;

export function kickingSide({ ready }: Stance, leg: Kick['leg']): Side {
  return ready.footL[2] > ready.footR[2] === (leg === 'lead') ? 'L' : 'R';
}

/** The body leaning away from a leg, which is stretched by a share toward a height. */
function kicking(
  side: Side,
  { turn = 0, rise = 0 }: Kick,
  height: number,
  stretch: number,
): Partial<Pose> {
  const out = SIGN[side];
  const hip = HIP_HEIGHT + rise;
  const climb = Math.max(-0.8, Math.min(0.9, height - hip));
  const run = Math.sqrt(LEG_METRES * LEG_METRES - climb * climb);
  const lean = (rise < 0 ? -0.25 : 0.55 + climb * 0.6) * lerp(0.5, 1, stretch);
  const chambered: V3 = [
    out * 0.16,
    Math.max(0.1, hip - 0.45 + climb * 0.2),
    rise < -0.2 ? 0.62 : 0.36,
  ];
  const pitch = lerp(40, -atan2(climb, run) / RADIANS_PER_DEGREE - 16, stretch);
  const { foot, ankle, hand, blade } = NAMES[side];
  const other = NAMES[side === 'L' ? 'R' : 'L'];
  return {
    pelvis: [0, hip, 0],
    hips: [-out * lerp(14, 76, turn), -lean * 54 * (1 - turn), out * lean * 62 * turn],
    chest: [out * 18, 14 * (1 - turn), -out * 16 * turn * lean],
    head: [0, 6, 0],
    onHilt: 0,
    [foot]: mix(chambered, [0, hip + climb, run + 0.08], stretch),
    [ankle]: [0, pitch, out * turn * 30],
    [other.ankle]: [-out * lerp(20, 100, turn), 8, 0],
    [hand]: [out * 0.2, hip + 0.5 - lean * 0.1, 0.42 - lean * 0.3],
    [blade]: [0, -out * 24, -128],
    [other.hand]: [-out * 0.52, hip + 0.14, -0.2 - 0.6 * Math.max(0.3, lean)],
    [other.blade]: [0, out * 60, -150],
  };
}

export function kick(stance: Stance, recipe: Kick): Move {
  const { startUp, active, recovery, height, step, spins, falls, rise = 0 } = recipe;
  const side = kickingSide(stance, recipe.leg);
  const out = SIGN[side];
  const support = NAMES[side === 'L' ? 'R' : 'L'].foot;
  const home = stance.ready[support];
  const isLeap = rise > LEAP_FROM_METRES;
  const end = startUp + active;
  const spin = spins ? -out * 360 : 0;
  const carried = (share: number): V3 => [0, 0, step * share];
  const under: V3 = isLeap
    ? [-out * 0.1, rise + 0.42, -0.05]
    : [home[0] * 0.7, 0, rise < 0 ? -0.12 : 0];
  // A supporting foot that is nearly under the kick already stays where it is.
  const standing =
    isLeap || distance(home, [home[0], 0, step + under[2]]) > 0.16 ? { [support]: under } : {};
  const mark = (share: number) => (isLeap ? { travel: carried(share), ...standing } : {});
  const drop = { ...recipe, rise: Math.min(0, rise * 0.6) - 0.06 };
  return createMove(
    stance.ready,
    [
      [
        startUp * (isLeap ? 0.3 : 0.28),
        {
          ...crouched(stance, isLeap || rise < 0 ? 0.45 : 0.1),
          travel: carried(isLeap ? 0.04 : 0.16),
          spin: spin * 0.08,
        },
      ],
      [
        startUp - (falls ? 4 : 2),
        {
          ...kicking(side, recipe, falls ? 2.6 : height, falls ? 0.95 : 0.1),
          ...standing,
          travel: carried(isLeap ? 0.5 : 1),
          spin: spin * 0.9,
        },
      ],
      [startUp + (falls ? 4 : 3), { ...kicking(side, recipe, height, 1), spin, ...mark(0.72) }],
      [end + 2, { ...kicking(side, recipe, height - (falls ? 0.4 : 0.04), 0.96), ...mark(0.9) }],
      [
        end + recovery * 0.5,
        isLeap
          ? { ...settled(stance), ...crouched(stance, 0.5), travel: carried(1) }
          : { ...kicking(side, { ...drop, turn: (recipe.turn ?? 0) * 0.4 }, 0.4, 0) },
      ],
      [
        end + recovery,
        { ...settled(stance), travel: [0, 0, isLeap ? step : step - Math.max(0, home[2])] },
      ],
    ],
    recipe,
  );
}

/** A backward somersault, with one leg cutting up through the air in front. */
export function flipKick(stance: Stance, timing: Timing): Move {
  const { startUp, active, recovery } = timing;
  const end = startUp + active;
  const arched = (lift: number, degrees: number, metres: number): Partial<Pose> => ({
    ...tucked(lift),
    hips: [0, -6, 0],
    chest: [0, -8, 0],
    head: [0, -20, 0],
    handL: [0.5, lift + 0.7, -0.1],
    handR: [-0.5, lift + 0.7, -0.1],
    footR: [-0.08, lift - 0.22, 0.6],
    ankleR: [0, 30, 0],
    tumble: -degrees,
    travel: [0, 0, metres],
  });
  return createMove(
    stance.ready,
    [
      [startUp * 0.45, { ...crouched(stance, 0.4), travel: [0, 0, 0.2] }],
      [startUp, arched(0.55, 16, 0.62)],
      [end + 1, arched(0.95, 125, 0.66)],
      [end + recovery * 0.32, { ...tucked(0.85), tumble: -260, travel: [0, 0, 0.15] }],
      [
        end + recovery * 0.66,
        { ...settled(stance), ...crouched(stance, 0.5), tumble: -360, travel: [0, 0, -0.3] },
      ],
      [end + recovery, settled(stance)],
    ],
    timing,
  );
}
