// Which technique a direction and a button pick, and how a string goes on.

import { toTicks } from '../../core/time';
import { itemIn } from '../content/equipped';
import type { Attack, Duellist, Fight } from '../fight';
import type { Button, Technique, Way } from '../technique';
import { foeOf, isUntouchable, styleOf } from './duellist';
import { abilityFor, slotFor } from './shadow';
import { stringFor } from './stick';

const THROW_METRES = 1.15;
/** A string's next move begins this long after the last one's active frames. */
export const LINK_TICKS = 5;

type Press = Pick<Attack, 'button' | 'way'>;

function isInThrowRange(fight: Fight, duellist: Duellist): boolean {
  const foe = foeOf(fight, duellist);
  return Math.abs(foe.x - duellist.x) <= THROW_METRES && !isUntouchable(foe);
}

function chosen(
  fight: Fight,
  duellist: Duellist,
  button: Button,
  way: Way,
): readonly (Technique | undefined)[] {
  const { strikes, kicks, throws, shot } = styleOf(duellist);
  switch (button) {
    case 'strike':
      return (way === 'forward' || way === 'back') && isInThrowRange(fight, duellist)
        ? [throws[way]]
        : stringFor(strikes, way);
    case 'kick':
      return stringFor(kicks, way);
    case 'ranged':
      return duellist.rangedCooldown > 0 ? [] : [shot];
    case 'shadow':
      return [abilityFor(duellist, way)];
  }
}

/** Empty if the press does nothing just now. */
export function attackFor(fight: Fight, duellist: Duellist, button: Button, way: Way): Technique[] {
  const isGrounded = fight.encounter.rule?.forbidsJumping;
  return chosen(fight, duellist, button, way).flatMap((each) =>
    !each || (isGrounded && each.isAirborne) ? [] : each,
  );
}

function startCooldown({ kit, abilityCooldowns }: Duellist, way: Way): void {
  const slot = slotFor(way);
  abilityCooldowns[slot] = toTicks(
    itemIn(kit.outfit.equipped, `${slot}.ability`, 'ability')?.cooldownSeconds ?? 0,
  );
}

export function beginAttack(
  fight: Fight,
  duellist: Duellist,
  [technique, ...sequel]: readonly Technique[],
  { button, way }: Press,
  queued = 0,
): void {
  duellist.action = {
    kind: 'attack',
    move: technique.move,
    tick: 0,
    technique,
    button,
    way,
    sequel,
    queued,
    hasLanded: false,
  };
  if (button === 'ranged')
    duellist.rangedCooldown = toTicks(duellist.kit.ranged?.cooldownSeconds ?? 0);
  if (button === 'shadow') startCooldown(duellist, way);
  fight.events.push({ kind: 'swung', duellist, technique });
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

export function continueString(fight: Fight, duellist: Duellist, attack: Attack): void {
  if (attack.queued > 0 && attack.tick >= linkOf(attack))
    beginAttack(fight, duellist, attack.sequel, attack, attack.queued - 1);
}
