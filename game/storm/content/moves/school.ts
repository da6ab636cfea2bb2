// Shorthand for writing techniques.

import type { Timing } from '../../../body/move';
import { drawBow, leapingShot, looseArrow } from '../../../body/moves/archery';
import { type Cut, cut, whirl } from '../../../body/moves/cut';
import { barge, thrust } from '../../../body/moves/thrust';
import type { Stance } from '../../../body/stance';
import type { Ability, Bow } from '../../kit';
import { loose, shoot } from '../../rules/arrows';
import { type Blow, type Force, type TechniqueTraits, technique } from '../../technique';

/** Start-up, active and recovery. */
type Ticks = readonly [number, number, number];

interface Strike extends Partial<Omit<Blow, 'damage'>>, Omit<TechniqueTraits, 'blow'> {
  readonly ticks: Ticks;
  /** In metres. */
  readonly step: number;
  readonly damage: number;
}

const WEIGHTS: Record<Force, number> = { light: 0.35, heavy: 0.8, crushing: 1 };
const FIST = { from: -0.15, to: 0.15 };
const HANDS = { L: ['L'], R: ['R'], both: ['L', 'R'] } as const;

function split({
  ticks,
  step,
  damage,
  force = 'light',
  isUnblockable,
  breaksGuard,
  poisons,
  ...rest
}: Strike) {
  const [startUp, active, recovery] = ticks;
  const timing: Timing = { startUp, active, recovery };
  return {
    recipe: { ...timing, step, weight: WEIGHTS[force] },
    traits: { ...rest, blow: { damage, force, isUnblockable, breaksGuard, poisons } },
  };
}

/** The techniques that can be made from one stance. */
export function school(stance: Stance) {
  return {
    cut(
      name: string,
      { slant, hand = 'R', leap, ...strike }: Strike & Pick<Cut, 'slant' | 'hand' | 'leap'>,
    ) {
      const { recipe, traits } = split(strike);
      return technique(name, stance, cut(stance, { ...recipe, slant, hand, leap }), {
        ...traits,
        hands: HANDS[hand],
      });
    },
    whirl(name: string, strike: Strike) {
      const { recipe, traits } = split(strike);
      return technique(name, stance, whirl(stance, recipe), traits);
    },
    thrust(name: string, strike: Strike) {
      const { recipe, traits } = split(strike);
      return technique(name, stance, thrust(stance, recipe), traits);
    },
    barge(name: string, strike: Strike) {
      const { recipe, traits } = split(strike);
      return technique(name, stance, barge(stance, recipe), {
        ...traits,
        hands: HANDS.L,
        blade: FIST,
      });
    },
  };
}

export function bowOf(stance: Stance, drawTicks: number, damage: number): Bow {
  return {
    damage,
    draw: drawBow(stance, drawTicks),
    loose: technique('Loose', stance, looseArrow(stance), { onRelease: loose }),
  };
}

/** Springs back from a foe, and fans arrows at it. */
export function partingShot(
  name: string,
  stance: Stance,
  spreads: readonly number[],
  damage: number,
  cooldownSeconds: number,
): Ability {
  return {
    cooldownSeconds,
    suits: (metres) => metres < 3,
    technique: technique(name, stance, leapingShot(stance), {
      evadesUntil: 20,
      onRelease(fight, archer) {
        for (const spread of spreads) shoot(fight, archer, { damage, force: 'heavy' }, spread);
      },
    }),
  };
}

export function within(least: number, most: number): Ability['suits'] {
  return (metres) => metres >= least && metres <= most;
}
