import type { Armour, Helm, Perk, Ranged, Slot, Weapon } from './item';
import type { Modifiers } from './modifiers';
import type { Outfit } from './outfit';
import type { Style } from './style';

export interface Kit {
  readonly name: string;
  readonly outfit: Outfit;
  readonly weapon: Weapon;
  readonly armour: Armour;
  readonly helm?: Helm;
  readonly ranged?: Ranged;
  /** Zero for an empty slot. */
  readonly power: Readonly<Record<Slot, number>>;
  readonly perks: readonly Perk[];
  readonly setBonus: Modifiers;
  readonly armed: Style;
  readonly bare: Style;
}
