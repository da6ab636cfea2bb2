// Finds what the active frames of an attack reach.

import { THROW_LANDS_TICK, type ThrowWay } from '../../body/moves/throws';
import type { Fight, Fighter } from '../fight';
import { type Landing, land } from './blows';
import { begin, foeOf, guardOf, isAirborne, isUntouchable, styleOf } from './fighter';
import { contactOf, hitboxesOf, hurtboxesOf, isActive } from './hitboxes';

/** A blade covers much ground in a tick, so it is also tested on the way there. */
const MOMENTS = [-0.67, -0.33, 0];
const THROW_DAMAGE = 11;

function landingOf(fight: Fight, attacker: Fighter): Landing | null {
  const { action } = attacker;
  const victim = foeOf(fight, attacker);
  if (action.kind !== 'attack' || action.hasLanded || !isActive(action) || isUntouchable(victim))
    return null;
  const { technique } = action;
  if (technique.limbs.length === 0) return null;
  const contact = contactOf(
    MOMENTS.flatMap((moment) => hitboxesOf(attacker, action.tick + moment)),
    hurtboxesOf(victim),
  );
  if (!contact) return null;
  action.hasLanded = true;
  const blow = technique.blow ?? { damage: 0, force: 'light' };
  return {
    ...contact,
    attacker,
    victim,
    technique,
    blow,
    isUnblockable: technique.source === 'shadow',
  };
}

function seize(fight: Fight, { attacker, victim }: Landing, way: ThrowWay): void {
  if (guardOf(victim) === 'ducking' || isAirborne(victim) || victim.action.kind === 'roll') return;
  victim.facing = attacker.facing > 0 ? -1 : 1;
  begin(
    attacker,
    'throwing',
    styleOf(attacker).moves[way === 'forward' ? 'hurlForward' : 'hurlBack'],
  );
  begin(
    victim,
    'thrown',
    styleOf(victim).moves[way === 'forward' ? 'hurledForward' : 'hurledBack'],
  );
  fight.events.push({ kind: 'seized', fighterId: attacker.side });
}

function finishThrow(fight: Fight, victim: Fighter): void {
  if (victim.action.kind !== 'thrown' || victim.action.tick !== THROW_LANDS_TICK) return;
  land(fight, {
    attacker: foeOf(fight, victim),
    victim,
    at: { x: victim.x, y: 0.2 },
    isHead: false,
    technique: { source: 'body' },
    blow: { damage: THROW_DAMAGE, force: 'crushing' },
    isUnblockable: true,
  });
}

/** Both fighters are tested before either is hurt, so blows can trade. A blow beats a grab, and two grabs cancel. */
export function resolveStrikes(fight: Fight): void {
  const reached = fight.fighters.flatMap((attacker) => {
    const landing = landingOf(fight, attacker);
    const throws = attacker.action.kind === 'attack' ? attacker.action.technique.throws : undefined;
    return landing ? [{ landing, throws }] : [];
  });
  for (const { landing, throws } of reached) {
    if (!throws) land(fight, landing);
    else if (reached.length === 1) seize(fight, landing, throws);
  }
  for (const fighter of fight.fighters) finishThrow(fight, fighter);
}
