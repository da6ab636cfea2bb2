import { type Item, mastery, might, powerOf } from '../item';

export interface Fact {
  readonly label: string;
  readonly value: string;
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** An item's numbers at one level. Every level has the same labels, so two can be compared. */
export function factsOf(item: Item, level: number): Fact[] {
  const power = (label: string) => ({ label, value: percent(might(powerOf(item, level))) });
  const cooldown =
    'cooldownSeconds' in item ? [{ label: 'Cooldown', value: `${item.cooldownSeconds} s` }] : [];
  switch (item.kind) {
    case 'weapon':
      return [power('Weapon damage'), { label: 'Crit chance', value: percent(item.critChance) }];
    case 'armour':
      return [power('Body defence'), power('Kick and fist damage')];
    case 'helm':
      return [power('Head defence'), power('Shadow damage')];
    case 'ranged':
      return [power('Ranged damage'), ...cooldown];
    case 'perk':
      return [
        { label: 'Chance', value: percent(item.chance * mastery(level)) },
        { label: 'Lasts', value: `${item.seconds} s` },
      ];
    default:
      return [{ label: 'Damage', value: percent(mastery(level)) }, ...cooldown];
  }
}

export const SCHOOLS = {
  bastion: {
    name: 'Bastion',
    text: 'Slow. Heavy swings shrug off any blow but a crit, a shock or a shadow ability.',
  },
  reed: {
    name: 'Reed',
    text: 'Acrobatic. Three hits in a row earn a damage bonus, until one is taken.',
  },
  glass: {
    name: 'Glass',
    text: 'Instant, and slow to recover. Waiting charges the blade to a crit or a guard break.',
  },
};
