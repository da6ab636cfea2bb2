import type { Status } from '../effect';
import { isGathering, lift } from '../rules/holding';
import { heal, wound } from '../rules/vitals';

export const guarding: Status = {
  id: 'guarding',
  name: 'Guarding',
  text: 'Takes 60% less, shrugs off harmful effects, and shields a friend who is gathering.',
  worth: 0,
  isStance: true,
  taken: () => 0.4,
  wards: ({ worth }) => worth < 0,
  covers: isGathering,
};

export const charging: Status = {
  id: 'charging',
  name: 'Open',
  text: 'Takes 15% more.',
  worth: 0,
  isStance: true,
  taken: () => 1.15,
};

export const covering: Status = {
  id: 'covering',
  name: 'Covering',
  text: 'Takes 45% less, and every blow that is aimed at a friend.',
  worth: 0,
  isStance: true,
  taken: () => 0.55,
  covers: () => true,
};

export const poised: Status = {
  id: 'poised',
  name: 'Poised',
  text: 'Dodges the next blow aimed at them, and answers it.',
  worth: 0.3,
  taken: ({ technique }) => (technique.reach === 'enemy' ? 0 : 1),
  afterTaking(fight, { attacker, victim, technique }) {
    if (technique.reach !== 'enemy') return;
    lift(victim, poised);
    wound(fight, attacker, victim.stats.power * 1.2, poised);
  },
};

const wary: Status = {
  id: 'wary',
  name: 'Wary',
  text: 'Cannot lose another turn just yet.',
  worth: 0,
  wards: ({ skipsTurn = false }) => skipsTurn,
};

export const stunned: Status = {
  id: 'stunned',
  name: 'Stunned',
  text: 'Loses a turn, and any wind-up.',
  worth: -1,
  skipsTurn: true,
  leaves: [wary, 2],
};

export const encased: Status = {
  id: 'encased',
  name: 'Encased',
  text: 'Held in amber: loses turns until it cracks, or is cleansed.',
  worth: -1.6,
  skipsTurn: true,
  leaves: [wary, 2],
};

export const burning: Status = {
  id: 'burning',
  name: 'Burning',
  text: 'Loses 7% of full health each turn. A boss loses 1.5%.',
  worth: -0.4,
  onTurn: (fight, self) =>
    wound(fight, self, self.stats.hp * (self.character.isBoss ? 0.015 : 0.07), burning),
};

export const weakened: Status = {
  id: 'weakened',
  name: 'Weakened',
  text: 'Deals 30% less.',
  worth: -0.3,
  dealt: () => 0.7,
};

export const exposed: Status = {
  id: 'exposed',
  name: 'Exposed',
  text: 'Takes 30% more.',
  worth: -0.45,
  taken: () => 1.3,
};

export const sealed: Status = {
  id: 'sealed',
  name: 'Sealed',
  text: 'Cannot use skills.',
  worth: -0.6,
  sealsSkills: true,
};

export const inspired: Status = {
  id: 'inspired',
  name: 'Inspired',
  text: 'Deals 35% more.',
  worth: 0.5,
  dealt: () => 1.35,
};

export const shielded: Status = {
  id: 'shielded',
  name: 'Shielded',
  text: 'Takes 35% less.',
  worth: 0.25,
  taken: () => 0.65,
};

export const mending: Status = {
  id: 'mending',
  name: 'Mending',
  text: 'Regains 8% of full health each turn.',
  worth: 0.25,
  onTurn: (fight, self) => heal(fight, self, self.stats.hp * 0.08),
};
