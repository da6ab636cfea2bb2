// What a fighter may do, to whom, and why not.

import type { Fight, Fighter } from '../fight';
import { isHostile, type Reach, type Technique } from '../technique';
import { effectsOf, isHarmful } from './holding';
import { enemiesOf, fallenOf, friendsOf } from './vitals';

const WITHIN: Record<Reach, (fight: Fight, user: Fighter) => Fighter[]> = {
  enemy: enemiesOf,
  enemies: enemiesOf,
  friend: friendsOf,
  friends: friendsOf,
  other: (fight, user) => friendsOf(fight, user).filter((fighter) => fighter !== user),
  self: (_, user) => [user],
  fallen: fallenOf,
};

export function techniquesOf(fighter: Fighter): readonly Technique[] {
  return fighter.held.find(({ status }) => status.only)?.status.only ?? fighter.techniques;
}

export function costOf(fighter: Fighter, { kind, ki }: Technique): number {
  if (kind !== 'skill') return ki;
  return Math.round(effectsOf(fighter).reduce((cost, { kiCost = 1 }) => cost * kiCost, ki));
}

/** The party never spends an item or a skill on someone for whom it would do nothing. */
function isWastedOn(technique: Technique, target: Fighter): boolean {
  const { heals, shiftsKi, cleanses, gives } = technique;
  const onlyRestores = !isHostile(technique) && !gives && (heals || shiftsKi || cleanses);
  if (target.side !== 'party' || !onlyRestores) return false;
  return !(
    (heals && target.hp < target.stats.hp) ||
    (shiftsKi && target.ki < target.stats.ki) ||
    (cleanses && target.held.some(({ status }) => isHarmful(status)))
  );
}

export function targetsOf(fight: Fight, user: Fighter, technique: Technique): Fighter[] {
  return WITHIN[technique.reach](fight, user).filter((fighter) => !isWastedOn(technique, fighter));
}

function formRefusal({ phase }: Fight, { form }: Fighter, { becomes }: Technique): string | null {
  if (becomes === form) return form ? 'Already in this form' : 'Not transformed';
  return phase === 'transformed' ? 'One change of form a turn' : null;
}

/** Null if it can be used now. */
export function refusalOf(fight: Fight, user: Fighter, technique: Technique): string | null {
  const { id, kind, reach } = technique;
  const turnsLeft = (user.readyOn[id] ?? 0) - user.turn;
  const cost = costOf(user, technique);
  const refusal =
    kind === 'transform' ? formRefusal(fight, user, technique) : technique.refuses?.(user);
  if (refusal) return refusal;
  if (kind === 'item' && !fight.bag[id]) return 'None left';
  if (kind === 'skill' && cost > 0 && user.held.some(({ status }) => status.sealsSkills))
    return 'Skills are sealed';
  if (turnsLeft > 0) return turnsLeft === 1 ? 'Ready next turn' : `Ready in ${turnsLeft} turns`;
  if (cost > user.ki) return `Needs ${cost} ki, has ${user.ki}`;
  if (targetsOf(fight, user, technique).length > 0) return null;
  if (reach === 'fallen') return 'Nobody has fallen';
  return reach === 'self' ? 'Not needed' : 'Nobody needs it';
}
