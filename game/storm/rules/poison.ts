import { toTicks } from '../../core/time';
import { gap, type Spot } from '../ground';
import type { Match, Team } from '../match';
import { POISON_TICKS, wound } from './blows';
import { foesOf, isFighting } from './fighter';

export const CLOUD = { spreadTicks: toTicks(0.9), lifeTicks: toTicks(7), radius: 1.9 } as const;
const PULSE_TICKS = toTicks(0.5);
const PULSE_DAMAGE = 2;

export function addCloud(match: Match, { x, z }: Spot, team: Team): void {
  match.clouds.push({ x, z, team, radius: CLOUD.radius, ticks: 0 });
}

/** Poison wears a fighter down, but never takes the last point. */
export function spreadPoison(match: Match): void {
  match.clouds = match.clouds.filter((cloud) => ++cloud.ticks < CLOUD.lifeTicks);
  for (const cloud of match.clouds.filter(({ ticks }) => ticks >= CLOUD.spreadTicks)) {
    for (const foe of foesOf(match, cloud))
      if (gap(cloud, foe) < cloud.radius) foe.poison = Math.max(foe.poison, POISON_TICKS / 2);
  }
  if (match.tick % PULSE_TICKS !== 0) return;
  for (const fighter of match.fighters.filter((each) => each.poison > 0 && isFighting(each))) {
    const damage = wound(match, fighter, Math.min(PULSE_DAMAGE, fighter.hp - 1));
    if (damage > 0) match.events.push({ kind: 'poisoned', fighter, damage });
  }
}
