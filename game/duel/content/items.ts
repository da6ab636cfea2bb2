import type { Item } from '../item';
import { ARMOURS, HELMS, RANGED, WEAPONS } from './gear';
import { ABILITIES } from './moves/abilities';
import { SPECIALS } from './moves/specials';
import { PERKS } from './perks';

export { SETS } from './gear';

export const ITEMS: readonly Item[] = [
  ...WEAPONS,
  ...ARMOURS,
  ...HELMS,
  ...RANGED,
  ...ABILITIES,
  ...SPECIALS,
  ...PERKS,
];

const BY_ID = new Map(ITEMS.map((item) => [item.id, item]));

export function itemById(id = ''): Item | undefined {
  return BY_ID.get(id);
}

export const STARTING_GEAR = {
  weapon: 'pilgrims-edge',
  'weapon.ability': 'crescent-wake',
  armour: 'road-wraps',
  'armour.ability': 'ground-tide',
  ranged: 'roof-nails',
};
