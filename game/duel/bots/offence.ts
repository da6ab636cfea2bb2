// Which attack suits the moment.

import type { Random } from '../../core/random';
import type { Fight, Fighter, Sighting } from '../fight';
import { isCharged } from '../rules/fighter';
import { type Option, optionsOf } from './options';

/** It stays this far inside a move's reach, in metres. */
const MARGIN_METRES = 0.08;
const SHOOTING_METRES = 2.8;

function reaches({ reach, technique }: Option, foe: Sighting, gap: number): boolean {
  if (technique.throws) return foe.kind !== 'duck';
  return (
    gap + MARGIN_METRES <=
    (foe.kind === 'duck' || foe.kind === 'duckBlock' ? reach.ducking : reach.standing)
  );
}

function weighted(
  random: Random,
  options: readonly Option[],
  weightOf: (option: Option) => number,
): Option | undefined {
  const weights = options.map(weightOf);
  let roll = random.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
  return options.find((_, index) => {
    roll -= weights[index];
    return roll < 0;
  });
}

/** The hardest string that lands within so many ticks. */
export function punishment(
  fight: Fight,
  self: Fighter,
  foe: Sighting,
  ticks: number,
): Option | undefined {
  const gap = Math.abs(foe.x - self.x);
  return optionsOf(fight, self, ['strike', 'kick'])
    .filter((option) => option.technique.move.startUp + 3 <= ticks && reaches(option, foe, gap))
    .reduce<Option | undefined>(
      (best, next) => (best && best.damage >= next.damage ? best : next),
      undefined,
    );
}

/** Something to open a guard with. `cunning`, from 0 to 1, favours what that guard does not stop. */
export function opening(
  fight: Fight,
  self: Fighter,
  foe: Sighting,
  random: Random,
  cunning: number,
): Option | undefined {
  const gap = Math.abs(foe.x - self.x);
  const guard = foe.kind === 'duck' ? 'ducking' : 'standing';
  const inRange = (option: Option) => {
    const [missile] = option.technique.missiles ?? [];
    if (!missile) return reaches(option, foe, gap);
    if (missile.origin) return missile.origin === 'foe' || gap < (missile.radius ?? 0);
    return option.button === 'shadow' ? gap > 1.5 : gap > SHOOTING_METRES;
  };
  return weighted(
    random,
    optionsOf(fight, self, ['strike', 'kick', 'ranged', 'shadow']).filter(inRange),
    ({ technique, button }) => {
      const { blow, throws, source, move } = technique;
      if (button === 'shadow') return 12;
      if (fight.matchup.rule?.needsHeadHits && (throws || blow?.beats === 'standing')) return 0.1;
      const opens = throws || blow?.beats === guard || (source === 'weapon' && isCharged(self));
      return ((source === 'weapon' ? 2 : 1) * (opens ? 1 + 3 * cunning : 1) * 18) / move.startUp;
    },
  );
}

/** The gap that it likes: the end of its quickest strings' reach. */
export function favouriteGap(fight: Fight, self: Fighter): number {
  const reachesOf = optionsOf(fight, self, ['strike', 'kick'])
    .filter(({ technique }) => !technique.isAirborne && !technique.throws)
    .map(({ reach }) => reach.standing)
    .sort((a, b) => b - a);
  return reachesOf[Math.floor(reachesOf.length / 3)] ?? 1;
}
