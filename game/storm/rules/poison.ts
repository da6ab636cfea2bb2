import { toTicks } from '../../core/time';
import type { Fight, Team } from '../fight';
import { gap, type Spot } from '../ground';
import { POISON_TICKS, wound } from './blows';
import { foesOf, isFighting, subjectOf } from './fighter';

export const CLOUD = { spreadTicks: toTicks(0.9), lifeTicks: toTicks(7), radius: 1.9 } as const;
const PULSE_TICKS = toTicks(0.5);
const PULSE_DAMAGE = 2;

export function addCloud(fight: Fight, { x, z }: Spot, team: Team): void {
  fight.clouds.push({ x, z, team, radius: CLOUD.radius, ticks: 0 });
}

/** Poison wears a fighter down, but never takes the last point. */
export function spreadPoison(fight: Fight): void {
  fight.clouds = fight.clouds.filter((cloud) => ++cloud.ticks < CLOUD.lifeTicks);
  for (const cloud of fight.clouds.filter(({ ticks }) => ticks >= CLOUD.spreadTicks)) {
    for (const foe of foesOf(fight, cloud))
      if (gap(cloud, foe) < cloud.radius) foe.poison = Math.max(foe.poison, POISON_TICKS / 2);
  }
  if (fight.tick % PULSE_TICKS !== 0) return;
  for (const fighter of fight.fighters.filter((each) => each.poison > 0 && isFighting(each))) {
    const damage = wound(fight, fighter, Math.min(PULSE_DAMAGE, fighter.hp - 1));
    if (damage > 0) fight.events.push({ kind: 'poisoned', ...subjectOf(fighter), damage });
  }
}
