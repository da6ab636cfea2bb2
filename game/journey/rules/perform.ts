import type { Fight, Fighter } from '../fight';
import { isAimed, type Technique } from '../technique';
import { defenderOf, land } from './blows';
import { cleanse, give } from './holding';
import { costOf, targetsOf } from './options';
import { heal, isStanding, revive, shiftKi } from './vitals';

function pay(fight: Fight, user: Fighter, technique: Technique): void {
  const { id, kind, rest } = technique;
  user.ki -= costOf(user, technique);
  if (kind === 'item') fight.bag = { ...fight.bag, [id]: fight.bag[id] - 1 };
  if (rest) user.readyOn = { ...user.readyOn, [id]: user.turn + rest + 1 };
}

/** Says whether any hit landed. */
function strike(fight: Fight, attacker: Fighter, technique: Technique, victim: Fighter): boolean {
  const { blow } = technique;
  if (!blow) return true;
  let hasLanded = false;
  for (let hit = 0; hit < (blow.hits ?? 1) && isStanding(victim) && isStanding(attacker); hit++)
    if (land(fight, { attacker, victim, technique, blow }) !== 'avoided') hasLanded = true;
  return hasLanded;
}

function affect(fight: Fight, user: Fighter, technique: Technique, target: Fighter): void {
  const { reach, heals, cleanses, shiftsKi, gives = [] } = technique;
  if (!strike(fight, user, technique, target)) return;
  if (heals && reach === 'fallen') revive(fight, target, heals);
  else if (heals) heal(fight, target, target.stats.hp * heals);
  if (cleanses) cleanse(target);
  if (shiftsKi) shiftKi(fight, target, shiftsKi);
  for (const dose of gives) give(fight, target, dose);
}

function reachedBy(fight: Fight, user: Fighter, technique: Technique, aimedAt: Fighter): Fighter[] {
  if (!isAimed(technique)) return targetsOf(fight, user, technique);
  return [technique.reach === 'enemy' ? defenderOf(fight, aimedAt) : aimedAt];
}

/** The caller has checked that it may be used, and on whom. */
export function perform(fight: Fight, user: Fighter, technique: Technique, aimedAt: Fighter): void {
  const { becomes, earnsKi } = technique;
  const targets = reachedBy(fight, user, technique, aimedAt);
  fight.events.push({
    kind: 'used',
    fighter: user.id,
    technique,
    targets: targets.map(({ id }) => id),
  });
  if (isAimed(technique) && targets[0] !== aimedAt)
    fight.events.push({ kind: 'covered', fighter: targets[0].id, ward: aimedAt.id });
  pay(fight, user, technique);
  for (const target of targets) affect(fight, user, technique, target);
  if (earnsKi) shiftKi(fight, user, earnsKi);
  technique.after?.(fight, user);
  if (becomes === undefined) user.last = technique;
  else {
    user.form = becomes;
    fight.events.push({ kind: 'transformed', fighter: user.id, form: becomes });
  }
}
