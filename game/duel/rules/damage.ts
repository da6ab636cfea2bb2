import type { Fight, Fighter } from '../fight';
import { mastery, might, type Slot } from '../item';
import type { Technique } from '../technique';
import { isFlowing, modifier } from './fighter';

const HEAD_BONUS = 1.3;
export const CRIT_BONUS = 1.5;
const FLOW_BONUS = 1.3;
/** What a guard lets through. */
export const CHIP_SHARE = 0.1;

const POWER_SLOTS: Record<Technique['source'], Slot> = {
  weapon: 'weapon',
  body: 'armour',
  ranged: 'ranged',
  shadow: 'helm',
};

export interface Strike {
  readonly attacker: Fighter;
  readonly victim: Fighter;
  readonly technique: Pick<Technique, 'source' | 'level'>;
  readonly isHead: boolean;
}

/** Before any crit or guard. */
export function damageOf(
  fight: Fight,
  { attacker, victim, technique, isHead }: Strike,
  base: number,
): number {
  if (fight.matchup.rule?.needsHeadHits && !isHead) return 0;
  const { source, level = 1 } = technique;
  const gear =
    might(attacker.kit.power[POWER_SLOTS[source]]) /
    might(victim.kit.power[isHead ? 'helm' : 'armour']);
  const dealt =
    1 + modifier(attacker, 'dealt') + (source === 'shadow' ? modifier(attacker, 'shadowDealt') : 0);
  const bonus = (isHead ? HEAD_BONUS : 1) * (isFlowing(attacker) ? FLOW_BONUS : 1);
  const assist = victim.side === 0 ? fight.setup.assists.damageTaken : 1;
  return base * mastery(level) * gear * dealt * (1 + modifier(victim, 'taken')) * bonus * assist;
}
