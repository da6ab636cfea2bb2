// What everyone in the party can do.

import type { Technique } from '../technique';
import { charging, guarding } from './statuses';

export const attack: Technique = {
  id: 'attack',
  name: 'Attack',
  text: 'A strike that earns 6 ki.',
  kind: 'attack',
  reach: 'enemy',
  ki: 0,
  blow: { force: 'strike', power: 1 },
  earnsKi: 6,
};

const charge: Technique = {
  id: 'charge',
  name: 'Charge',
  text: 'Regain 45 ki, but take 15% more until your next turn.',
  kind: 'charge',
  reach: 'self',
  ki: 0,
  earnsKi: 45,
  gives: [[charging, 1]],
  refuses: ({ ki, stats }) => (ki === stats.ki ? 'Ki is full' : null),
};

const guard: Technique = {
  id: 'guard',
  name: 'Guard',
  text: 'Take 60% less and no harmful effects, earn 12 ki, and shield a friend who is gathering.',
  kind: 'guard',
  reach: 'self',
  ki: 0,
  earnsKi: 12,
  gives: [[guarding, 1]],
};

export const BASICS = [attack, charge, guard];

type Recipe = Omit<Technique, 'id' | 'name' | 'kind' | 'ki'>;

/** Saves hold ids, so a skill or item that is renamed must keep its own. */
export function skill(id: string, name: string, ki: number, recipe: Recipe): Technique {
  return { id, name, kind: 'skill', ki, ...recipe };
}

export function item(id: string, name: string, recipe: Recipe): Technique {
  return { ...skill(id, name, 0, recipe), kind: 'item' };
}
