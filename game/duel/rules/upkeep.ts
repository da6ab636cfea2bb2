// What time alone does to a fighter.

import { clamp } from '../../core/maths';
import { SECONDS_PER_TICK } from '../../core/time';
import { type Duellist, type Fight, FULL } from '../fight';
import { SLOTS } from '../item';
import { CHARGE_TICKS, isCharged, isRecovering, modifier } from './duellist';
import { gainEnergy, spendShadow } from './shadow';

/** A charge lasts into the swing that is to spend it, and any attack ends the wait for one. */
function wait(fight: Fight, duellist: Duellist): void {
  const { action } = duellist;
  if (action.kind === 'attack') {
    const isSpending =
      isCharged(duellist) && action.technique.source === 'weapon' && !isRecovering(action);
    if (!isSpending) duellist.patience = 0;
  } else if (++duellist.patience === CHARGE_TICKS && isCharged(duellist)) {
    fight.events.push({ kind: 'charged', duellist });
  }
}

export function upkeep(fight: Fight, duellist: Duellist): void {
  const { health, abilityCooldowns } = duellist;
  const recharge = 1 + modifier(duellist, 'recharge');
  const drain = duellist.side === 0 ? (fight.encounter.rule?.drainPerSecond ?? 0) : 0;
  const tended = clamp(
    health + modifier(duellist, 'healthPerSecond') * SECONDS_PER_TICK,
    Math.min(1, health),
    FULL,
  );
  duellist.health = Math.max(
    0,
    tended - drain * fight.setup.assists.damageTaken * SECONDS_PER_TICK,
  );
  duellist.rangedCooldown = Math.max(0, duellist.rangedCooldown - recharge);
  for (const slot of SLOTS) abilityCooldowns[slot] = Math.max(0, abilityCooldowns[slot] - recharge);
  gainEnergy(duellist, modifier(duellist, 'energyPerSecond') * SECONDS_PER_TICK);
  duellist.effects = duellist.effects.filter((effect) => --effect.ticks > 0);
  spendShadow(fight, duellist);
  wait(fight, duellist);
}
