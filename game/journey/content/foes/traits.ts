import type { Effect } from '../../effect';
import { enemiesOf, friendsOf, isStanding, shiftKi, wound } from '../../rules/vitals';

export const plated: Effect = {
  id: 'plated',
  name: 'Plated',
  text: 'Takes half from strikes.',
  taken: ({ blow }) => (blow.force === 'strike' ? 0.5 : 1),
};

export const glazed: Effect = {
  id: 'glazed',
  name: 'Glazed',
  text: 'Takes half from ki, and 40% more from strikes.',
  taken: ({ blow }) => (blow.force === 'strike' ? 1.4 : 0.5),
};

export const waxen: Effect = {
  id: 'waxen',
  name: 'Waxen',
  text: 'Takes 60% more from ki.',
  taken: ({ blow }) => (blow.force === 'strike' ? 1 : 1.6),
};

export const spined: Effect = {
  id: 'spined',
  name: 'Spined',
  text: 'Each strike on it hurts the striker.',
  afterTaking(fight, { attacker, victim, blow }) {
    if (blow.force === 'strike') wound(fight, attacker, victim.stats.power * 0.4, spined);
  },
};

export const desperate: Effect = {
  id: 'desperate',
  name: 'Desperate',
  text: 'Deals 50% more below half health.',
  dealt: ({ attacker: { hp, stats } }) => (hp < stats.hp / 2 ? 1.5 : 1),
};

export const loyal: Effect = {
  id: 'loyal',
  name: 'Loyal',
  text: 'Takes blows aimed at a friend below half health.',
  covers: ({ hp, stats }) => hp < stats.hp / 2,
};

export const volatile: Effect = {
  id: 'volatile',
  name: 'Volatile',
  text: 'Bursts when a blow fells it, which hurts its own side.',
  afterTaking(fight, { victim }) {
    if (isStanding(victim)) return;
    for (const friend of friendsOf(fight, victim))
      wound(fight, friend, victim.stats.power * 2, volatile);
  },
};

export const thirsty: Effect = {
  id: 'thirsty',
  name: 'Thirsty',
  text: 'Drains 6 ki from everyone each turn.',
  onTurn(fight, self) {
    for (const enemy of enemiesOf(fight, self)) shiftKi(fight, enemy, -6);
  },
};
