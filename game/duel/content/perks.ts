import type { Perk } from '../item';

function perk(
  id: string,
  name: string,
  text: string,
  traits: Omit<Perk, 'id' | 'name' | 'text' | 'kind' | 'on'> & { on?: 'foe' },
): Perk {
  return { kind: 'perk', id, name, text, on: 'self', ...traits };
}

export const PERKS = [
  perk('bleed', 'Open Vein', 'A hit may make the foe bleed.', {
    rarity: 'common',
    trigger: 'hit',
    chance: 0.12,
    seconds: 4,
    on: 'foe',
    effect: { hpPerSecond: -1 },
  }),
  perk('fury', 'Short Temper', 'Being hit may make your blows a quarter harder.', {
    rarity: 'common',
    trigger: 'struck',
    chance: 0.15,
    seconds: 5,
    effect: { dealt: 0.25 },
  }),
  perk('mortar', 'Mortar', 'Guarding may cut the damage you take by a third.', {
    rarity: 'common',
    trigger: 'guarded',
    chance: 0.15,
    seconds: 5,
    effect: { taken: -0.33 },
  }),
  perk('second-wind', 'Second Wind', 'Being floored may bring some health back.', {
    rarity: 'fine',
    trigger: 'floored',
    chance: 0.35,
    seconds: 4,
    effect: { hpPerSecond: 1.5 },
  }),
  perk('daze', 'Ringing Ears', "A head hit may weaken the foe's blows by a third.", {
    rarity: 'fine',
    trigger: 'headHit',
    chance: 0.25,
    seconds: 5,
    on: 'foe',
    effect: { dealt: -0.33 },
  }),
  perk('hamstring', 'Hamstring', "A hit may halve the foe's walking speed.", {
    rarity: 'fine',
    trigger: 'hit',
    chance: 0.2,
    seconds: 5,
    on: 'foe',
    effect: { walkSpeed: -0.5 },
  }),
  perk('kindling', 'Kindling', 'Guarding may feed your shadow energy.', {
    rarity: 'rare',
    trigger: 'guarded',
    chance: 0.2,
    seconds: 3,
    effect: { energyPerSecond: 5 },
  }),
  perk('keen-eye', 'Keen Eye', 'A head hit may raise your crit chance by 30 points.', {
    rarity: 'rare',
    trigger: 'headHit',
    chance: 0.25,
    seconds: 6,
    effect: { critChance: 0.3 },
  }),
  perk('wedge', 'Wedge', 'A hit may send half of your damage through any guard.', {
    rarity: 'rare',
    trigger: 'hit',
    chance: 0.15,
    seconds: 6,
    effect: { pierce: 0.4 },
  }),
  perk('fracture', 'Fracture', 'A crit may make the foe take 30% more damage.', {
    rarity: 'epic',
    trigger: 'crit',
    chance: 0.6,
    seconds: 8,
    on: 'foe',
    effect: { taken: 0.3 },
  }),
  perk('quickening', 'Quickening', 'Entering shadow form may halve every cooldown.', {
    rarity: 'epic',
    trigger: 'shadow',
    chance: 0.5,
    seconds: 10,
    effect: { recharge: 1 },
  }),
  perk('umbra', 'Umbra', 'Entering shadow form may make abilities 40% stronger.', {
    rarity: 'legendary',
    trigger: 'shadow',
    chance: 0.6,
    seconds: 10,
    effect: { shadowDealt: 0.4 },
  }),
];
