import { toTicks } from '../../core/time';
import type { Fight, Fighter } from '../fight';
import { mastery, type Trigger } from '../item';
import { foeOf } from './fighter';
import { levelIn } from './kit';

/** Gives each of a fighter's perks with this trigger its chance. One that is running starts over. */
export function trigger(fight: Fight, fighter: Fighter, cause: Trigger): void {
  const { perks, outfit } = fighter.kit;
  for (const perk of perks) {
    if (
      perk.trigger !== cause ||
      !fight.random.chance(perk.chance * mastery(levelIn(outfit, perk)))
    )
      continue;
    const target = perk.on === 'self' ? fighter : foeOf(fight, fighter);
    target.effects = [
      ...target.effects.filter((effect) => effect.perk !== perk),
      { perk, ticks: toTicks(perk.seconds) },
    ];
    fight.events.push({ kind: 'perk', fighterId: fighter.side, perk });
  }
}
