// Shorthand for writing techniques.

import type { Move, Timing } from '../../../body/move';
import { type Cut, cut, whirl } from '../../../body/moves/cut';
import { flipKick, type Kick, kick, kickingSide } from '../../../body/moves/kicks';
import { barge, punch, thrust } from '../../../body/moves/thrust';
import type { Side } from '../../../body/skeleton';
import type { Stance } from '../../../body/stance';
import { type Aim, aimed, somersaulting } from '../../../body/variations';
import type { Blow, Force, Limb, Technique } from '../../technique';

/** Start-up, active and recovery. */
export type Ticks = readonly [number, number, number];

interface Strike extends Pick<Blow, 'damage' | 'beats'> {
  readonly force?: Force;
  /** In metres. */
  readonly step: number;
  /** A low blow is a sweep. */
  readonly aim?: keyof typeof AIMS;
}

const AIMS = {
  low: { hips: -0.24, hands: -0.58, lean: 16, dip: 8 },
  head: { hips: 0.04, hands: 0.26, lean: -6, dip: -8 },
  high: { hips: 0.08, hands: 0.46, lean: -14, dip: -34 },
} satisfies Record<string, Aim>;

const WEIGHTS: Record<Force, number> = { light: 0.4, heavy: 0.8, crushing: 1 };
const WEAPONS = { L: ['weaponL'], R: ['weaponR'], both: ['weaponL', 'weaponR'] } as const;

function timed([startUp, active, recovery]: Ticks): Timing {
  return { startUp, active, recovery };
}

/** The techniques that can be made from one stance. */
export function formsOf(stance: Stance) {
  function make(
    name: string,
    move: Move,
    limbs: readonly Limb[],
    strike: Omit<Strike, 'step'>,
    isAirborne = false,
  ): Technique {
    const { damage, force = 'light', aim, beats = aim === 'low' ? 'standing' : undefined } = strike;
    return {
      name,
      limbs,
      isAirborne,
      move: aim ? aimed(move, AIMS[aim]) : move,
      source: limbs[0].startsWith('weapon') ? 'weapon' : 'body',
      blade: stance.blade,
      blow: { damage, force, beats },
    };
  }
  const recipe = (ticks: Ticks, { step, force = 'light' }: Strike) => ({
    ...timed(ticks),
    step,
    weight: WEIGHTS[force],
  });

  return {
    cut(
      name: string,
      ticks: Ticks,
      strike: Strike & Pick<Cut, 'slant' | 'hand' | 'leap'> & { flips?: boolean },
    ) {
      const { slant, hand = 'R', leap, flips } = strike;
      const move = cut(stance, { ...recipe(ticks, strike), slant, hand, leap });
      return make(name, flips ? somersaulting(move) : move, WEAPONS[hand], strike, Boolean(leap));
    },
    whirl: (name: string, ticks: Ticks, strike: Strike) =>
      make(name, whirl(stance, recipe(ticks, strike)), WEAPONS.R, strike),
    thrust: (name: string, ticks: Ticks, strike: Strike) =>
      make(name, thrust(stance, recipe(ticks, strike)), WEAPONS.R, strike),
    barge: (name: string, ticks: Ticks, strike: Strike) =>
      make(name, barge(stance, recipe(ticks, strike)), ['fistL'], strike),
    punch(name: string, ticks: Ticks, strike: Strike & { hand: Side; height: number }) {
      return make(
        name,
        punch(stance, { ...strike, ...timed(ticks) }),
        [`fist${strike.hand}`],
        strike,
      );
    },
    kick(name: string, ticks: Ticks, strike: Strike & Omit<Kick, keyof Timing>) {
      const move = kick(stance, { ...strike, ...timed(ticks) });
      return make(
        name,
        move,
        [`leg${kickingSide(stance, strike.leg)}`],
        strike,
        (strike.rise ?? 0) > 0.2,
      );
    },
    flipKick: (name: string, ticks: Ticks, strike: Omit<Strike, 'step'>) =>
      make(name, flipKick(stance, timed(ticks)), ['legR'], strike, true),
  };
}
