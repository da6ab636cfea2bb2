// What time alone does to a fighter.

import { clamp } from '../../core/maths';
import { SECONDS_PER_TICK } from '../../core/time';
import { type Fight, type Fighter, FULL } from '../fight';
import { SLOTS } from '../item';
import { CHARGE_TICKS, isCharged, isRecovering, modifier } from './fighter';
import { gainEnergy, spendShadow } from './shadow';

/** A charge lasts into the swing that is to spend it, and any attack ends the wait for one. */
function wait(fight: Fight, fighter: Fighter): void {
  const { action } = fighter;
  if (action.kind === 'attack') {
    const isSpending =
      isCharged(fighter) && action.technique.source === 'weapon' && !isRecovering(action);
    if (!isSpending) fighter.patience = 0;
  } else if (++fighter.patience === CHARGE_TICKS && isCharged(fighter)) {
    fight.events.push({ kind: 'charged', fighterId: fighter.side });
  }
}

export function upkeep(fight: Fight, fighter: Fighter): void {
  const { hp, abilityCooldowns } = fighter;
  const recharge = 1 + modifier(fighter, 'recharge');
  const drain = fighter.side === 0 ? (fight.matchup.rule?.drainPerSecond ?? 0) : 0;
  const tended = clamp(
    hp + modifier(fighter, 'hpPerSecond') * SECONDS_PER_TICK,
    Math.min(1, hp),
    FULL,
  );
  fighter.hp = Math.max(0, tended - drain * fight.setup.assists.damageTaken * SECONDS_PER_TICK);
  fighter.rangedCooldown = Math.max(0, fighter.rangedCooldown - recharge);
  for (const slot of SLOTS) abilityCooldowns[slot] = Math.max(0, abilityCooldowns[slot] - recharge);
  gainEnergy(fighter, modifier(fighter, 'energyPerSecond') * SECONDS_PER_TICK);
  fighter.effects = fighter.effects.filter((effect) => --effect.ticks > 0);
  spendShadow(fight, fighter);
  wait(fight, fighter);
}
