// Which technique a direction and a button pick, and how a string goes on.

import { toTicks } from '../core/time';
import { foeOf, isUntouchable, styleOf } from './duellist';
import type { Attack, Duellist, Fight } from './fight';
import { itemIn } from './outfit';
import { abilityFor, slotFor } from './shadow';
import { stringFor } from './stick';
import type { Button, Technique, Way } from './technique';

export const THROW_METRES = 1.15;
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
): void {
  duellist.action = {
    kind: 'attack',
    move: technique.move,
    tick: 0,
    technique,
    button,
    way,
    sequel,
    hasLanded: false,
  };
  if (button === 'ranged')
    duellist.rangedCooldown = toTicks(duellist.kit.ranged?.cooldownSeconds ?? 0);
  if (button === 'shadow') startCooldown(duellist, way);
  fight.events.push({ kind: 'swung', duellist, technique });
}

/** Says whether the press belongs to this string. If so, it is kept until the link. */
export function continueString(
  fight: Fight,
  duellist: Duellist,
  attack: Attack,
  press: Press,
): boolean {
  const { move, tick, sequel } = attack;
  const link = move.startUp + move.active + LINK_TICKS;
  const isRepeat =
    press.button === attack.button && (press.way === attack.way || press.way === 'neutral');
  if (!isRepeat || sequel.length === 0 || tick > link + LINK_TICKS * 2) return false;
  if (tick >= link) {
    duellist.press = null;
    beginAttack(fight, duellist, sequel, attack);
  }
  return true;
}
