import type { Battle, Unit } from '../battle';
import { isAimed, type Technique } from '../technique';
import { defenderOf, land } from './blows';
import { cleanse, give } from './holding';
import { costOf, targetsOf } from './options';
import { heal, isStanding, revive, shiftKi } from './vitals';

function pay(battle: Battle, user: Unit, technique: Technique): void {
  const { id, kind, rest } = technique;
  user.ki -= costOf(user, technique);
  if (kind === 'item') battle.bag = { ...battle.bag, [id]: battle.bag[id] - 1 };
  if (rest) user.readyOn = { ...user.readyOn, [id]: user.turn + rest + 1 };
}

/** Says whether any hit landed. */
function strike(battle: Battle, attacker: Unit, technique: Technique, victim: Unit): boolean {
  const { blow } = technique;
  if (!blow) return true;
  let hasLanded = false;
  for (let hit = 0; hit < (blow.hits ?? 1) && isStanding(victim) && isStanding(attacker); hit++)
    if (land(battle, { attacker, victim, technique, blow }) !== 'avoided') hasLanded = true;
  return hasLanded;
}

function affect(battle: Battle, user: Unit, technique: Technique, target: Unit): void {
  const { reach, heals, cleanses, shiftsKi, gives = [] } = technique;
  if (!strike(battle, user, technique, target)) return;
  if (heals && reach === 'fallen') revive(battle, target, heals);
  else if (heals) heal(battle, target, target.stats.hp * heals);
  if (cleanses) cleanse(target);
  if (shiftsKi) shiftKi(battle, target, shiftsKi);
  for (const dose of gives) give(battle, target, dose);
}

function reachedBy(battle: Battle, user: Unit, technique: Technique, aimedAt: Unit): Unit[] {
  if (!isAimed(technique)) return targetsOf(battle, user, technique);
  return [technique.reach === 'enemy' ? defenderOf(battle, aimedAt) : aimedAt];
}

/** The caller has checked that it may be used, and on whom. */
export function perform(battle: Battle, user: Unit, technique: Technique, aimedAt: Unit): void {
  const { becomes, earnsKi } = technique;
  const targets = reachedBy(battle, user, technique, aimedAt);
  battle.events.push({
    kind: 'used',
    unit: user.id,
    technique,
    targets: targets.map(({ id }) => id),
  });
  if (isAimed(technique) && targets[0] !== aimedAt)
    battle.events.push({ kind: 'covered', unit: targets[0].id, ward: aimedAt.id });
  pay(battle, user, technique);
  for (const target of targets) affect(battle, user, technique, target);
  if (earnsKi) shiftKi(battle, user, earnsKi);
  technique.after?.(battle, user);
  if (becomes === undefined) user.last = technique;
  else {
    user.form = becomes;
    battle.events.push({ kind: 'transformed', unit: user.id, form: becomes });
  }
}
