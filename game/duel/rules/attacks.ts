// Which technique a direction and a button pick, and how a string goes on.

import { toTicks } from '../../core/time';
import { itemIn } from '../content/equipped';
import type { Attack, Fight, Fighter } from '../fight';
import type { Button, Technique, Way } from '../technique';
import { foeOf, isUntouchable, setAction, styleOf } from './fighter';
import { abilityFor, slotFor } from './shadow';
import { stringFor } from './stick';

const THROW_METRES = 1.15;
/** A string's next move begins this long after the last one's active frames. */
export const LINK_TICKS = 5;

type Press = Pick<Attack, 'button' | 'way'>;

function isInThrowRange(fight: Fight, fighter: Fighter): boolean {
  const foe = foeOf(fight, fighter);
  return Math.abs(foe.x - fighter.x) <= THROW_METRES && !isUntouchable(foe);
}

function chosen(
  fight: Fight,
  fighter: Fighter,
  button: Button,
  way: Way,
): readonly (Technique | undefined)[] {
  const { strikes, kicks, throws, shot } = styleOf(fighter);
  switch (button) {
    case 'strike':
      return (way === 'forward' || way === 'back') && isInThrowRange(fight, fighter)
        ? [throws[way]]
        : stringFor(strikes, way);
    case 'kick':
      return stringFor(kicks, way);
    case 'ranged':
      return fighter.rangedCooldown > 0 ? [] : [shot];
    case 'shadow':
      return [abilityFor(fighter, way)];
  }
}

/** Empty if the press does nothing just now. */
export function attackFor(fight: Fight, fighter: Fighter, button: Button, way: Way): Technique[] {
  const isGrounded = fight.matchup.rule?.forbidsJumping;
  return chosen(fight, fighter, button, way).flatMap((each) =>
    !each || (isGrounded && each.isAirborne) ? [] : each,
  );
}

function startCooldown({ kit, abilityCooldowns }: Fighter, way: Way): void {
  const slot = slotFor(way);
  abilityCooldowns[slot] = toTicks(
    itemIn(kit.outfit.equipped, `${slot}.ability`, 'ability')?.cooldownSeconds ?? 0,
  );
}

export function beginAttack(
  fight: Fight,
  fighter: Fighter,
  [technique, ...sequel]: readonly Technique[],
  { button, way }: Press,
  queued = 0,
): void {
  setAction(fighter, {
    kind: 'attack',
    move: technique.move,
    tick: 0,
    technique,
    button,
    way,
    sequel,
    queued,
    hasLanded: false,
  });
  if (button === 'ranged')
    fighter.rangedCooldown = toTicks(fighter.kit.ranged?.cooldownSeconds ?? 0);
  if (button === 'shadow') startCooldown(fighter, way);
  fight.events.push({ kind: 'swung', fighterId: fighter.side, technique });
}

function linkOf({ move }: Attack): number {
  return move.startUp + move.active + LINK_TICKS;
}

/** Says whether the press belongs to this string. If so it is counted, however early it comes. */
export function extendString(attack: Attack, { button, way }: Press): boolean {
  const isRepeat = button === attack.button && (way === attack.way || way === 'neutral');
  const isInTime = attack.tick <= linkOf(attack) + LINK_TICKS * 2;
  if (!isRepeat || !isInTime || attack.queued === attack.sequel.length) return false;
  attack.queued++;
  return true;
}

export function continueString(fight: Fight, fighter: Fighter, attack: Attack): void {
  if (attack.queued > 0 && attack.tick >= linkOf(attack))
    beginAttack(fight, fighter, attack.sequel, attack, attack.queued - 1);
}
