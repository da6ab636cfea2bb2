// An outfit, made ready to fight in.

import type { Stance } from '../../body/stance';
import { FIST_GUARD } from '../../body/stances';
import { fullSetOf, itemIn, openSockets } from '../content/equipped';
import { KICKS, PUNCHES } from '../content/moves/unarmed';
import { type Armour, type Item, powerOf, SLOTS, type Slot, type Weapon } from '../item';
import type { Kit } from '../kit';
import type { Outfit } from '../outfit';
import { grab, movesOf, type Style, shot } from '../style';
import type { StringSet } from '../technique';

export function levelIn({ levels }: Outfit, { id }: Item): number {
  return levels[id] ?? 1;
}

function withSpecial(
  outfit: Outfit,
  slot: 'weapon' | 'armour',
  stance: Stance,
  strings: StringSet,
): StringSet {
  const special = itemIn(outfit.equipped, `${slot}.special`, 'special');
  if (!special) return strings;
  return {
    ...strings,
    upForward: [{ ...special.technique(stance), level: levelIn(outfit, special) }],
  };
}

/** Without a weapon there are no special strikes, and the weapon's ability is lost too. */
function styleFor(outfit: Outfit, armour: Armour, weapon?: Weapon): Style {
  const { equipped } = outfit;
  const stance = weapon?.class.stance ?? FIST_GUARD;
  const ranged = itemIn(equipped, 'ranged', 'ranged');
  const abilities = SLOTS.filter((slot) => weapon || slot !== 'weapon').flatMap((slot) => {
    const ability = itemIn(equipped, `${slot}.ability`, 'ability');
    return ability
      ? [[slot, { ...ability.technique(stance), level: levelIn(outfit, ability) }]]
      : [];
  });
  return {
    stance,
    moves: movesOf(stance),
    strikes: weapon
      ? withSpecial(outfit, 'weapon', stance, weapon.class.strikes)
      : PUNCHES[armour.school],
    kicks: withSpecial(outfit, 'armour', stance, KICKS[armour.school](stance)),
    throws: { forward: grab(stance, 'forward'), back: grab(stance, 'back') },
    shot: ranged && shot(stance, ranged.name, [ranged.missile]),
    abilities: Object.fromEntries(abilities),
  };
}

export function kitOf(name: string, outfit: Outfit): Kit {
  const { equipped } = outfit;
  const weapon = itemIn(equipped, 'weapon', 'weapon');
  const armour = itemIn(equipped, 'armour', 'armour');
  if (!weapon || !armour)
    throw new RangeError(`${name} needs a weapon and armour that this version knows`);
  const power = (slot: Slot) => {
    const gear = itemIn(equipped, slot, slot);
    return gear ? powerOf(gear, levelIn(outfit, gear)) : 0;
  };
  return {
    name,
    outfit,
    weapon,
    armour,
    helm: itemIn(equipped, 'helm', 'helm'),
    ranged: itemIn(equipped, 'ranged', 'ranged'),
    power: {
      weapon: power('weapon'),
      armour: power('armour'),
      helm: power('helm'),
      ranged: power('ranged'),
    },
    perks: openSockets(equipped).flatMap((socket) => itemIn(equipped, socket, 'perk') ?? []),
    setBonus: fullSetOf(equipped)?.bonus ?? {},
    armed: styleFor(outfit, armour, weapon),
    bare: styleFor(outfit, armour),
  };
}
