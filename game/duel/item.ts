import type { Stance } from '../body/stance';
import type { Modifiers } from './modifiers';
import type { Missile, StringSet, Technique } from './technique';

export const SLOTS = ['weapon', 'armour', 'helm', 'ranged'] as const;
export type Slot = (typeof SLOTS)[number];

export const RARITIES = ['common', 'fine', 'rare', 'epic', 'legendary'] as const;
export type Rarity = (typeof RARITIES)[number];

export type School = 'bastion' | 'reed' | 'glass';
export const LEVEL_LIMIT = 8;
const MIGHT_PER_POWER = 1.08;

export interface WeaponClass {
  readonly id: 'greatsword' | 'maul' | 'daggers' | 'glaive' | 'katana' | 'sabre';
  readonly name: string;
  readonly school: School;
  readonly stance: Stance;
  readonly strikes: StringSet;
}

interface Named {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly rarity: Rarity;
}

export interface Weapon extends Named {
  readonly kind: 'weapon';
  readonly class: WeaponClass;
  /** From 0 to 1. */
  readonly critChance: number;
}

export interface Armour extends Named {
  readonly kind: 'armour';
  /** Whose kicks and punches it teaches. */
  readonly school: School;
}

export interface Helm extends Named {
  readonly kind: 'helm';
}

export interface Ranged extends Named {
  readonly kind: 'ranged';
  readonly missile: Missile;
  readonly cooldownSeconds: number;
}

export interface Ability extends Named {
  readonly kind: 'ability';
  readonly slot: Slot;
  readonly cooldownSeconds: number;
  technique(stance: Stance): Technique;
}

/** It takes the place of the move on up and forward. */
export interface Special extends Named {
  readonly kind: 'special';
  readonly slot: 'weapon' | 'armour';
  technique(stance: Stance): Technique;
}

export type Trigger = 'hit' | 'headHit' | 'crit' | 'struck' | 'guarded' | 'floored' | 'shadow';

export interface Perk extends Named {
  readonly kind: 'perk';
  readonly trigger: Trigger;
  /** At level 1, from 0 to 1. */
  readonly chance: number;
  readonly on: 'self' | 'foe';
  readonly seconds: number;
  readonly effect: Modifiers;
}

export type Gear = Weapon | Armour | Helm | Ranged;
export type Item = Gear | Ability | Special | Perk;

export interface GearSet {
  readonly name: string;
  readonly text: string;
  readonly pieces: Readonly<Record<Slot, string>>;
  readonly bonus: Modifiers;
}

export function isGear(item: Item): item is Gear {
  return SLOTS.some((slot) => slot === item.kind);
}

export function rankOf({ rarity }: Item): number {
  return RARITIES.indexOf(rarity);
}

/** One step of rarity is worth two levels. */
export function powerOf(item: Item, level: number): number {
  return 2 * rankOf(item) + level;
}

/**
 * What damage is multiplied by for the striker's power, and divided by for the target's. It
 * compounds, so that a level is worth as much in the last chapter as in the first.
 */
export function might(power: number): number {
  return power > 0 ? might(power - 1) * MIGHT_PER_POWER : 1 / MIGHT_PER_POWER;
}

/** What an ability's or a special move's damage, or a perk's chance, is multiplied by. */
export function mastery(level: number): number {
  return 0.94 + 0.06 * level;
}
